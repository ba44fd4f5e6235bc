/** The doc comments of one class or interface. */
export interface TypeDocs {
  readonly description: string | undefined;
  readonly members: Map<string, string | undefined>;
}

const COMMENT = /\/\*\*([^*]*(?:\*(?!\/)[^*]*)*)\*\/\s*/.source;
const NAMESPACE = /^( *)(?:export declare )?namespace (\w+) \{/.source;
const TYPE = /(?:export declare class|interface) (\w+)/.source;
const MEMBER = /(?:readonly )?['"]?([\w$-]+)['"]?\??:/.source;
const DECLARATION = new RegExp(`${NAMESPACE}|^ *(?:${COMMENT})?(?:${TYPE}|${MEMBER})|^ *${COMMENT}`, "gm");

const textOf = (comment: string | undefined): string | undefined =>
  comment
    ?.replaceAll(/^ *\* ?/gm, "")
    .replace(/^@deprecated[^]*/m, "")
    .trim() || undefined;

/**
 * Reads a generated declaration file, by each type's name after those of its namespaces. The packages are pinned and a
 * test compares the result with the swaggers, so a pattern will do. The compiler would add seconds to each build.
 */
export function readDocComments(source: string): Map<string, TypeDocs> {
  const types = new Map<string, TypeDocs>();
  const namespaces: string[] = [];
  let members: TypeDocs["members"] = new Map();
  for (const [, indent = "", namespace, comment, type, member] of source.matchAll(DECLARATION)) {
    if (namespace) namespaces.splice(indent.length / 4, Infinity, namespace);
    else if (type)
      types.set([...namespaces, type].join("."), { description: textOf(comment), members: (members = new Map()) });
    else if (member && !members.has(member)) members.set(member, textOf(comment));
  }
  return types;
}
