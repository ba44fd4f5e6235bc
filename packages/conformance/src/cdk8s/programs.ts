// Programs that set every field of every kind, written from the declarations of `cdk8s import` alone.
import { jsiiName } from "../../../codegen/src/languages/python/identifiers.ts";
import { upperFirst } from "../../../codegen/src/languages/shared/identifiers.ts";
import { Dice } from "../validation/dice.ts";
import { type PeerModule, pythonModuleOf } from "./peer.ts";

type Entries = readonly (readonly [string, string])[];

interface Syntax {
  data(value: unknown): string;
  list(items: readonly string[]): string;
  map(entries: Entries): string;
  struct(name: string, members: Entries): string;
  union(name: string, scalar: string, value: string): string;
  readonly date: string;
}

const keyed = (entries: Entries): string =>
  `{${entries.map(([key, value]) => `${JSON.stringify(key)}: ${value}`).join(",\n")}}`;
const keywords = (members: Entries): string => members.map(([key, value]) => `${jsiiName(key)}=${value}`).join(",\n");

const TYPESCRIPT: Syntax = {
  data: (value) => JSON.stringify(value),
  list: (items) => `[${items.join(", ")}]`,
  map: keyed,
  struct: (_name, members) => keyed(members),
  union: (name, scalar, value) => `m.${name}.from${upperFirst(scalar)}(${value})`,
  date: "new Date(1e12)",
};

const PYTHON: Syntax = {
  ...TYPESCRIPT,
  data: (value) => JSON.stringify(value).replace(/\b(?:true|false)\b/g, upperFirst),
  struct: (name, members) => `m.${name}(${keywords(members)})`,
  union: (name, scalar, value) => `m.${name}.from_${scalar}(${value})`,
  date: "datetime.fromtimestamp(1e9, timezone.utc)",
};

/** `cdk8s import` gives these fields the type of a namesake in another API group, which has other fields. */
const MISTYPED = /^(?:PolicyRulesWithSubjects\w*\.subjects|ApiServiceSpec\w*\.service)$/;

const FREE = { zebra: [1, { b: true, a: "yes" }], "Key-1": {}, alpha: 1.5 };

class Writer {
  private readonly dice: Dice;
  private readonly module: PeerModule;
  private readonly syntax: Syntax;
  /** The path and the type of each value that was written. */
  private places: [path: string, type: string][] = [];
  /** cdk8s refuses a date or a wrapped boolean in a construct, and takes them only in a manifest. */
  private isManifest = false;

  constructor(module: PeerModule, syntax: Syntax, seed: number) {
    this.module = module;
    this.syntax = syntax;
    this.dice = new Dice(seed);
  }

  props(kind: string, isManifest: boolean): Entries | undefined {
    [this.isManifest, this.places] = [isManifest, []];
    return this.members(`${kind}Props`, "", []);
  }

  /** Patches to the props that were written last, with paths in the members' names. None is above another. */
  patches(): string {
    const places = this.places.filter(([path]) => !path.startsWith("/metadata"));
    const chosen = places.length > 0 ? [0, 1, 2, 3].map(() => this.dice.pick(places)) : [];
    const overlap = (a: string, b: string): boolean => `${a}/`.startsWith(`${b}/`) || b.startsWith(`${a}/`);
    const apart = chosen.filter(([path], index) => !chosen.slice(0, index).some(([other]) => overlap(path, other)));
    return apart
      .flatMap(([path, type]) => {
        const value = this.dice.oneIn(3) ? undefined : this.value(type, path, []);
        return [`JsonPatch.remove("${path}")`, ...(value ? [`JsonPatch.add("${path}", ${value})`] : [])];
      })
      .join(", ");
  }

  /** Nothing if a member that is required can't be given. */
  private members(name: string, path: string, enclosing: readonly string[]): Entries | undefined {
    const [all, before] = [[...(this.module.structs.get(name) ?? [])], this.places.length];
    const members: [string, string][] = [];
    // The order in which a program sets fields must not show.
    for (const [declared, type] of this.dice.oneIn(2) ? all : all.reverse()) {
      const member = declared.replace("?", "");
      const value = MISTYPED.test(`${name}.${member}`)
        ? undefined
        : this.value(type, `${path}/${member}`, [...enclosing, name]);
      if (value === undefined && member === declared) return void this.places.splice(before);
      if (value === undefined) continue;
      this.places.push([`${path}/${member}`, type]);
      members.push([member, value]);
    }
    return members;
  }

