/** A set of names in which each is given out once. */
export class Scope {
  private readonly taken = new Set<string>();
  private readonly nextAttempts = new Map<string, number>();
  private readonly reserved: ReadonlySet<string>;

  /** A `Set` is not copied, so the scopes of thousands of types can share one. */
  constructor(reserved: Iterable<string> = []) {
    this.reserved = reserved instanceof Set ? reserved : new Set(reserved);
  }

  private isTaken(claim: string): boolean {
    return this.taken.has(claim) || this.reserved.has(claim);
  }

  /**
   * Reserves a group of related names, such as `Foo`, `FooArgs` and `FooOutput`. Tries no suffix, then `marker`, then
   * `marker` with a number, and returns the first suffix with which all of them are free.
   */
  claimFamily(marker: string, claimsOf: (suffix: string) => readonly string[]): string {
    const plain = claimsOf("");
    if (this.claimExactly(plain)) return "";
    // Thousands may want one name, so each goes on from where the one before it stopped.
    const family = [marker, ...plain].join("\n");
    for (let attempt = this.nextAttempts.get(family) ?? 1; ; attempt++) {
      const suffix = attempt === 1 ? marker : `${marker}${attempt}`;
      if (!this.claimExactly(claimsOf(suffix))) continue;
      this.nextAttempts.set(family, attempt + 1);
      return suffix;
    }
  }

  /** Reserves a group of related names exactly as they are, if all of them are free. */
  claimExactly(claims: readonly string[]): boolean {
    if (claims.some((claim) => this.isTaken(claim))) return false;
    for (const claim of claims) this.taken.add(claim);
    return true;
  }

  release(claim: string): void {
    this.taken.delete(claim);
    this.nextAttempts.clear();
  }

  /** Takes the name `stem + ending`, with a marker between the two if it has to. */
  claim(stem: string, marker = "_", ending = ""): string {
    const name = stem + ending;
    if (this.isTaken(name)) return stem + this.claimFamily(marker, (suffix) => [stem + suffix + ending]) + ending;
    this.taken.add(name);
    return name;
  }

  /**
   * Gives each text a distinct identifier. Texts that are identifiers already go first, then those that differ only
   * in the case of their first letter. So a field `a-b` never takes the name of its sibling `aB`.
   */
  claimAll<T extends string | number>(texts: readonly T[], identifierOf: (text: T) => string): Map<T, string> {
    const names = new Map<T, string>();
    const recased: [T, string][] = [];
    const respelt: [T, string][] = [];
    for (const text of texts) {
      const identifier = identifierOf(text);
      const spelling = String(text);
      if (identifier === spelling) names.set(text, this.claim(identifier));
      else (identifier.slice(1) === spelling.slice(1) ? recased : respelt).push([text, identifier]);
    }
    for (const [text, identifier] of [...recased, ...respelt]) names.set(text, this.claim(identifier));
    return names;
  }

  /**
   * The same for the members of something that a lock file knows. Locked names are kept. The lock does not list the
   * members for which `isPlain` holds, so those come next, before any new member that might take their names.
   */
  claimLocked<T extends string | number>(
    texts: readonly T[],
    identifierOf: (text: T) => string,
    lockedOf: (text: T) => string | undefined,
    isPlain: (text: T) => boolean = () => false,
  ): Map<T, string> {
    const kept = new Map<T, string>();
    for (const text of texts) {
      const name = lockedOf(text);
      if (name !== undefined && this.claimExactly([name])) kept.set(text, name);
    }
    const rest = texts.filter((text) => !kept.has(text));
    const [plain, others] = [rest.filter(isPlain), rest.filter((text) => !isPlain(text))];
    return new Map([...kept, ...this.claimAll(plain, identifierOf), ...this.claimAll(others, identifierOf)]);
  }
}
