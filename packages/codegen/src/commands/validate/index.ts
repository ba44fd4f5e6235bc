// From manifests to what the API server would say of each object.
import picomatch from "picomatch/posix.js";
import { compareText, memoized } from "../../common/collections.ts";
import type { JsonObject } from "../../common/document.ts";
import { within } from "../../common/origin.ts";
import { type Diagnostic, type DiagnosticCode, diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { readBuiltInSchema, readMetadataSchema, readSchemas } from "../../driver/read.ts";
import type { Run } from "../../driver/run/run.ts";
import type { LoadSettings } from "../../driver/settings.ts";
import { kindId } from "../../schema/ir/nodes.ts";
import { type Schemas } from "../../schema/ir/schema.ts";
import { joinSchemas } from "../../schema/ir/schemas.ts";
import { namesInput } from "../../sources/inputs.ts";
import { type Path, spellPath } from "../../validation/fault.ts";
import { Judge } from "../../validation/judge.ts";
import { ownCrds } from "../manifests/crds.ts";
import { describeIdentity, identityOf } from "../manifests/identity.ts";
import { type KnownKind, Kinds } from "../manifests/kinds.ts";
import { type KubernetesObject, groupKind, objectsOf, readableManifests, whole } from "../manifests/objects.ts";
import { earlierAmong } from "./earlier.ts";

export interface Manifests {
  /** Files, folders, kustomizations, URLs or `-`. */
  readonly manifests: readonly string[];
  /** The objects as they are now. One of the same kind, namespace and name is then an update. */
  readonly old?: readonly string[] | undefined;
  /** What may go unchecked: a kind with no schema, as `GROUP/Kind`, or the rules at a path, as `GROUP/Kind.spec.field`. */
  readonly waive?: readonly string[] | undefined;
}

/** How many objects got each verdict, and why. */
export interface Validation {
  readonly valid: number;
  readonly invalid: number;
  /** They can't be read, have no schema, or have a rule that can't be evaluated. */
  readonly unjudged: number;
  readonly waived: number;
  readonly diagnostics: readonly Diagnostic[];
}

type Verdict = Exclude<keyof Validation, "diagnostics">;

interface Finding {
  readonly code: DiagnosticCode;
  readonly path: Path;
  readonly message: string;
}

async function kindsFor(
  objects: readonly KubernetesObject[],
  sdks: readonly LoadSettings[],
  run: Run,
): Promise<[Kinds, Judge]> {
  const given: Schemas[] = [];
  for (const settings of sdks.filter(namesInput)) given.push(await readSchemas(settings, run));
  const { openapi, crd } = joinSchemas(given);
  await run.reporter.throwIfErrors();
  // A release that the user chose must not be lent the kinds that it lacks.
  const hasCore = openapi.some(({ kinds }) => kinds.some((kind) => kindId(kind) === "core/v1:Pod"));
  const crds = [...crd, ...ownCrds(objects, run.reporter).values()];
  return [
    new Kinds(hasCore ? openapi : [await readBuiltInSchema(run.reporter), ...openapi], crds),
    new Judge(readMetadataSchema(run.reporter)),
  ];
}

class Validator {
  readonly usedWaivers = new Set<string>();
  private readonly earlier: ReturnType<typeof earlierAmong>;
  private readonly kinds: Kinds;
  private readonly judge: Judge;
  private readonly hint: (kind: string) => string;

  constructor(kinds: Kinds, judge: Judge, old: readonly KubernetesObject[]) {
    [this.kinds, this.judge] = [kinds, judge];
    this.hint = memoized((key: string) => kinds.hint(JSON.parse(key)));
    this.earlier = earlierAmong(old);
  }

  verdict(object: KubernetesObject, waivers: readonly string[], reporter: Reporter): Verdict {
    const verdicts = new Set<Verdict>();
    for (const { code, path, message } of this.findings(object)) {
      const isOpen = code === "unknown-kind" || code === "unchecked-rule";
      const waiver = [groupKind(object), ...path.filter((key) => typeof key === "string")].join(".");
      const pattern = isOpen ? waivers.find((one) => picomatch.isMatch(waiver, one)) : undefined;
      if (pattern !== undefined) {
        this.usedWaivers.add(pattern);
        verdicts.add("waived");
        continue;
      }
      const sentence = `${describeIdentity(identityOf(object))}: ${spellPath(path) || "it"} ${message}`;
      const found = diagnostic(code, isOpen ? `${sentence} (--waive ${waiver} lets it pass)` : sentence);
      reporter.addAll([{ diagnostic: { ...found, path: spellPath(path) }, origin: within(object.origin, ...path) }]);
      if (found.severity === "error") verdicts.add(isOpen ? "unjudged" : "invalid");
    }
    return (["invalid", "unjudged", "waived"] as const).find((verdict) => verdicts.has(verdict)) ?? "valid";
  }

  private findings(object: KubernetesObject): readonly Finding[] {
    const { apiVersion } = object;
    const kind = this.kinds.find(object);
    const hint = (): string => this.hint(JSON.stringify({ apiVersion, kind: object.kind }));
    if (!kind) return [{ code: "unknown-kind", path: [], message: `has no schema in ${apiVersion}${hint()}` }];
    const { schema, document } = kind;
    if (document) return this.judge.builtIn(whole(object), schema, document).faults;
    if (!schema.served) return [{ code: "invalid-value", path: ["apiVersion"], message: `is not served${hint()}` }];
    const [old, other] = this.earlier(object, schema.scope === "cluster");
    if (other)
      return [{ code: "unchecked-rule", path: ["metadata", "name"], message: "fits several of the earlier objects" }];
    if (old && old.apiVersion !== apiVersion && isConverted(kind)) {
      const message = `was ${old.apiVersion} before, which only the CRD's webhook can convert`;
      return [{ code: "unchecked-rule", path: ["apiVersion"], message }];
    }
    const { faults } = this.judge.custom(whole(object), schema, old && { ...whole(old), apiVersion });
    if (!schema.deprecated) return faults;
    const message = `is deprecated: ${schema.deprecated.replace(/\.$/, "")}${hint()}`;
    return [{ code: "deprecated-api", path: ["apiVersion"], message }, ...faults];
  }
}

const isConverted = ({ schema }: KnownKind): boolean =>
  (schema.otherSettings?.["conversion"] as JsonObject | undefined)?.["strategy"] === "Webhook";

export async function validateManifests(
  { manifests, old = [], waive = [] }: Manifests,
  sdks: readonly LoadSettings[],
  run: Run,
): Promise<Validation> {
  const read = async (paths: readonly string[], reporter: Reporter): Promise<KubernetesObject[]> =>
    objectsOf(
      (await readableManifests(paths, { timeout: sdks[0]?.timeout }, { ...run, reporter })).documents,
      reporter,
    );
  // A manifest that can't be read leaves the others to be judged. Without all the earlier objects, none can be.
  const found = run.reporter.fork();
  const [objects, earlier] = [await read(manifests, found), await read(old, run.reporter)];
  const validator = new Validator(...(await kindsFor(objects, sdks, run)), earlier);
  const unjudged = found.findings.filter((one) => one.diagnostic.severity === "error").length;
  const counts = { valid: 0, invalid: 0, unjudged, waived: 0 };
  for (const object of objects) counts[validator.verdict(object, waive, found)]++;
  for (const name of waive.filter((one) => !validator.usedWaivers.has(one)))
    found.report("unused-waiver", `nothing needs --waive ${name}`);
  const diagnostics = (await found.drain()).sort(
    (a, b) => compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0),
  );
  return { ...counts, diagnostics };
}
