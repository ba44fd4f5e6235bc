// Go type aliases: for a type that an internal package declares, and for each other path to a shared type.
import { goDoc } from "../../../languages/go/text.ts";
import type { ObjectType } from "../../../model/ir/model.ts";
import type { GoFile } from "./go-file.ts";
import { familySuffixes } from "./naming.ts";
import type { Part } from "./parts.ts";

/** `Ptr` is a function, and the rest of a family are types. */
const typeSuffixes = (type: ObjectType): string[] => familySuffixes(type).filter((suffix) => suffix !== "Ptr");

/** Names a type that an internal package declares. */
export function addReexport(file: GoFile, type: ObjectType, from: Part): void {
  const name = file.naming.type(type.id);
  const part = file.usePart(from);
  const wrappers = typeSuffixes(type)
    .filter((suffix) => suffix !== "" && suffix !== "Args")
    .map((suffix) => ({ part, name: name + suffix }));
  file.add("go/reexport", { doc: goDoc(type, ""), name, part, pointer: Boolean(type.wrappers?.pointer), wrappers });
}

/** Names a shared type by each of its other paths. */
export function addAliases(file: GoFile, type: ObjectType): void {
  const name = file.naming.type(type.id);
  const isInput = (suffix: string): boolean => suffix !== "" && !suffix.endsWith("Output");
  const suffixes = typeSuffixes(type).filter((suffix) => isInput(suffix) || !file.naming.isInputOnly(type));
  for (const { id } of type.sharedBy ?? []) {
    const alias = file.naming.type(id);
    const pairs = suffixes.map((suffix) => ({ alias: alias + suffix, name: name + suffix }));
    file.add("go/alias", { alias, name, pointer: Boolean(type.wrappers?.pointer), pairs });
  }
}
