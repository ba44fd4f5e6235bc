/**
 * The two versions of a text that has git's conflict markers, or else the text alone. In each version the markers and
 * the other's lines are blank, so that every line keeps its number.
 */
export function conflictSides(text: string): string[] {
  if (!/^<{7}/m.test(text)) return [text];
  const NEXT: Readonly<Record<string, string>> = { "<": "ours", "|": "base", "=": "theirs", ">": "both" };
  return ["ours", "theirs"].map((side) => {
    let within = "both";
    return text.replace(/^.*$/gm, (line) => {
      const next = NEXT[/^([<|=>])\1{6}/.exec(line)?.[1] ?? ""];
      within = next ?? within;
      return !next && (within === "both" || within === side) ? line : "";
    });
  });
}
