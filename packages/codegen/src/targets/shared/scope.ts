/** A set of names in which each is given out once. */
export class Scope {
  private readonly taken: Set<string>;

  constructor(reserved: Iterable<string> = []) {
    this.taken = new Set(reserved);
  }

  /**
   * Finds the first suffix (none, `marker`, then `marker` with a number) for which all of a family's claims
   * are free, takes them, and returns that suffix.
   */
  claimFamily(marker: string, claimsOf: (suffix: string) => readonly string[]): string {
    for (let attempt = 0; ; attempt++) {
      const suffix = attempt === 0 ? "" : attempt === 1 ? marker : `${marker}${attempt}`;
      const claims = claimsOf(suffix);
      if (claims.some((claim) => this.taken.has(claim))) continue;
      for (const claim of claims) this.taken.add(claim);
      return suffix;
    }
  }

  claim(name: string, marker = "_"): string {
    return name + this.claimFamily(marker, (suffix) => [name + suffix]);
  }

  /**
   * Names each of the texts. One that its identifier spells exactly, or but for the capital, goes first,
   * so that an odd sibling never takes an ordinary field's name.
   */
  claimAll<T extends string | number>(texts: readonly T[], identifierOf: (text: T) => string): Map<T, string> {
    const wanted = texts.map((text) => {
      const identifier = identifierOf(text);
      const spelling = String(text);
      const rank = identifier === spelling ? 0 : identifier.slice(1) === spelling.slice(1) ? 1 : 2;
      return { text, identifier, rank };
    });
    return new Map(
      wanted.sort((a, b) => a.rank - b.rank).map(({ text, identifier }) => [text, this.claim(identifier)]),
    );
  }
}
