import { existsSync } from "node:fs";
import { join } from "node:path";
import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Schemas } from "../ir/schema.ts";
import { buildPackage, readSchemas } from "../load.ts";
import type { GenerateOptions } from "../options.ts";
import { ALL_LANGUAGES, LANGUAGES, TARGETS } from "../targets/index.ts";
import { parseLanguages } from "../targets/languages.ts";
import { diffNames } from "./names.ts";
import { type Report, makeReport } from "./report.ts";
import { diffSchemas } from "./schemas.ts";

/** A schema operand is one input, or several with commas between them. */
const inputsOf = (operand: string): string[] => (existsSync(operand) ? [operand] : operand.split(","));

export async function diff(old: string, now: string, options: GenerateOptions, reporter: Reporter): Promise<Report> {
  const read = (operand: string): Promise<Schemas> =>
    readSchemas({ inputs: inputsOf(operand), timeout: options.timeout, onProgress: options.onProgress }, reporter);
  const isPackage = existsSync(join(old, "package.json"));
  const [oldSchemas, newSchemas] = [isPackage ? undefined : await read(old), await read(now)];
  await reporter.throwIfErrors();
  const after = await buildPackage(newSchemas, options, reporter.fork());
  if (!oldSchemas) {
    const { changes, version } = await (await import("./package.ts")).diffPackage(old, after, options, reporter);
    return makeReport(changes, version);
  }

  // The settings describe the new release, so a pattern or a pin may fit nothing in the old one.
  const before = await buildPackage(oldSchemas, options, reporter.fork("no-match"));
  if ((before.flavor === "terraform") !== (after.flavor === "terraform"))
    throw failure("wrong-input", "a Terraform provider schema can't be compared with a Kubernetes one");
  const byDefault = after.flavor === "terraform" ? LANGUAGES : ALL_LANGUAGES;
  const wanted = options.languages.length > 0 ? parseLanguages(options.languages) : byDefault;
  const languages = wanted.filter((language) => TARGETS[language].takes.includes(after.flavor));
  const unshared = (schemas: Schemas): ReturnType<typeof buildPackage> =>
    buildPackage(schemas, { ...options, share: false, patch: false }, reporter.fork("no-match"));
  const presenceLanguages = languages
    .map((language) => TARGETS[language])
    .filter((target) => target.typesAbsentOutputs);
  const changes = diffSchemas(
    await unshared(oldSchemas),
    await unshared(newSchemas),
    presenceLanguages.map(({ title }) => title),
  );
  return makeReport([...changes, ...(await diffNames(before, after, languages, options))], options.version);
}
