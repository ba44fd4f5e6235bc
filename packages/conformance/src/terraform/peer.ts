// CDKTF's own generator, and the names that a module of bindings has.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { PACKAGE } from "../support/paths.ts";

/** The command that writes its bindings to `OUT/providers/NAME`. */
export const peerGenerator = (schema: string, out: string): [string, ...string[]] => [
  process.execPath,
  join(PACKAGE, "programs/ts/peer-bindings.cjs"),
  schema,
  out,
];

const isHidden = (node: ts.Declaration): boolean =>
  (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0;

/** Each export of these files, and each public member as `Export.member`. */
export function exportedNames(files: readonly string[]): Set<string> {
  const statements = files.flatMap(
    (file) => ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest).statements,
  );
  const members = new Map<string, string[]>();
  for (const node of statements) {
    if (ts.isFunctionDeclaration(node) && node.name) members.set(node.name.text, []);
    if (!(ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) || !node.name) continue;
    const names = [...node.members]
      .filter((member) => !isHidden(member))
      .map(({ name }) => (name as ts.Identifier | undefined)?.text);
    members.set(
      node.name.text,
      names.filter((name) => name !== undefined),
    );
  }
  for (const { exportClause } of statements.filter(ts.isExportDeclaration)) {
    for (const { name, propertyName = name } of exportClause && ts.isNamedExports(exportClause)
      ? exportClause.elements
      : [])
      members.set(name.text, members.get(propertyName.text) ?? []);
  }
  return new Set([...members].flatMap(([name, own]) => [name, ...own.map((member) => `${name}.${member}`)]));
}
