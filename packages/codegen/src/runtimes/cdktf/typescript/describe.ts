import { lookUp, memoized } from "../../../common/collections.ts";
import { pairCodes, printList } from "../../../languages/shared/layout.ts";
import { literal } from "../../../languages/shared/text.ts";
import { spellType } from "../../../languages/shared/type-syntax.ts";
import { npmInstallLines } from "../../../languages/typescript/npm.ts";
import { typescriptSyntax } from "../../../languages/typescript/text.ts";
import type { ObjectType, Package, Property, Resource } from "../../../model/ir/model.ts";
import { elementOf } from "../../../model/ir/types.ts";
import type { Value } from "../../../model/ir/value.ts";
import type { Describer } from "../../../targets/describer.ts";
import type { ProgramResource } from "../../../targets/target.ts";
import { isSingleItem } from "./attribute-type.ts";
import { memberNames } from "./naming.ts";
import { type ProviderPackage, packagesOf } from "./packages.ts";
import type { Settings } from "./settings.ts";
import type { Struct } from "./structs.ts";

const packageOf = (pkg: Package, settings: Settings, module: string): ProviderPackage =>
  packagesOf(pkg, settings).find((one) => one.module.id === module) as ProviderPackage;

export function accessors(owner: ObjectType | Resource): Map<Property, string> {
  const names = memberNames(owner.properties, "role" in owner);
  return new Map(owner.properties.map((property, index) => [property, names[index]?.name ?? ""]));
}

export function describe(pkg: Package, settings: Settings): Describer {
  const { license, runtime } = settings.cdktf;
  const structsIn = memoized((module: string) => {
    const all = [...packageOf(pkg, settings, module).naming.resources.values()];
    return new Map(
      all.flatMap(({ structs, namespace }) => structs.map((struct) => [struct.type, { struct, namespace }] as const)),
    );
  });
  const structOf = (type: ObjectType): { struct: Struct; namespace: string } => lookUp(structsIn(type.module), type);
  const nameOf = (type: ObjectType): string | undefined => {
    const { struct } = structOf(type);
    return struct.hasName ? packageOf(pkg, settings, type.module).naming.structs.get(struct) : undefined;
  };
  const syntax = typescriptSyntax((type) => nameOf(type) ?? "object");
  return {
    pkg,
    installations: packagesOf(pkg, settings).map(({ folder, provider: { name }, module, isNamed }) => ({
      folder,
      name,
      license,
      syntax: "sh",
      lines: npmInstallLines(name, [runtime, "constructs"], isNamed),
      resources: pkg.resources.filter((resource) => resource.module === module.id),
    })),
    classOf(owner) {
      const { naming, provider } = packageOf(pkg, settings, owner.module);
      const { namespace, className } =
        "role" in owner ? lookUp(naming.resources, owner.id) : { ...structOf(owner), className: nameOf(owner) };
      return className === undefined
        ? undefined
        : { name: `${namespace}.${className}`, import: `import { ${namespace} } from "${provider.name}";` };
    },
    membersOf(owner) {
      const names = accessors(owner);
      return (property) => ({
        member: lookUp(names, property),
        type: spellType(pkg, isSingleItem(property) ? elementOf(property.type) : property.type, syntax),
      });
    },
    twinOf(type) {
      const { struct } = structOf(type);
      return struct.hasName ? type : struct.original.type;
    },
  };
}

export function example({ sdk: { pkg, settings }, resource, args }: ProgramResource<Settings>): string {
  const style = { open: "{", close: "}", step: "  ", trailingComma: true, padding: " " };
  function print(value: Value, indent: string): string {
    if (value.kind === "scalar") return literal(value.value);
    if (value.kind === "list")
      return printList(
        value.items.map((item) => (inner) => print(item, inner)),
        { ...style, open: "[", close: "]", padding: "" },
        indent,
      );
    if (value.kind !== "object") return value.type.kind === "tuple" ? "[]" : "{}";
    const names = accessors(value === args ? resource : lookUp(pkg.types, value.id));
    const entries = value.fields.map(([property, field]) => {
      const given = (isSingleItem(property) && field.kind === "list" && field.items[0]) || field;
      return [lookUp(names, property), (inner: string) => print(given, inner)] as const;
    });
    return printList(
      pairCodes(entries, (key, text) => `${key}: ${text}`),
      style,
      indent,
    );
  }
  const { naming, provider } = packageOf(pkg, settings, resource.module);
  const { namespace, className } = lookUp(naming.resources, resource.id);
  return `import { ${namespace} } from "${provider.name}";
import { App, TerraformStack } from "${settings.cdktf.runtime}";

const myStack = new TerraformStack(new App(), "example");
new ${namespace}.${className}(myStack, "example", ${print(args, "")});
`;
}
