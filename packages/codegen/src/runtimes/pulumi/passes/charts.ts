// A chart's typed components are the provider's own Chart and Release, with typed values and the chart filled in.
import { byId, indexById, lookUp } from "../../../common/collections.ts";
import { translatedKey } from "../../../kubernetes/pulumi/keys.ts";
import { PROVIDER_RESOURCES, PROVIDER_TYPES } from "../../../kubernetes/pulumi/provider-schema.ts";
import type { Chart, Module, ObjectType, Package, Property, Resource, TypeId } from "../../../model/ir/model.ts";
import { ANY, byWireName, mapOf, mapReferences, objectRef, reachable, valuesId } from "../../../model/ir/types.ts";
import { withLaterInputs } from "./provider.ts";

const COMPONENTS: Readonly<Record<TypeId, string>> = {
  "helm.sh/v4:Chart": "Renders the chart, and manages each of its objects as a resource. It runs no hooks.",
  "helm.sh/v3:Release": "Has Helm install the chart, with its hooks, and tracks the release as one resource.",
};

/** `allowNullValues` has no effect since provider 4.30, and the provider never fills `manifest` in. */
const LEFT_OUT = new Set(["values", "allowNullValues", "manifest"]);
const OUTPUTS = new Set(["name", "namespace", "resourceNames", "resources", "status"]);

const input = (wireName: string, type: Property["type"], description: string): Property => ({
  wireName,
  type,
  description,
  input: "optional",
  output: "never",
});

function withDefault(property: Property, { chart, version }: Chart): Property {
  if (property.wireName === "version")
    return { ...property, description: `The chart's version. The default is ${version}.` };
  if (property.wireName !== "chart" || chart === undefined) return property;
  return { ...property, input: "optional", description: `Where to find the chart, if not as ${chart}.` };
}

function componentsOf(module: Module, chart: Chart, pluginVersion: string | undefined): (Resource | ObjectType)[] {
  return PROVIDER_RESOURCES.filter(({ id }) => id in COMPONENTS).flatMap((untyped) => {
    const [name = ""] = untyped.path;
    const used = reachable({ types: new Map() }, untyped.properties);
    const copies = new Map(
      PROVIDER_TYPES.filter(({ id }) => used.has(id)).map((type) => {
        const copy = name + String(type.path[0]).replace(name, "");
        return [type.id, { ...type, module: module.id, id: `${module.id}:${copy}`, path: [copy] }];
      }),
    );
    const properties = withLaterInputs(untyped, pluginVersion)
      .properties.filter(({ wireName }) => !LEFT_OUT.has(wireName))
      .map((property): Property => ({
        ...withDefault(property, chart),
        type: mapReferences(property.type, ({ id }) => objectRef(lookUp(copies, id).id)),
        output: OUTPUTS.has(property.wireName) ? property.output : "never",
      }));
    properties.push(
      input("values", objectRef(valuesId(module.id)), "The values that differ from the chart's defaults."),
      input("extraValues", mapOf(ANY), "Values without types, which override values. A null removes a default."),
    );
    const description = `The chart ${module.version} ${chart.version}. ${COMPONENTS[untyped.id]}`;
    const id = `${module.id}:${name}`;
    return [
      {
        ...untyped,
        module: module.id,
        id,
        selector: `${module.id}/${name}`,
        description,
        chart,
        properties: properties.sort(byWireName),
      },
      ...copies.values(),
    ];
  });
}

/** The SDKs would respell some keys for the provider, which passes a chart's values on as they are. So those stay untyped. */
function withoutRespeltKeys(type: ObjectType): ObjectType {
  const properties = type.properties.filter(({ wireName }) => translatedKey(wireName) === undefined);
  return properties.length < type.properties.length ? { ...type, properties, open: true } : type;
}

export function addChartComponents(pkg: Package, pluginVersion: string | undefined): Package {
  const added = [...pkg.modules.values()].flatMap((module) =>
    module.chart ? componentsOf(module, module.chart, pluginVersion) : [],
  );
  if (added.length === 0) return pkg;
  const types = [...pkg.types.values()].map((type) =>
    pkg.modules.get(type.module)?.chart ? withoutRespeltKeys(type) : type,
  );
  return {
    ...pkg,
    resources: [...pkg.resources, ...added.filter((one) => "role" in one)].sort(byId),
    types: indexById([...types, ...added.filter((one): one is ObjectType => !("role" in one))]),
  };
}
