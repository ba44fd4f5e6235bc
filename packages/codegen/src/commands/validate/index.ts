// From manifests to what the API server would say of each object.
import picomatch from "picomatch/posix.js";
import { compareText } from "../../common/collections.ts";
import { within } from "../../common/origin.ts";
import { type Diagnostic, diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { readSchemas } from "../../driver/read.ts";
import type { Run } from "../../driver/run/run.ts";
import type { LoadSettings } from "../../driver/settings.ts";
import type { Schemas } from "../../schema/ir/schema.ts";
import { joinSchemas } from "../../schema/ir/schemas.ts";
import { namesInput } from "../../sources/inputs.ts";
import { type Fault, spellPath } from "../../validation/fault.ts";
import { valueAtPath } from "../../validation/walk.ts";
import { ownCrds } from "../manifests/crds.ts";
import { describeIdentity, identityOf } from "../manifests/identity.ts";
import { type KubernetesObject, groupKind, objectsOf, readableManifests } from "../manifests/objects.ts";
import { Server, withBuiltIn } from "../manifests/server.ts";
import { earlierAmong } from "./earlier.ts";
import { type PreviewedObject, isPreview, objectsOfPreview } from "./preview.ts";

export interface Manifests {
  /** Files, folders, kustomizations, URLs or `-`. A file may be the output of `pulumi preview --json`. */
  readonly manifests: readonly string[];
  /** The objects as they are now. One of the same kind, namespace and name is then an update. */
  readonly old?: readonly string[] | undefined;
  /** What may go unchecked: a kind with no schema, as `GROUP/Kind`, or the rules at a path, as `GROUP/Kind.spec.field`. */
  readonly waive?: readonly string[] | undefined;
}

export interface ValidationSettings extends LoadSettings {
  /** Its waivers hold for every run, so one that a run does not need gets no warning. */
  readonly validate?: Pick<Manifests, "waive"> | undefined;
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

async function serverFor(
  objects: readonly KubernetesObject[],
  sdks: readonly LoadSettings[],
  run: Run,
): Promise<Server> {
  const given: Schemas[] = [];
  for (const settings of sdks.filter(namesInput)) given.push(await readSchemas(settings, run));
  const { openapi, crd } = joinSchemas(given);
  await run.reporter.throwIfErrors();
  const schemas = { openapi, crd: [...crd, ...ownCrds(objects, run.reporter).values()] };
  const server = new Server(schemas, run.reporter);
  const isCustom = (object: KubernetesObject): boolean => {
    const kind = server.kinds.find(object);
    return kind !== undefined && !kind.document;
  };
  return objects.every(isCustom) ? server : new Server(await withBuiltIn(schemas, run.reporter), run.reporter);
}

/** The rest of a patched object is not known, so only a fault of a single value is sure. */
function holdsInPatch({ code, path }: Fault, { fields }: KubernetesObject): boolean {
  if (code === "invalid-value") return typeof valueAtPath(fields, path) !== "object";
  return !["missing-field", "broken-rule", "unchecked-rule"].includes(code);
}

class Validator {
  readonly usedWaivers = new Set<string>();
  private readonly earlier: ReturnType<typeof earlierAmong>;
  private readonly server: Server;

  constructor(server: Server, old: readonly KubernetesObject[]) {
    this.server = server;
    this.earlier = earlierAmong(old);
  }

  verdict(object: PreviewedObject, waivers: readonly string[], reporter: Reporter): Verdict {
    const verdicts = new Set<Verdict>();
    for (const { code, path, message } of this.faults(object)) {
      const isOpen = code === "unknown-kind" || code === "unchecked-rule";
      const waiver = [groupKind(object), ...path.filter((key) => typeof key === "string")].join(".");
      const pattern = isOpen ? waivers.find((one) => picomatch.isMatch(waiver, one)) : undefined;
      if (pattern !== undefined) {
        this.usedWaivers.add(pattern);
        verdicts.add("waived");
        continue;
      }
      const subject = code.endsWith("-api") ? object.apiVersion : spellPath(path) || "it";
      const sentence = `${describeIdentity(identityOf(object))}: ${subject} ${message}`;
      const found = diagnostic(code, isOpen ? `${sentence} (--waive ${waiver} lets it pass)` : sentence);
      reporter.addAll([{ diagnostic: { ...found, path: spellPath(path) }, origin: within(object.origin, ...path) }]);
      if (found.severity === "error") verdicts.add(isOpen ? "unjudged" : "invalid");
    }
    return (["invalid", "unjudged", "waived"] as const).find((verdict) => verdicts.has(verdict)) ?? "valid";
  }

  private faults(object: PreviewedObject): readonly Fault[] {
    if (object.isPatch) return this.server.verdict(object).faults.filter((fault) => holdsInPatch(fault, object));
    const kind = this.server.kinds.find(object);
    const [old = object.before, other] =
      kind && !kind.document ? this.earlier(object, kind.schema.scope === "cluster") : [];
    if (other)
      return [{ code: "unchecked-rule", path: ["metadata", "name"], message: "fits several of the earlier objects" }];
    return this.server.verdict(object, old).faults;
  }
}

export async function validateManifests(
  { manifests, old = [], waive = [] }: Manifests,
  sdks: readonly ValidationSettings[],
  run: Run,
): Promise<Validation> {
  async function read(paths: readonly string[], reporter: Reporter): Promise<PreviewedObject[]> {
    const { documents } = await readableManifests(paths, { timeout: sdks[0]?.timeout }, { ...run, reporter });
    return documents.flatMap((one) => (isPreview(one) ? objectsOfPreview(one, reporter) : objectsOf([one], reporter)));
  }
  // A manifest that can't be read leaves the others to be judged. Without all the earlier objects, none can be.
  const found = run.reporter.fork();
  const [objects, earlier] = [await read(manifests, found), await read(old, run.reporter)];
  const validator = new Validator(await serverFor(objects, sdks, run), earlier);
  const unjudged = found.findings.filter((one) => one.diagnostic.severity === "error").length;
  const counts = { valid: 0, invalid: 0, unjudged, waived: 0 };
  const waivers = [...waive, ...sdks.flatMap(({ validate }) => validate?.waive ?? [])];
  for (const object of objects) counts[validator.verdict(object, waivers, found)]++;
  for (const name of waive.filter((one) => !validator.usedWaivers.has(one)))
    found.report("unused-waiver", `nothing needs --waive ${name}`);
  const diagnostics = (await found.drain()).sort(
    (a, b) => compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0),
  );
  return { ...counts, diagnostics };
}
