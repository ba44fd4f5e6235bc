import type { ObjectType, Property, Resource } from "../../ir/model.ts";
import { pulumiKey } from "../../ir/pulumi-keys.ts";
import { OBJECT_META, moduleOf } from "../../ir/types.ts";
import { chartArguments } from "../shared/charts.ts";
import type { Naming } from "../shared/naming.ts";
import { planResource } from "../shared/resource-plan.ts";
import type { SourceFile } from "../shared/source-files.ts";
import { jsDoc, quote } from "../shared/text.ts";
import type { GeneratedFile } from "../target.ts";
import { resourceFile } from "./naming.ts";
import type { Settings } from "./settings.ts";
import { type Side, TypePrinter, relativeImport } from "./type-printer.ts";
import { defaultsFunction, environmentRead } from "./types.ts";

const keyList = (properties: readonly Property[]): string =>
  properties.map((property) => quote(pulumiKey(property))).join(", ");

export function renderResource(
  naming: Naming,
  resource: Resource,
  settings: Settings,
  source: SourceFile,
): GeneratedFile {
  const file = resourceFile(naming, resource);
  const plan = planResource(naming.pkg, resource);
  const { inputs, isComponent } = plan;
  const printer = new TypePrinter(naming, file, settings.strictEnums);
  const common = {
    doc: jsDoc(resource, ""),
    name: naming.resource(resource.id),
    utilities: relativeImport(file, "utilities"),
  };
  if (plan.isUntyped) {
    const metadata = (side: Side): string => printer.qualify(side, moduleOf(OBJECT_META), naming.type(OBJECT_META));
    const view = {
      metadataInput: metadata("input"),
      metadataOutput: metadata("output"),
      readable: plan.isReadable,
      tokenSuffix: plan.tokenSuffix,
    };
    return source(`${file}.ts`, "ts/untyped-resource", { ...common, ...view, imports: printer.imports() });
  }

  const args = inputs.map((property) => printer.inputMember(property));
  if (plan.isProvider) {
    return source(`${file}.ts`, "ts/provider", {
      args,
      settings: inputs.map((property) => providerSetting(naming, property, plan.nestedDefaults.get(property))),
      imports: printer.imports(),
      ...common,
    });
  }
  // A class can't redeclare what it inherits from Object; such an output is still there at run time.
  const declared = plan.outputs.filter(({ wireName }) => !(wireName in Object.prototype));
  const outputs = declared.map((property) => printer.outputMember(property));
  return source(`${file}.ts`, "ts/resource", {
    token: quote(resource.token),
    base: isComponent ? "ComponentResource" : "CustomResource",
    isComponent,
    chart: chartArguments(resource),
    chartValues: relativeImport(file, "chart-values"),
    args,
    outputs,
    open: Boolean(resource.open),
    shape: Object.entries({
      inputs: keyList(inputs.filter(({ type }) => type.kind !== "constant")),
      required: keyList(plan.required),
      constants: plan.constants
        .map(({ property, value }) => `[${quote(property.wireName)}, ${quote(value)}]`)
        .join(", "),
      outputs: keyList(plan.outputs),
      secrets: keyList(plan.secrets),
      aliases: plan.aliases.map(quote).join(", "),
    })
      .filter(([, items]) => items !== "")
      .map(([key, items]) => ({ key, items })),
    imports: printer.imports(),
    ...common,
  });
}

/** A provider's settings travel as text, so those that are not strings are sent as JSON. */
function providerSetting(
  naming: Naming,
  property: Property,
  nested: ObjectType | undefined,
): { key: string; value: string } {
  const given = `args?.${property.wireName}`;
  let value = property.environment ? `${given} ?? ${environmentRead(property)}` : given;
  if (nested)
    value = `pulumi.output(${given}).apply((value) => value && defaults.${defaultsFunction(naming, nested)}(value))`;
  const isString = property.type.kind === "primitive" && property.type.primitive === "string";
  return { key: property.wireName, value: isString ? value : `utilities.asJson(${value})` };
}
