// Whether the names that a reference site shows are declared by the SDKs. Each judge returns those that are not.
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { python } from "./languages/python.ts";
import { scratch, typeErrors, write } from "./support/paths.ts";
import type { Language } from "./workspace.ts";

export interface ShownClass {
  readonly name: string;
  readonly line: string;
  /** A member of a resource is an output of its class, or an input of its Args class. */
  readonly isResource: boolean;
  readonly members: readonly { member: string; type: string }[];
}

/** The last of the folders is the SDK that is described, and any before it are its base. */
type Judge = (shown: readonly ShownClass[], sdks: readonly string[]) => Promise<string[]>;

const read = (file: string): string => readFileSync(file, "utf8");
const filesIn = (folder: string, extension: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(extension))
    .map((path) => join(folder, path));

const typescript: Judge = async (shown, sdks) => {
  const folder = scratch("names");
  for (const sdk of sdks) {
    const link = join(folder, "node_modules", (JSON.parse(read(join(sdk, "package.json"))) as { name: string }).name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(sdk, link);
  }
  const uses = shown.map(
    ({ name, members, isResource }, index) =>
      `export type T${index} = Pick<${isResource ? `${name} & ${name}Args` : name}, ${["never", ...members.map(({ member }) => JSON.stringify(member))].join(" | ")}>;`,
  );
  const text = [...new Set(shown.map(({ line }) => line)), ...uses].join("\n");
  return (await typeErrors(write(join(folder, "names.ts"), text))).split("\n").filter(Boolean);
};

const go: Judge = async (shown, sdks) => {
  const declared = new Set<string>();
  const aliases = new Map<string, string>();
  for (const sdk of sdks) {
    const module = /^module (.*)/m.exec(read(join(sdk, "go.mod")))?.[1] ?? "";
    for (const file of filesIn(sdk, ".go")) {
      const [text, path] = [read(file), module + dirname(file).slice(sdk.length)];
      for (const [, name] of text.matchAll(/^(?:type|func) (\w+)/gm)) declared.add(`${path}.${name}`);
      for (const [, owner, name] of text.matchAll(/^func \(\w+ \*?(\w+)\) (\w+)/gm))
        declared.add(`${path}.${owner}.${name}`);
      for (const [, owner, body = ""] of text.matchAll(/^type (\w+) struct \{\n([^]*?)^\}/gm))
        for (const [, name] of body.matchAll(/^\t(\w+) /gm)) declared.add(`${path}.${owner}.${name}`);
      for (const [, name, from, target] of text.matchAll(/^type (\w+) = (\w+\.)?(\w+)/gm)) {
        const source = from ? new RegExp(`${from.slice(0, -1)} "(.*)"`).exec(text)?.[1] : path;
        aliases.set(`${path}.${name}`, `${source}.${target}`);
      }
    }
  }
  const resolved = (name: string): string => (aliases.has(name) ? resolved(aliases.get(name) as string) : name);
  return shown.flatMap(({ name, line, members, isResource }) => {
    const [[alias, own = ""], path] = [name.split("."), line.split('"')[1]];
    // A resource is shown by its constructor.
    const owner = resolved(`${path}.${isResource ? own.replace(/^New/, "") : own}`);
    const types = members.flatMap(({ type }) => (type.startsWith(`${alias}.`) ? type.slice(type.indexOf(".")) : []));
    const wanted = [
      `${path}.${own}`,
      ...types.map((type) => path + type),
      ...members.map(({ member }) => `${owner}.${member}`),
    ];
    return wanted.filter(
      (one) => !declared.has(one) && !(isResource && declared.has(one.replace(owner, `${owner}Args`))),
    );
  });
};

/** Each class has a file of its name, which mentions each member and its type. */
const jvm =
  (root: string): Judge =>
  async (shown, sdks) =>
    shown.flatMap(({ name, line, members, isResource }) => {
      const path = line.replace(/^import |[;`]/g, "").split(".");
      // Kotlin shows a resource by its function, such as `tlsRoute`.
      const stem = new RegExp(`^${path.pop()}(?:Args)?\\.\\w+$`, isResource ? "i" : "");
      const files = sdks
        .map((sdk) => join(sdk, root, ...path))
        .filter(existsSync)
        .flatMap((folder) => readdirSync(folder).flatMap((file) => (stem.test(file) ? join(folder, file) : [])));
      const words = new Set(
        files
          .map(read)
          .join()
          .replace(/\/\*[^]*?\*\//g, "")
          .match(/\w+/g),
      );
      const wanted = [name, ...members.flatMap(({ member, type }) => [member, type])].join().match(/\w+/g) ?? [];
      return wanted.filter((word) => !words.has(word)).map((word) => `${line} ${word}`);
    });

const LOOK_UP = `import json, sys
for one in json.load(sys.stdin):
    exec(one["line"])
    module, _, name = one["name"].rpartition(".")
    others = [name + "Args", name + "InitArgs"] if one["isResource"] else []
    owners = [eval(one["name"]), *(getattr(eval(module), other, None) for other in others)]
    for member in one["members"]:
        if not any(hasattr(owner, member["member"]) for owner in owners): print(one["name"], member["member"])`;

const pythonNames: Judge = async (shown, sdks) =>
  (await python(["-c", LOOK_UP], { input: JSON.stringify(shown), env: { PYTHONPATH: sdks.join(":") } }))
    .split("\n")
    .filter(Boolean);

export const UNDECLARED: Readonly<Record<Language, Judge>> = {
  ts: typescript,
  go,
  java: jvm("src/main/java"),
  kotlin: jvm("kotlin/src/main/kotlin"),
  python: pythonNames,
};
