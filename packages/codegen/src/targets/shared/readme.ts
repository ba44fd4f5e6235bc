import type { Package, Resource } from "../../ir/model.ts";
import type { TargetDescriptor } from "../descriptor.ts";
import type { GeneratedFile, Target, TargetContext } from "../target.ts";
import { warnOfChartsWithoutAddress } from "./charts.ts";
import { summaryOf } from "./describer.ts";
import { exampleOf } from "./example.ts";
import { licenseText } from "./licenses.ts";
import { joinPath } from "./source-files.ts";

/** A fence that is longer than any run of backticks in the text, so that the text can't end it. */
function fenced(syntax: string, text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${syntax}\n${text.trimEnd()}\n${fence}`;
}

const isDocumented = ({ role, chart }: Resource, pkg: Package): boolean =>
  role === "object" || Boolean(chart) || (pkg.flavor === "terraform" && role === "managed");

/** A target's files, with a README for each package among them, and its licence if it has one. */
export function* packageFiles(
  target: Target,
  { syntax = "" }: Pick<TargetDescriptor, "syntax">,
  pkg: Package,
  context: TargetContext,
): Iterable<GeneratedFile> {
  const { settings, templates, reporter } = context;
  const refusals = [...(target.refusals?.(pkg, settings) ?? [])];
  for (const { value, message } of refusals) {
    const place = Object.hasOwn(settings.places, value) ? settings.places[value] : undefined;
    reporter.report(place ? "invalid-config" : "usage", message, place);
  }
  if (refusals.length > 0) return;
  warnOfChartsWithoutAddress(pkg, reporter);
  yield* target.files(pkg, context);
  for (const { folder, name, license, lines, resources, ...install } of target.describe?.(pkg, settings, templates)
    .installations ?? []) {
    const kinds = resources.filter((resource) => isDocumented(resource, pkg));
    const shown =
      kinds.find(({ id }) => id === "apps/v1:Deployment") ?? kinds.find(({ deprecated }) => !deprecated) ?? kinds[0];
    const text = templates("package/readme", {
      name,
      summary: pkg.flavor === "terraform" ? "Bindings of a Terraform provider." : summaryOf(pkg),
      install: fenced(install.syntax, lines.join("\n")),
      example: shown ? fenced(syntax, exampleOf(target, { pkg, settings }, shown, templates)) : "",
      license,
    });
    yield { path: joinPath(folder, "README.md"), text, yieldsToUser: true };
    if (license)
      yield { path: joinPath(folder, "LICENSE"), text: licenseText(license, settings.author), yieldsToUser: true };
  }
}
