import { lookUp } from "../../ir/collections.ts";
import type { Resource } from "../../ir/model.ts";
import { pulumiKey } from "../../ir/pulumi-keys.ts";
import { type JvmContext, type JvmType, spell } from "../jvm/jvm-file.ts";
import { needsUntypedArgs } from "../shared/analysis.ts";
import { planResource } from "../shared/resource-plan.ts";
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
  const plan = planResource(naming.pkg, resource);
  const { isComponent, secrets } = plan;
  const argsEncoder = plan.isProvider ? "settings" : needsUntypedArgs(naming.pkg, resource) ? "flatten" : "";
  // Claimed first, so that an output class of the same name is the one spelt in full.
  file.classOf(resource.module, "", `${name}Args`);
  file.imports.require("com.pulumi.core.Output", "javax.annotation.Nullable");
  file.useUtilities();
  if (argsEncoder || plan.aliases.length > 0) file.wire();

  const outputs = plan.outputs.map((property) => {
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
  const annotation = plan.isUntyped ? "" : file.annotation("ResourceType");
  const common = {
    doc: javaDoc(resource, ""),
    options: file.imports.use("com.pulumi.resources", `${isComponent ? "Component" : "Custom"}ResourceOptions`),
    readable: plan.isReadable,
    outputs,
  };
  if (plan.isUntyped)
    return file.finish(context.source, "java/untyped-resource", { tokenSuffix: plan.tokenSuffix, ...common });
  return file.finish(context.source, "java/resource", {
    annotation,
    token: quote(resource.token),
    // A provider's constructor takes the package's name.
    superToken: plan.isProvider ? '"kubernetes"' : quote(resource.token),
    base: BASE_CLASSES[resource.role] ?? "CustomResource",
    isComponent,
    argsEncoder,
    constants: plan.constants.map(({ property, value }) => ({
      name: lookUp(names, property.wireName),
      value: quote(value),
    })),
    secrets: secrets.map(({ wireName }) => lookUp(names, wireName)),
    secretKeys: secrets.map((property) => quote(pulumiKey(property))).join(", "),
    aliases: plan.aliases.map(quote).join(",\n                "),
    ...common,
  });
}
