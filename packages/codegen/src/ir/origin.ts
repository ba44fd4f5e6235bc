/** Where a node came from. Line and column are worked out only when a diagnostic is printed. */
export interface Origin {
  readonly file: string;
  /** The index of the YAML document within the file. */
  readonly document: number;
  /** A JSON pointer into that document. */
  readonly pointer: string;
}
