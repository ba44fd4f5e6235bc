import { type JsonObject, asObject } from "../../../common/document.ts";
import { within } from "../../../common/origin.ts";
import type { Frontend } from "../shared/frontend.ts";
import { readCrd } from "./read.ts";

const KIND = "CustomResourceDefinition";

const nameOf = (value: JsonObject): string => String(asObject(value["metadata"])["name"]);

/** A patch of a CRD lacks these. */
const isWhole = ({ spec }: JsonObject): boolean => "group" in asObject(spec) && "names" in asObject(spec);

/** Passing over such a document, as over any other manifest, would lose a kind without a word. */
const isMisspelt = ({ apiVersion, kind, spec }: JsonObject): boolean =>
  kind !== KIND && String(apiVersion).startsWith("apiextensions.k8s.io/") && "names" in asObject(spec);

const frontend: Frontend = {
  title: "CRD",
  recognizes: (value) => value["kind"] === KIND || isMisspelt(value),
  read(document, reader) {
    if (!isMisspelt(asObject(document.value))) return { crd: [readCrd(document, reader)] };
    reader.reporter.report("invalid-schema", `the kind must be "${KIND}"`, within(document.origin, "kind"));
    return {};
  },
  mark: /^(?:- | {2})?kind:\s*["']?CustomResourceDefinition|"kind":\s*"CustomResourceDefinition"/m,
  wholeName: (value) => (isWhole(value) ? nameOf(value) : undefined),
  lookalike({ value: given, origin }, defined) {
    const value = asObject(given);
    const isPatch =
      defined.has(nameOf(value)) || "$patch" in value || /patch/i.test(origin.file.split(/[\\/]/).slice(-2).join());
    return isPatch && !isMisspelt(value) ? "a patch of a CRD" : undefined;
  },
};

export default frontend;
