import { existsSync } from "node:fs";
import { join } from "node:path";
import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Lock } from "../ir/lock.ts";
import type { Package } from "../ir/model.ts";
import type { Schemas } from "../ir/schema.ts";
import { buildPackage, lockOf, readSchemas } from "../load.ts";
import type { GenerateOptions } from "../options.ts";
import { ALL_LANGUAGES, LANGUAGES, TARGETS } from "../targets/index.ts";
import { parseLanguages } from "../targets/languages.ts";
import { withChartChanges } from "./charts.ts";
import { diffFunctions } from "./functions.ts";
import { diffNames } from "./names.ts";
import { type Report, makeReport } from "./report.ts";
import { diffSchemas } from "./schemas.ts";
import { type Release, diffBehaviour, withoutRepeats } from "./behaviour.ts";
import type { Change } from "./change.ts";
import { beforeLosingCoreTypes, beforeParting, diffAliases } from "./locked.ts";
import { inputsOf } from "./operands.ts";
import { applyPolicy } from "./policy.ts";

export async function diff(old: string, now: string, options: GenerateOptions, reporter: Reporter): Promise<Report> {
  const { changes, version } = await findChanges(old, now, options, reporter);
  return makeReport(applyPolicy(changes, options.diff ?? {}, reporter), version);
}

/** Where an operand was read from decides whether a component's `chart` is required, and is no change of the chart. */
const withoutAddresses = (schemas: Schemas): Schemas => ({
  ...schemas,
  charts: schemas.charts.map((one) => ({ ...one, reference: { chart: one.name, version: one.reference.version } })),
});

async function findChanges(
  old: string,
  now: string,
  options: GenerateOptions,
  reporter: Reporter,
): Promise<{ changes: Change[]; version: string | undefined }> {
  const { timeout, onProgress, charts } = options;
  const read = async (operand: string): Promise<Schemas> =>
    withoutAddresses(
      await readSchemas({ inputs: await inputsOf(operand, options), timeout, onProgress, charts }, reporter),
    );
  const isPackage = existsSync(join(old, "package.json"));
  const [oldSchemas, newSchemas] = [isPackage ? undefined : await read(old), await read(now)];
  await reporter.throwIfErrors();
  const lock = await lockOf(options, reporter);
  const buildNew = (names: Lock | undefined): Promise<Package> =>
    buildPackage(newSchemas, options, reporter.fork(), names);
  const after = await buildNew(lock);
  if (!oldSchemas) return (await import("./package.ts")).diffPackage(old, after, options, reporter);

  const oldLock = lock && (await beforeLosingCoreTypes(beforeParting(lock, after), buildNew));
  // The settings describe the new release, so a pattern or a pin may fit nothing in the old one.
  const before = await buildPackage(oldSchemas, options, reporter.fork("no-match"), oldLock);
  if ((before.flavor === "terraform") !== (after.flavor === "terraform"))
    throw failure("wrong-input", "a Terraform provider schema can't be compared with a Kubernetes one");
  const byDefault = after.flavor === "terraform" ? LANGUAGES : ALL_LANGUAGES;
  const wanted = options.languages.length > 0 ? parseLanguages(options.languages) : byDefault;
  const languages = wanted.filter((language) => TARGETS[language].takes.includes(after.flavor));
  const release = async (schemas: Schemas, names: Lock | undefined): Promise<Release> => ({
    schemas,
    pkg: await buildPackage(schemas, { ...options, share: false, patch: false }, reporter.fork("no-match"), names),
  });
  const [oldRelease, newRelease] = [await release(oldSchemas, oldLock), await release(newSchemas, lock)];
  const presenceLanguages = languages
    .map((language) => TARGETS[language])
    .filter((target) => target.typesAbsentOutputs)
    .map(({ title }) => title);
  const enumLanguages = languages
    .filter((name) => name === "java" || name === "kotlin")
    .map((name) => TARGETS[name].title);
  const sdkChanges = diffSchemas(oldRelease.pkg, newRelease.pkg, presenceLanguages, enumLanguages);
  const changes = [
    ...withChartChanges(sdkChanges, oldRelease, newRelease),
    ...diffFunctions(before, after),
    ...withoutRepeats(diffBehaviour(oldRelease, newRelease), sdkChanges),
    ...(await diffNames(before, after, languages, options)),
    ...diffAliases(before, after, languages),
  ];
  return { changes, version: options.version };
}
