import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../common/collections.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { definitionName, isSpreadOut, mixesCollection, plainSchema } from "../../schema/ir/nodes.ts";
import type { ChartSchema } from "../../schema/ir/chart.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import type { EnumType, Fragment, ObjectType, Primitive, Property, TypeRef } from "../ir/model.ts";
import { ANY, arrayOf, chartModule, objectRef, valuesId } from "../ir/types.ts";
import { enumValues } from "./json-schema.ts";
import { notesOf } from "./notes.ts";
import { type TypeLocation, fieldLocation } from "./type-location.ts";

/** Helm merges the user's maps into the defaults, so each value is optional. Only a list is taken whole. */
function lowerChart({ name, description, reference, values, definitions, confinedPaths }: ChartSchema): Fragment {
  const module = chartModule(name);
  const types: ObjectType[] = [];
  const enums: EnumType[] = [];

  function lowerObject(schema: SchemaNode, location: TypeLocation, inList: boolean): TypeRef {
    const fields = [...(schema.properties ?? [])];
    const properties = fields.map(([wireName, field]): Property => {
      const isNeeded = Boolean(schema.required?.includes(wireName));
      const hasDefault = field.default !== undefined && field.default !== null;
      const lacksDefault = isNeeded && !inList && !hasDefault && !isSpreadOut(field);
      return {
        wireName,
        type: lowerType(field, fieldLocation(location, wireName), inList),
        input: isNeeded && inList ? "required" : "optional",
        output: isNeeded && inList ? "always" : "maybe",
        description: field.description,
        notes:
          [lacksDefault && "The chart requires it.", notesOf(field, hasDefault)].filter(Boolean).join(" ") || undefined,
        default: field.default,
        nullable: !(isNeeded && inList),
        deprecated: field.deprecated ? "The chart marks this value as deprecated." : undefined,
        definedAs: (field.items ?? field).definedAs,
        isChoice: field.isChoice,
        origin: field.origin,
      };
    });
    const open = schema.additionalProperties !== false;
    types.push({ ...location, description: schema.description, properties, open, origin: schema.origin });
    return objectRef(location.id);
  }

  function lowerType(schema: SchemaNode, location: TypeLocation, inList: boolean): TypeRef {
    const { items, additionalProperties, properties, origin } = schema;
    if (schema.reference !== undefined) return objectRef(`${module}:${definitionName(schema.reference)}`);
    const [type, other] = schema.types;
    if (!type || mixesCollection(schema.types)) return ANY;
    if (other)
      return {
        kind: "union",
        members: schema.types.map((primitive) => ({ kind: "primitive", primitive: primitive as Primitive })),
      };
    if (type === "array") return arrayOf(items ? lowerType(items, location, true) : ANY);
    if (type === "object") {
      if (properties?.size) return lowerObject(schema, location, inList);
      const element =
        typeof additionalProperties === "object" ? lowerType(additionalProperties, location, inList) : ANY;
      return { kind: "map", element, takesNull: true };
    }
    const primitive = type as Primitive;
    const listed = enumValues(schema.enum ?? [], primitive);
    if (listed.length === 0) return { kind: "primitive", primitive };
    enums.push({ ...location, primitive, values: listed, description: schema.description, origin });
    return { kind: "enum", id: location.id, primitive };
  }

  const about = [`The values of the chart ${name} ${reference.version}.`, description].filter(Boolean).join("\n\n");
  lowerObject({ ...values, description: about }, { module, id: valuesId(module), path: ["Values"] }, false);
  for (const [title, schema] of definitions)
    lowerObject(schema, { module, id: `${module}:${title}`, path: [title] }, false);
  const chart = { ...reference, confinedPaths };
  return { modules: [{ id: module, group: "charts", version: name, builtIn: false, chart }], types, enums };
}

export function lowerCharts(charts: readonly ChartSchema[], reporter: Reporter): Fragment[] {
  const essence = ({ reference, values }: ChartSchema): unknown => [reference.version, plainSchema(values)];
  return [...groupBy(charts, ({ name }) => name).values()].map((same) => {
    const [first, ...others] = same as [ChartSchema, ...ChartSchema[]];
    for (const other of others.filter((chart) => !isDeepStrictEqual(essence(chart), essence(first)))) {
      const message = `the chart ${first.name} has a different definition in ${first.origin.file}; pass only one of the two`;
      reporter.report("conflicting-kind", message, other.origin);
    }
    return lowerChart(first);
  });
}
