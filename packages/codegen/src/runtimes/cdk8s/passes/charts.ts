import { byId, mapValues } from "../../../common/collections.ts";
import type { Chart, Module, Package, Property, Resource, TypeRef } from "../../../model/ir/model.ts";
import { STRING, arrayOf, objectRef, valuesId } from "../../../model/ir/types.ts";

const prop = (wireName: string, description: string, type: TypeRef = STRING): Property => ({
  wireName,
  type,
  description,
  input: "optional",
  output: "never",
});

function constructOf({ id: module, version: name }: Module, chart: Chart): Resource {
  const address: Property =
    chart.chart === undefined
      ? { ...prop("chart", "Where to find the chart."), input: "required" }
      : prop("chart", `Where to find the chart, if not as ${chart.chart}.`);
  return {
    module,
    id: `${module}:Helm`,
    path: ["Helm"],
    role: "component",
    selector: `${module}/Helm`,
    token: "",
    aliases: [],
    chart,
    description: `The chart ${name} ${chart.version}. Helm renders it, and its objects join the cdk8s chart around it.`,
    properties: [
      address,
      prop("helmExecutable", "The command that runs Helm. The default is helm."),
      prop("helmFlags", "More arguments for `helm template`.", arrayOf(STRING)),
      prop("namespace", "The release's namespace."),
      prop("releaseName", "The release's name. The default follows from the construct's path."),
      prop("repo", "The repository that holds the chart."),
      prop("values", "The values that differ from the chart's defaults.", objectRef(valuesId(module))),
      prop("version", `The chart's version. The default is ${chart.version}.`),
    ],
  };
}

const withChoiceClass = (property: Property): Property =>
  property.isChoice && property.type.kind === "union"
    ? { ...property, type: { ...property.type, className: "" } }
    : property;

/** Each chart gets a construct over cdk8s's `Helm`, and a class for each choice among its values. */
export function addChartConstructs(pkg: Package): Package {
  const added = [...pkg.modules.values()].flatMap((module) => (module.chart ? constructOf(module, module.chart) : []));
  if (added.length === 0) return pkg;
  const types = mapValues(pkg.types, (type) =>
    type.properties.some(({ isChoice }) => isChoice)
      ? { ...type, properties: type.properties.map(withChoiceClass) }
      : type,
  );
  return { ...pkg, types, resources: [...pkg.resources, ...added].sort(byId) };
}
