/** The specifier by which one file of the package imports another. */
export function relativeImport(from: string, to: string): string {
  const source = from.split("/").slice(0, -1);
  const target = to.split("/");
  while (source.length > 0 && target.length > 1 && source[0] === target[0]) {
    source.shift();
    target.shift();
  }
  return ("../".repeat(source.length) || "./") + target.join("/");
}

/** A name for a folder or a file. The compiler passes over one that starts with a dot, and `.d.ts` is no source. */
export const fileStep = (name: string): string => name.replace(/^\.|[^\w.-]|\.(?=d$)/g, "-");
