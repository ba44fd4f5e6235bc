import { byId, indexById, lookUp } from "../../../common/collections.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { ObjectType, Package, Property, Resource, TypeRef } from "../../../model/ir/model.ts";
import { isListType, mapReferences, objectRef, patchId } from "../../../model/ir/types.ts";
import { isProviderType } from "./provider.ts";

const PATCH_NOTE =
  "Changes some fields of an object that already exists, by server-side apply. Give metadata.name and the fields to set. " +
  'If another manager owns one of them, the update fails unless the annotation "pulumi.com/patchForce" is "true".';

/** Adds a Patch variant, in which every field is optional, of each kind and of the types that the schemas declare. */
export function derivePatches(pkg: Package, reporter: Reporter): Package {
  const sources = [...pkg.types.values()].filter(
    (type) => !isListType(type) && !isProviderType(type) && !pkg.modules.get(type.module)?.chart,
  );
  const patchIds = new Map(sources.map(({ id }) => [id, patchId(id)]));
  const toPatch = (type: TypeRef): TypeRef => {
    const id = type.kind === "object" ? patchIds.get(type.id) : undefined;
    return id === undefined ? type : objectRef(id);
  };

  function patchProperties(owner: ObjectType | Resource): Property[] {
    const { conventions } = lookUp(pkg.modules, owner.module);
    const patchType = (type: TypeRef): TypeRef => {
      if (!conventions?.hasShallowPatches) return mapReferences(type, toPatch);
      return type.kind === "array" ? { ...type, element: toPatch(type.element) } : toPatch(type);
    };
    return owner.properties.map((property) => ({
      ...property,
      type: patchType(property.type),
      input: property.input === "never" ? "never" : "optional",
      output: "maybe",
      requiredWithDefault: false,
    }));
  }

  const types = sources.map((type): ObjectType => ({
    ...type,
    id: lookUp(patchIds, type.id),
    patchOf: type.id,
    properties: patchProperties(type),
    sharedBy: type.sharedBy?.map(({ id, path }) => ({ id: patchId(id), path })),
  }));
  const resources = pkg.resources
    .filter(({ role }) => role === "object")
    .map((resource): Resource => ({
      ...resource,
      id: patchId(resource.id),
      role: "patch",
      selector: undefined,
      patchOf: resource.id,
      // The provider knows a Patch by this suffix.
      token: `${resource.token}Patch`,
      aliases: resource.aliases.map((token) => `${token}Patch`),
      description: [PATCH_NOTE, resource.description].filter(Boolean).join("\n\n"),
      properties: patchProperties(resource),
    }));
  warnOfSharedTokens(pkg.resources, resources, reporter);
  return {
    ...pkg,
    types: indexById([...pkg.types.values(), ...types]),
    resources: [...pkg.resources, ...resources].sort(byId),
  };
}

/** The provider knows a Patch only by its kind's token plus `Patch`, so it can't be given another one. */
function warnOfSharedTokens(kinds: readonly Resource[], patches: readonly Resource[], reporter: Reporter): void {
  const byToken = new Map(kinds.map((kind) => [kind.token, kind]));
  for (const { token, apiKind } of patches) {
    const kind = byToken.get(token);
    if (!kind) continue;
    const message = `the token ${token} belongs to the kind ${kind.apiKind?.kind}. The Patch of ${apiKind?.kind} has to be sent under it too, so give the two different resource names; a Pulumi schema leaves that Patch out`;
    reporter.report("shared-token", message, kind.origin);
  }
}
