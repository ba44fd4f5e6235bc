import { distance } from "fastest-levenshtein";

/** A clause that names up to three candidates near a word, or nothing when none is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const wanted = word.toLowerCase();
  const ranked = [...new Set(candidates)]
    .map((candidate) => {
      const text = candidate.toLowerCase();
      const lastPart = text.slice(text.lastIndexOf("/") + 1);
      const asShortForm = wanted.length > 3 && lastPart.startsWith(wanted) ? 2 : Infinity;
      return { candidate, cost: Math.min(distance(wanted, text), distance(wanted, lastPart), asShortForm) };
    })
    .filter(({ cost }) => cost <= Math.max(2, Math.floor(word.length / 3)))
    .sort((a, b) => a.cost - b.cost);
  const near = ranked.filter(({ cost }) => cost <= (ranked[0]?.cost ?? 0) + 1).slice(0, 3);
  return near.length === 0 ? "" : `; did you mean ${near.map(({ candidate }) => `"${candidate}"`).join(" or ")}?`;
}
