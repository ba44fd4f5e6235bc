import type { Reporter } from "../diagnostics/reporter.ts";
import { joinPath } from "../languages/shared/files.ts";
import { licenseText } from "../languages/shared/licenses.ts";
import type { Resource } from "../model/ir/model.ts";
import { warnOfChartsWithoutAddress } from "./charts.ts";
import { exampleOf } from "./example.ts";
import type { OpenSdk, SdkPart, TargetContext } from "./target.ts";

/** A fence that is longer than any run of backticks in the text, so that the text can't end it. */
function fenced(syntax: string, text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${syntax}\n${text.trimEnd()}\n${fence}`;
}

const isDocumented = ({ role, selector }: Resource): boolean =>
  selector !== undefined && ["object", "managed", "component", "module"].includes(role);

/** Reports each name or version that a registry would refuse. Returns whether there is none. */
export function checkPublishable({ target, pkg, settings }: OpenSdk, reporter: Reporter): boolean {
  const refusals = [...(target.refusals?.(pkg, settings) ?? [])];
  for (const { value, message } of refusals) {
    const place = Object.hasOwn(settings.places, value) ? settings.places[value] : undefined;
    reporter.report(place ? "invalid-config" : "usage", message, place);
  }
  return refusals.length === 0;
}

/** A target's files, with a README for each package among them, and its licence if it has one. */
export function* packageParts(sdk: OpenSdk, context: TargetContext): Iterable<SdkPart> {
  const { target, pkg, descriptor } = sdk;
  const { settings, templates, reporter } = context;
  if (!checkPublishable(sdk, reporter)) return;
  warnOfChartsWithoutAddress(pkg, reporter);
  yield* target.files(pkg, context);
  for (const { folder, name, license, lines, resources, ...install } of target.describe?.(pkg, settings, templates)
    .installations ?? []) {
    const kinds = resources.filter(isDocumented);
    const shown =
      kinds.find(({ id }) => id === pkg.conventions.showcase) ??
      kinds.find(({ deprecated }) => !deprecated) ??
      kinds[0];
    const text = templates("package/readme", {
      name,
      summary: install.summary ?? pkg.conventions.summary,
      install: fenced(install.syntax, lines.join("\n")),
      example: shown ? fenced(descriptor.syntax ?? "", exampleOf(target, sdk, shown, templates)) : "",
      license,
    });
    yield { path: joinPath(folder, "README.md"), text, yieldsToUser: true };
    if (license)
      yield { path: joinPath(folder, "LICENSE"), text: licenseText(license, settings.author), yieldsToUser: true };
  }
}
