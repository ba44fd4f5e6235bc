/** The imports of one Java or Kotlin file. The first class to ask for a simple name gets it. */
export class Imports {
  private readonly owners = new Map<string, string>();
  private readonly spellings = new Map<string, string>();
  private readonly lines: string[] = [];
  readonly filePackage: string;
  readonly declared: readonly string[];
  private readonly canRename: boolean;

  /** `declared` are the file's own classes, and the names that its template uses. */
  constructor(filePackage: string, declared: readonly string[], canRename: boolean) {
    this.filePackage = filePackage;
    this.declared = declared;
    this.canRename = canRename;
    for (const name of declared) this.owners.set(name, `${filePackage}.${name}`);
  }

  /** Returns how the file spells a class. Kotlin renames the second of a name, and Java spells it in full. */
  use(classPackage: string, name: string, preferred: string = name): string {
    const qualified = `${classPackage}.${name}`;
    const known = this.spellings.get(qualified);
    if (known) return known;
    const isFree = (tried: string): boolean => (this.owners.get(tried) ?? qualified) === qualified;
    let spelling = preferred;
    for (let count = 2; !isFree(spelling); count++) spelling = this.canRename ? `${preferred}${count}` : qualified;
    this.owners.set(spelling, qualified);
    this.spellings.set(qualified, spelling);
    if (spelling === name && classPackage !== this.filePackage) this.lines.push(qualified);
    else if (spelling !== name && spelling !== qualified) this.lines.push(`${qualified} as ${spelling}`);
    return spelling;
  }

  /** Imports classes, given in full, whose simple names a template spells out. */
  require(...qualifiedNames: readonly string[]): void {
    for (const qualified of qualifiedNames) {
      const dot = qualified.lastIndexOf(".");
      this.use(qualified.slice(0, dot), qualified.slice(dot + 1));
    }
  }

  sorted(): string[] {
    return this.lines.toSorted();
  }
}
