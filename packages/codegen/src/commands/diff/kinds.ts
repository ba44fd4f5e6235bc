// Judges what a CRD or a swagger says of a kind besides its schema.
import { isDeepStrictEqual } from "node:util";
import { asObject } from "../../common/document.ts";
import type { KindSchema } from "../../schema/ir/schema.ts";
import { type Finding, spell, transition } from "./change.ts";

export const conversionOf = ({ otherSettings }: KindSchema): string =>
  String(asObject(otherSettings?.["conversion"])["strategy"] ?? "None");

/** These settings change how `kubectl` shows or finds objects, and nothing in the objects. */
const HARMLESS_SETTINGS = new Set([
  "singular",
  "shortNames",
  "categories",
  "additionalPrinterColumns",
  "selectableFields",
  "conversion",
]);

/** What only one of the two inputs tells is no change. */
export function compareSettings(old: KindSchema, now: KindSchema): Finding[] {
  const findings: Finding[] = [];
  if (old.scope !== now.scope && old.scope !== "unknown" && now.scope !== "unknown")
    findings.push(["changed-scope", "scope", transition("scope", old.scope, now.scope)]);
  if (old.plural !== now.plural && old.plural && now.plural)
    findings.push(["changed-scope", "plural", transition("plural", old.plural, now.plural)]);
  if (old.subresources && now.subresources) findings.push(...compareSubresources(old, now));
  if (!old.otherSettings || !now.otherSettings) return findings;

  if (conversionOf(old) !== conversionOf(now))
    findings.push(["unjudged-change", "conversion", transition("conversion", conversionOf(old), conversionOf(now))]);
  // No value is shown, since a webhook's address may hold a credential.
  for (const key of Object.keys({ ...old.otherSettings, ...now.otherSettings })) {
    const isReported = key === "conversion" && (conversionOf(old) !== "Webhook" || conversionOf(now) !== "Webhook");
    if (!isReported && !isDeepStrictEqual(old.otherSettings[key], now.otherSettings[key]))
      findings.push([
        HARMLESS_SETTINGS.has(key) ? "changed-setting" : "unjudged-change",
        undefined,
        `${key} is different`,
      ]);
  }
  return findings;
}

function compareSubresources(old: KindSchema, now: KindSchema): Finding[] {
  const names = new Set([...(old.subresources?.keys() ?? []), ...(now.subresources?.keys() ?? [])]);
  return [...names].flatMap((name): Finding[] => {
    const [before, after] = [old, now].map(({ subresources }) => subresources?.get(name));
    if (!after) return [["changed-subresource", "subresources", `the subresource ${name} is gone`]];
    if (!before && name === "status")
      return [
        [
          "changed-subresource",
          "subresources",
          "status is now a subresource, so one that is sent with the object is ignored",
        ],
      ];
    if (!before) return [["changed-setting", "subresources", `the subresource ${name} is new`]];
    // Only a CRD gives a subresource's settings.
    const isChanged = old.otherSettings && now.otherSettings && !isDeepStrictEqual(before, after);
    return isChanged ? [["changed-subresource", "subresources", transition(name, spell(before), spell(after))]] : [];
  });
}
