// What an API server with some schemas would say of an object. `validate`, `convert` and `diff` all ask it.
import { type JsonObject, asObject } from "../../common/document.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { readBuiltInSchema, readMetadataSchema } from "../../driver/read.ts";
import { kindId } from "../../schema/ir/nodes.ts";
import type { KindSchema, SchemaNode, Schemas } from "../../schema/ir/schema.ts";
import type { Fault, Path } from "../../validation/fault.ts";
import { Judge, type Verdict } from "../../validation/judge.ts";
import { Kinds } from "./kinds.ts";
import { type KubernetesObject, whole } from "./objects.ts";
import { SchemaIndex } from "./schema-index.ts";

type KubernetesSchemas = Pick<Schemas, "openapi" | "crd">;

/** Adds the built-in schema, unless the inputs have a release of their own. That must not be lent the kinds that it lacks. */
export async function withBuiltIn({ openapi, crd }: KubernetesSchemas, reporter: Reporter): Promise<KubernetesSchemas> {
  const hasCore = openapi.some(({ kinds }) => kinds.some((kind) => kindId(kind) === "core/v1:Pod"));
  return { openapi: hasCore ? openapi : [await readBuiltInSchema(reporter), ...openapi], crd };
}

const hasWebhook = ({ otherSettings }: KindSchema): boolean =>
  asObject(otherSettings?.["conversion"])["strategy"] === "Webhook";

export class Server {
  readonly kinds: Kinds;
  private readonly judge: Judge;
  private readonly index: SchemaIndex;

  constructor({ openapi, crd }: KubernetesSchemas, reporter: Reporter) {
    this.kinds = new Kinds(openapi, crd);
    this.index = new SchemaIndex({ openapi, crd });
    this.judge = new Judge(readMetadataSchema(reporter));
  }

  /** With `old`, the object is an update of that one. */
  verdict(object: KubernetesObject, old?: KubernetesObject): Verdict {
    const standing = this.kinds.faultOf(object);
    if (standing && standing.code !== "deprecated-api") return { faults: [standing], stored: whole(object) };
    const { faults, stored } = this.verdictOnFields(object, old);
    return { faults: standing ? [standing, ...faults] : faults, stored };
  }

  /** The same, even for a version that the server no longer has. */
  verdictOnFields(object: KubernetesObject, old?: KubernetesObject): Verdict {
    const [{ apiVersion }, given, kind] = [object, whole(object), this.kinds.find(object)];
    if (!kind) return { faults: [], stored: given };
    if (kind.document) return this.judge.builtIn(given, kind.schema, kind.document);
    if (old && old.apiVersion !== apiVersion && hasWebhook(kind.schema)) {
      const message = `was ${old.apiVersion} before, which only the CRD's webhook can convert`;
      const fault: Fault = { code: "unchecked-rule", path: ["apiVersion"], message };
      return { faults: [fault], stored: given };
    }
    return this.judge.custom(given, kind.schema, old && { ...whole(old), apiVersion });
  }

  /** Whether the value at a path has fields to check, or is a list of such values. */
  hasFields(object: KubernetesObject, path: Path): boolean {
    const { index } = this;
    const schema = path.reduce((parent: SchemaNode | undefined, key) => index.below(parent, key), index.of(object));
    return [schema, index.below(schema, 0)].flatMap((one) => index.parts(one)).some(({ properties }) => properties);
  }

  /** What a client reads after it has created the object, which passes through the version that it is stored in. */
  readBack(object: KubernetesObject, { stored }: Verdict): JsonObject {
    const kind = this.kinds.find(object);
    const storage = kind && !kind.document && !hasWebhook(kind.schema) && this.kinds.storageOf(kind.schema);
    return storage ? this.judge.throughStorage(stored, kind.schema, storage) : stored;
  }
}
