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
   * The same for the members of something that a lock file knows. Locked names come first, then the members that the
   * lock need not list. An edited name comes after both, so that it takes none of theirs. A new member comes last,
   * and does not get the name of a removed one.
   */
  claimLocked<T extends string | number, Entry>(
    texts: readonly T[],
    identifierOf: (text: T) => string,
    { locked, nameIn, isUnlisted = () => false, isValid = () => true }: LockedMembers<T, Entry>,
  ): Map<T, string> {
    const names = new Map<T, string>();
    const keep = (text: T, name: string): void => void (this.claimExactly([name]) && names.set(text, name));
    const edited: [T, string][] = [];
    const unlisted: T[] = [];
    for (const text of texts) {
      const name = nameIn(locked.get(String(text)));
      if (name === undefined) unlisted.push(text);
      else if (withoutSuffix(name) === withoutSuffix(identifierOf(text))) keep(text, name);
      else edited.push([text, name]);
    }
    for (const text of unlisted.filter(isUnlisted)) keep(text, identifierOf(text));
    for (const [text, name] of edited) if (isValid(name)) keep(text, name);
    for (const entry of locked.values()) this.claimExactly([nameIn(entry) ?? ""]);
    const rest = texts.filter((text) => !names.has(text));
    return new Map([...names, ...this.claimAll(rest, identifierOf)]);
  }
}

interface LockedMembers<T, Entry> {
  readonly locked: ReadonlyMap<string, Entry>;
  readonly nameIn: (entry: Entry | undefined) => string | undefined;
  /** Whether the lock leaves a member out as long as it has its plain name. */
  readonly isUnlisted?: (text: T) => boolean;
  /** Whether the language takes a name that a person chose. */
  readonly isValid?: (name: string) => boolean;
}

/** A member's name without the underscores, and their number, that keep it apart from another's. */
export const withoutSuffix = (name: string): string => name.replace(/^_|(?:_\d*)+$/g, "");
