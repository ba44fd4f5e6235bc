import { DEVICE_NAMES, shorten } from "../../languages/shared/identifiers.ts";
import { Scope } from "../../languages/shared/scope.ts";
import type { Module } from "../../model/ir/model.ts";

/** Folder names are lower case, so none differs from another by case alone. */
export function folderNaming(reservedFolders: readonly string[]): (module: Module) => string[] {
  const reserved = [...reservedFolders, ...DEVICE_NAMES];
  const toFolder = (text: string): string =>
    shorten(
      text
        .toLowerCase()
        .replace(/\W/g, "_")
        .replace(/^(?![a-z])/, "x"),
      64,
    );
  const root = new Scope(reserved);
  const groups = new Map<string, { folder: string; versions: Scope }>();
  return ({ label, version }) => {
    if (label === "") return [];
    const group = groups.get(label) ?? { folder: root.claim(toFolder(label)), versions: new Scope(reserved) };
    groups.set(label, group);
    return version === "" ? [group.folder] : [group.folder, group.versions.claim(toFolder(version))];
  };
}
