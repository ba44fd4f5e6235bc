// The kinds that have no schema, and that the user has asked to carry all the same.
import picomatch from "picomatch/posix.js";
import { groupBy } from "../../common/collections.ts";
import { wholeFile } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { type GeneratedFile, jsonFile } from "../../languages/shared/files.ts";
import { readCrd } from "../../schema/frontends/crd/read.ts";
import { newReader } from "../../schema/frontends/shared/frontend.ts";
import type { SchemaDocument } from "../../schema/ir/schema.ts";
import { type Kind, groupKind } from "../manifests/objects.ts";

export const isAskedUntyped = (object: Kind, patterns: readonly string[] = []): boolean =>
  patterns.some((pattern) => picomatch.isMatch(groupKind(object), pattern, { bash: true }));

export interface StandIn {
  readonly schema: SchemaDocument;
  /** Its path is in the folder of the program's data. */
  readonly file: GeneratedFile;
}

/** A CRD for each kind that lists no field, from which Pulumi's SDKs make a resource that takes any. */
export function standInsFor(objects: readonly Kind[], reporter: Reporter): StandIn[] {
  return [...groupBy(objects, groupKind)].flatMap(([name, same]) => {
    const [group, kind = ""] = name.split("/");
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    const versions = [...new Set(same.map(({ apiVersion }) => apiVersion.split("/")[1]))].sort();
    const value = {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      spec: { group, names: { kind }, versions: versions.map((version) => ({ name: version, served: true, schema })) },
    };
    const [path, own] = [`files/untyped/${group}-${kind}.json`, reporter.fork()];
    const read = readCrd({ value, origin: wholeFile(path) }, newReader(own));
    // What can't be the name of a custom kind stays unknown.
    return own.hasErrors ? [] : { schema: read, file: jsonFile(path, value) };
  });
}
