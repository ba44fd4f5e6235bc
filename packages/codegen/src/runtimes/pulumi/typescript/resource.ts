import { groupBy } from "../../../common/collections.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import { quote } from "../../../languages/shared/text.ts";
import { relativeImport } from "../../../languages/typescript/imports.ts";
import { jsDoc } from "../../../languages/typescript/text.ts";
import type { ObjectType, Property, Resource } from "../../../model/ir/model.ts";
import { OBJECT_META, keyOf, moduleOf } from "../../../model/ir/types.ts";
import { chartArguments, isChartRelease } from "../../../targets/charts.ts";
import type { Naming } from "../../../targets/naming/naming.ts";
import type { SourceFile } from "../../../targets/source-files.ts";
import type { Templates, Views } from "../../../targets/templates.ts";
import { planResource } from "../shared/resource-plan.ts";
import { pluginOf } from "../shared/settings.ts";
import { hasTypedClass, isInSharedFile, resourceFile } from "./naming.ts";
import type { Settings } from "./settings.ts";
import { type Side, TypePrinter } from "./type-printer.ts";
import { defaultsFunction, environmentRead } from "./types.ts";

const keyList = (properties: readonly Property[]): string =>
  properties.map((property) => quote(keyOf(property))).join(", ");

export function* resourceFiles(
  naming: Naming,
  resources: readonly Resource[],
  settings: Settings,
  source: SourceFile,
  templates: Templates,
): Iterable<GeneratedFile> {
  for (const [file, group] of groupBy(resources, (resource) => resourceFile(naming, resource, settings))) {
    const [first] = group as [Resource];
    if (!isInSharedFile(first, settings)) {
      yield ownFile(naming, first, file, new TypePrinter(naming, file, settings.strictEnums), source);
      continue;
    }
    const names = group.map(({ id }) => naming.resource(id));
    const printer = new TypePrinter(naming, file, settings.strictEnums, names);
    const classes = group.map((resource) =>
      templates("ts/resource", classView(naming, resource, file, printer, false)),
    );
    yield source(`${file}.ts`, "ts/resources", {
      classes,
      importsWrappers: printer.runtime === "",
      hasCharts: group.some(({ chart }) => chart),
      hasRelease: group.some(isChartRelease),
      chartValues: relativeImport(file, "chart-values"),
      utilities: relativeImport(file, "utilities"),
      imports: printer.imports(),
    });
  }
}

function ownFile(
  naming: Naming,
  resource: Resource,
  file: string,
  printer: TypePrinter,
  source: SourceFile,
): GeneratedFile {
  if (hasTypedClass(resource))
    return source(`${file}.ts`, "ts/resource", classView(naming, resource, file, printer, true));
  const plan = planResource(naming.pkg, resource);
  const common = {
    doc: jsDoc(resource, ""),
    name: naming.resource(resource.id),
    plugin: pluginOf(naming.pkg).name,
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
  return source(`${file}.ts`, "ts/provider", {
    args: plan.inputs.map((property) => printer.inputMember(property)),
    settings: plan.inputs.map((property) => providerSetting(naming, property, plan.nestedDefaults.get(property))),
    imports: printer.imports(),
    ...common,
  });
}

function classView(
  naming: Naming,
  resource: Resource,
  file: string,
  printer: TypePrinter,
  isAlone: boolean,
): Views["ts/resource"] {
  const plan = planResource(naming.pkg, resource);
  const { inputs, isComponent } = plan;
  const name = naming.resource(resource.id);
  // A class can't redeclare what it inherits from Object; such an output is still there at run time.
  const declared = plan.outputs.filter(({ wireName }) => !(wireName in Object.prototype));
  return {
    doc: jsDoc(resource, ""),
    name,
    isAlone,
    runtime: printer.runtime,
    token: quote(resource.token),
    base: isComponent ? "ComponentResource" : "CustomResource",
    isComponent,
    chart: chartArguments(resource),
    isRelease: isChartRelease(resource),
    chartValues: relativeImport(file, "chart-values"),
    utilities: relativeImport(file, "utilities"),
    args: inputs.map((property) => printer.inputMember(property)),
    outputs: declared.map((property) => printer.outputMember(property)),
    open: Boolean(resource.open),
    shapeName: isAlone ? "shape" : `${name}$shape`,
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
  };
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
