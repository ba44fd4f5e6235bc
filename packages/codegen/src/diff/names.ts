import { groupBy } from "../ir/collections.ts";
import type { Package } from "../ir/model.ts";
import { namesIn } from "../render.ts";
import type { Language, SettingsOptions } from "../targets/index.ts";
import { type Change, change } from "./change.ts";

/** Finds what both packages have, but some language names differently. Each target's own naming says so. */
export async function diffNames(
  before: Package,
  after: Package,
  languages: readonly Language[],
  options: SettingsOptions,
): Promise<Change[]> {
  const moves: { language: Language; subject: string; detail: string }[] = [];
  for (const language of languages) {
    const [old, now] = [await namesIn(language, before, options), await namesIn(language, after, options)];
    for (const [key, name] of old) {
      const current = now.get(key);
      // A Patch's name follows from its type's.
      // A constant's name starts with its enum's.
      const owner = /^constant ".*" of (enum .*)$/s.exec(key)?.[1];
      if (owner && old.get(owner) !== now.get(owner)) continue;
      if (current !== undefined && current !== name && !key.endsWith("#patch"))
        moves.push({ language, subject: key, detail: `${name} is now ${current}` });
    }
  }
  return [...groupBy(moves, ({ subject, detail }) => `${subject} ${detail}`).values()].flatMap((same) =>
    same
      .slice(0, 1)
      .map(({ subject, detail }) =>
        change("moved-name", subject, `in ${same.map(({ language }) => language).join(", ")}, ${detail}`),
      ),
  );
}
