import { lookUp } from "../../ir/collections.ts";
import type { Resource } from "../../ir/model.ts";
import { pulumiKey } from "../../ir/pulumi-keys.ts";
import { outputsOf } from "../../ir/types.ts";
import { type JvmContext, type JvmType, spell } from "../jvm/jvm-file.ts";
import { constantsOf, isReadable, isUntyped, needsUntypedArgs } from "../shared/analysis.ts";
import { quote } from "../shared/text.ts";
import type { GeneratedFile } from "../target.ts";
import { JavaFile } from "./java-file.ts";
import { javaDoc } from "./text.ts";

const BASE_CLASSES: Readonly<Record<string, string>> = { provider: "ProviderResource", component: "ComponentResource" };

/** `Map<String, List<String>>` has the classes `Map, String, List` and the tree `[0,1,[2,1]]`. */
function exportShape(type: JvmType): { refs: string; tree: string } {
  const classes: string[] = [];
  const visit = ({ name, parameters }: JvmType): string => {
    const index = classes.includes(name) ? classes.indexOf(name) : classes.push(name) - 1;
    return parameters.length === 0 ? String(index) : `[${index},${parameters.map(visit).join(",")}]`;
  };
  const tree = visit(type);
  return {
    refs: `{${classes.map((name) => `${name}.class`).join(", ")}}`,
    tree: tree.startsWith("[") ? tree : `[${tree}]`,
  };
}

export function resourceClass(context: JvmContext, resource: Resource): GeneratedFile {
  const { naming } = context;
  const name = naming.resource(resource.id);
  const file = JavaFile.declaring(naming, naming.ownPackage(resource.module), name);
  const names = naming.javaMembers(resource);
  const isComponent = resource.role === "component";
  const argsEncoder =
    resource.role === "provider" ? "settings" : needsUntypedArgs(naming.pkg, resource) ? "flatten" : "";
  // Claimed first, so that an output class of the same name is the one spelt in full.
  file.classOf(resource.module, "", `${name}Args`);
  file.imports.require("com.pulumi.core.Output", "javax.annotation.Nullable");
  file.useUtilities();
  if (argsEncoder || resource.aliases.length > 0) file.wire();

  const outputs = outputsOf(resource).map((property) => {
    const type = file.tree(property.type, "outputs");
    const optional = property.output !== "always";
    if (optional) file.imports.require("java.util.Optional");
    return {
      doc: javaDoc(property, "    "),
      annotation: file.annotation("Export"),
      name: lookUp(names, property.wireName),
      key: quote(pulumiKey(property)),
      type: spell(type),
      optional,
      ...exportShape(type),
    };
  });
  const secrets = resource.properties.filter(({ secret }) => secret);
  return file.finish(context.source, isUntyped(resource) ? "untyped-resource" : "resource", {
    doc: javaDoc(resource, ""),
    annotation: isUntyped(resource) ? "" : file.annotation("ResourceType"),
    token: quote(resource.token),
    // A provider's constructor takes the package's name.
    superToken: resource.role === "provider" ? '"kubernetes"' : quote(resource.token),
    tokenSuffix: resource.role === "untyped-patch" ? "Patch" : "",
    base: BASE_CLASSES[resource.role] ?? "CustomResource",
    options: file.imports.use("com.pulumi.resources", `${isComponent ? "Component" : "Custom"}ResourceOptions`),
    isComponent,
    readable: isReadable(resource),
    argsEncoder,
    outputs,
    constants: constantsOf(resource).map(({ property, value }) => ({
      name: lookUp(names, property.wireName),
      value: quote(value),
    })),
    secrets: secrets.map(({ wireName }) => lookUp(names, wireName)),
    secretKeys: secrets.map((property) => quote(pulumiKey(property))).join(", "),
    aliases: resource.aliases.map(quote).join(",\n                "),
  });
}
