// Asks a real API server and our validator about the same object.
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, asObject } from "../../../codegen/src/common/document.ts";
import { wholeFile } from "../../../codegen/src/common/origin.ts";
import { Reporter } from "../../../codegen/src/diagnostics/reporter.ts";
import { readMetadataSchema } from "../../../codegen/src/driver/read.ts";
import { readCrd } from "../../../codegen/src/schema/frontends/crd/read.ts";
import { newReader } from "../../../codegen/src/schema/frontends/shared/frontend.ts";
import type { KindSchema } from "../../../codegen/src/schema/ir/schema.ts";
import { Judge, type Verdict } from "../../../codegen/src/validation/judge.ts";
import type { ApiServer } from "../api-server.ts";

const judge = new Judge(readMetadataSchema(new Reporter()));

/** A CRD whose `v1` has this `spec`, and whose `v0` takes any. An object that breaks the schema can be stored through `v0`. */
export function crdOf(group: string, spec: object): JsonObject {
  const version = (name: string, openAPIV3Schema: object): object => ({
    name,
    served: true,
    storage: name === "v1",
    schema: { openAPIV3Schema },
  });
  const versions = [
    version("v1", { type: "object", properties: { spec } }),
    version("v0", { type: "object", "x-kubernetes-preserve-unknown-fields": true }),
  ];
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `cases.${group}` },
    spec: { group, scope: "Namespaced", names: { kind: "Case", plural: "cases" }, versions },
  };
}

export const pathOf = ({ group, version, plural, scope }: KindSchema): string =>
  `/apis/${group}/${version}/${scope === "namespaced" ? "namespaces/default/" : ""}${plural}`;

/** Returns the CRD's versions once the server serves them. */
export async function install(server: ApiServer, crd: JsonObject): Promise<readonly KindSchema[]> {
  const { status, body } = await server.send("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", crd);
  if (status !== 201) throw new Error(String(asObject(body)["message"]));
  const { kinds } = readCrd({ value: crd, origin: wholeFile("crd") }, newReader(new Reporter()));
  while ((await server.send("GET", pathOf(kinds.find(({ served }) => served) as KindSchema))).status !== 200)
    await setTimeout(50);
  return kinds;
}

/** Returns the object with what an update of it must repeat, or nothing if the server refuses it. */
export async function store(server: ApiServer, kind: KindSchema, object: JsonObject): Promise<JsonObject | undefined> {
  const { status, body } = await server.send("POST", pathOf(kind), object);
  return status === 201 ? { ...object, metadata: asObject(body)["metadata"] } : undefined;
}

export interface Answers {
  readonly ours: Verdict;
  readonly isAccepted: boolean;
  /** The object, or the reasons for refusing it. */
  readonly theirs: JsonObject;
  /** The verdicts are the same, and so is the `spec` that would be stored. */
  readonly agree: boolean;
}

export async function ask(server: ApiServer, kind: KindSchema, object: JsonObject, old?: JsonObject): Promise<Answers> {
  const path = old ? `${pathOf(kind)}/${String(asObject(old["metadata"])["name"])}` : pathOf(kind);
  const { status, body } = await server.send(old ? "PUT" : "POST", `${path}?dryRun=All&fieldValidation=Strict`, object);
  const [ours, theirs, isAccepted] = [judge.custom(object, kind, old), asObject(body), status < 300];
  const agree = isAccepted
    ? ours.faults.length === 0 && isDeepStrictEqual(ours.stored["spec"], theirs["spec"])
    : ours.faults.some(({ code }) => code !== "unchecked-rule");
  return { ours, theirs, isAccepted, agree };
}