  private value(type: string, path: string, enclosing: readonly string[]): string | undefined {
    const { dice, syntax, module } = this;
    const [, entry] = /^\{ \[key: string\]: (.*) \}$/.exec(type) ?? [];
    if (entry !== undefined || type.endsWith("[]")) {
      const inner = this.value(entry ?? type.slice(0, -2), `${path}/${entry ? "one" : 0}`, enclosing);
      const items = inner === undefined ? [] : [inner];
      const more = /^(?:string|number)$/.test(entry ?? "") ? items.map((one) => ["Another", one] as const) : [];
      return entry ? syntax.map([...items.map((one) => ["one", one] as const), ...more]) : syntax.list(items);
    }
    if (type === "string") return syntax.data(dice.pick(["text", "yes", "0755", "a: b", "two\nlines", "é"]));
    if (type === "number") return syntax.data(dice.pick([0, 1, 8080, -3]));
    if (type === "boolean") return syntax.data(dice.oneIn(2));
    if (type === "Date") return this.isManifest ? syntax.date : undefined;
    if (type === "ApiObjectMetadata") return syntax.map([["labels", syntax.data({ z: "1", a: "2" })]]);
    const [constants, scalars] = [module.enums.get(type), module.unions.get(type)];
    if (constants) return constants.length > 0 ? `m.${type}.${dice.pick(constants)}` : undefined;
    if (scalars) {
      const scalar = dice.pick(scalars.filter((one) => one !== "boolean" || this.isManifest));
      return scalar && syntax.union(type, scalar, this.value(scalar, path, enclosing) ?? "");
    }
    // It has no type for an integer or a string either, which only the name tells from free-form data.
    if (!module.structs.has(type))
      return syntax.data(/(?:values|config|data|spec|default|parameters|basic)$/i.test(path) ? FREE : 8080);
    const members = enclosing.includes(type) ? undefined : this.members(type, path, enclosing);
    return members && syntax.struct(type, members);
  }
}

/** It names every export, and prints the YAML of each kind as a construct, patched, and as a manifest. */
export function typescriptProgram(module: PeerModule, seed: number): string {
  const writer = new Writer(module, TYPESCRIPT, seed);
  const constants = [...module.enums].flatMap(([name, members]) => members.map((member) => `m.${name}.${member}`));
  const makers = [...module.unions].flatMap(([name, scalars]) =>
    scalars.map((scalar) => `m.${name}.from${upperFirst(scalar)}`),
  );
  const statements = module.kinds.flatMap((kind) => {
    const [props, patches, manifest] = [writer.props(kind, false), writer.patches(), writer.props(kind, true)];
    const constructs = [
      `const ${kind}Given: m.${kind}Props = ${keyed(props ?? [])};`,
      `new m.${kind}(chart, "${kind}", ${kind}Given);`,
      `new m.${kind}(chart, "${kind}-patched", ${kind}Given).addJsonPatch(${patches});`,
    ];
    const lines = [
      ...(props ? constructs : []),
      ...(manifest ? [`console.log(Yaml.stringify(m.${kind}.GVK, m.${kind}.manifest(${keyed(manifest)})));`] : []),
    ];
    // The compiler limits the size of one function.
    return `function use${kind}() {\n${lines.join("\n")}\n}\nuse${kind}();`;
  });
  return `import { App, Chart, JsonPatch, Yaml } from "cdk8s";
import * as m from "./imports/${module.name}";
import type { ${module.exports.map((name, index) => `${name} as N${index}`).join(", ")} } from "./imports/${module.name}";
const app = new App();
const chart = new Chart(app, "chart", { namespace: "home", labels: { team: "blue" } });
${statements.join("\n")}
console.log(app.synthYaml());
for (const constant of [${constants.join(", ")}] as unknown[]) console.log(constant);
const functions: unknown[] = [${[...makers, ...module.exports.filter((name) => name.startsWith("toJson_")).map((name) => `m.${name}`)].join(", ")}];
if (functions.some((one) => typeof one !== "function")) throw new Error("a function is missing");
`;
}

export function pythonProgram(module: PeerModule, seed: number): string {
  const writer = new Writer(module, PYTHON, seed);
  const statements = module.kinds.flatMap((kind) => {
    const [props, patches, manifest] = [writer.props(kind, false), writer.patches(), writer.props(kind, true)];
    return [
      ...(props ? [`m.${kind}(chart, "${kind}", ${keywords(props)}).add_json_patch(${patches})`] : []),
      ...(manifest
        ? [`print(m.${kind}.GVK.api_version, Yaml.stringify(m.${kind}.manifest(${keywords(manifest)})))`]
        : []),
    ];
  });
  return `from datetime import datetime, timezone
from importlib import import_module
from cdk8s import App, Chart, JsonPatch, Yaml
m = import_module("${pythonModuleOf(module)}")
app = App()
chart = Chart(app, "chart", namespace="home", labels={"team": "blue"})
${statements.join("\n")}
print(app.synth_yaml())
`;
}
