// What the published Kubernetes SDKs, 4.32.0, declare for extensions to use. A corpus test holds this table to them.
import type { BaseType, Dependency, TypeId } from "../../model/ir/model.ts";
import { LIST_META, META_MODULE, OBJECT_META, patchId } from "../../model/ir/types.ts";
import { BASE_CONVENTIONS, PLUGIN } from "./conventions.ts";
import { FIELDS_IN_OLDEST, OTHER_IN_OLDEST, SAME_IN_OLDEST } from "./oldest-base.ts";

/** `input` and `output` say that a resource reaches the type that way. `pointer` and `array` are its Go wrappers. */
type Trait = "input" | "output" | "pointer" | "array";

const SINGLE: readonly Trait[] = ["input", "output", "pointer"];
const LISTED: readonly Trait[] = ["input", "output", "array"];

/** The traits of each type, then those of its Patch variant where they differ. */
const META_TYPES: Readonly<Record<string, readonly [readonly Trait[], patch?: readonly Trait[]]>> = {
  APIGroup: [["array"], []],
  APIResource: [["array"], []],
  APIVersions: [[]],
  Condition: [LISTED, ["output", "array"]],
  DeleteOptions: [["pointer"]],
  FieldSelectorRequirement: [["array"]],
  GroupResource: [SINGLE],
  GroupVersionForDiscovery: [["pointer", "array"]],
  LabelSelector: [[...SINGLE, "array"]],
  LabelSelectorRequirement: [LISTED],
  ListMeta: [SINGLE],
  ManagedFieldsEntry: [LISTED],
  ObjectMeta: [SINGLE],
  OwnerReference: [LISTED],
  Patch: [[]],
  Preconditions: [["pointer"]],
  ServerAddressByClientCIDR: [["array"]],
  ShardInfo: [SINGLE],
  StatusCause: [LISTED],
  StatusDetails: [SINGLE],
  WatchEvent: [[]],
};

const fieldsOf = (required: readonly string[], optional: readonly string[]): Record<string, boolean> =>
  Object.fromEntries([...required, ...optional].map((name) => [name, required.includes(name)]));

const META_FIELDS: Readonly<Record<string, BaseType["fields"]>> = {
  Condition: fieldsOf(["lastTransitionTime", "message", "reason", "status", "type"], ["observedGeneration"]),
  LabelSelector: fieldsOf([], ["matchExpressions", "matchLabels"]),
  LabelSelectorRequirement: fieldsOf(["key", "operator"], ["values"]),
  OwnerReference: fieldsOf(["apiVersion", "kind", "name", "uid"], ["blockOwnerDeletion", "controller"]),
  StatusCause: fieldsOf([], ["field", "message", "reason"]),
  StatusDetails: fieldsOf([], ["causes", "group", "kind", "name", "retryAfterSeconds", "uid"]),
};

const baseType = (traits: readonly Trait[]): BaseType => ({
  isInput: traits.includes("input"),
  isOutput: traits.includes("output"),
  wrappers: { pointer: traits.includes("pointer"), collections: traits.includes("array") ? [["array"]] : [] },
});

export const PUBLISHED_BASE: Dependency = {
  name: PLUGIN.name,
  importName: BASE_CONVENTIONS.importName,
  oldest: { same: SAME_IN_OLDEST, changed: OTHER_IN_OLDEST, fields: FIELDS_IN_OLDEST },
  types: new Map(
    Object.entries(META_TYPES).flatMap(([name, [traits, patchTraits = traits]]) => [
      [`${META_MODULE}:${name}`, { ...baseType(traits), fields: META_FIELDS[name] }],
      [patchId(`${META_MODULE}:${name}`), baseType(patchTraits)],
    ]),
  ),
};

/** Every extension refers to these through a pointer, so a base SDK of ours has that wrapper whatever it selects. */
export const POINTERS_FOR_EXTENSIONS: readonly TypeId[] = [OBJECT_META, patchId(OBJECT_META), LIST_META];
