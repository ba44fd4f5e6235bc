// The table from which the runtime builds a module's classes. `_runtime/structs.py` says how a type is spelt in it.
import { lookUp } from "../../../common/collections.ts";
import { literal, quote } from "../../../languages/shared/text.ts";
import type { Resource, TypeId, TypeRef } from "../../../model/ir/model.ts";
import { childId, moduleOf, mustBeGiven } from "../../../model/ir/types.ts";
import { choicesAndAliases, isDate, isFree, isOwnMetadata, isValues } from "../shared/declarations.ts";
import { type Owner, constantsOf, fieldsOf, memberOf } from "../shared/members.ts";
import type { Naming } from "../shared/naming.ts";
import { type Unit, isChoice, scalarsOf } from "../shared/units.ts";
import { placeOf, pythonMembers } from "./modules.ts";
import type { Settings } from "./settings.ts";

const SCALARS = { string: "str", integer: "number", number: "number", boolean: "bool" } as const;

const tuple = (...items: readonly string[]): string => `(${items.join(", ")})`;

function constructEntry(naming: Naming, { id, apiKind, chart }: Resource): string {
  const props = quote(naming.at(id));
  if (!chart) return tuple('"kind"', props, quote(apiKind?.apiVersion ?? ""), quote(apiKind?.kind ?? ""));
  return tuple(
    '"chart"',
    props,
    ...[chart.chart ?? "", chart.repository ?? "", chart.version].map(quote),
    chart.plainHttp ? "True" : "False",
  );
}

export function tableOf(naming: Naming, settings: Settings, unit: Unit): string[] {
  const qualify = (name: string, from: Unit): string =>
    from === unit ? name : `${placeOf(naming, settings, from).copies[0].join(".")}:${name}`;
  function spell(type: TypeRef, field: () => TypeId): string {
    if (isFree(type)) return "any";
    if (type.kind === "primitive") return isDate(type) ? "date" : SCALARS[type.primitive];
    if (type.kind === "array" || type.kind === "map")
      return (type.kind === "array" ? "[" : "{") + spell(type.element, field);
    if (isChoice(type)) return qualify(...naming.choice(type, field()));
    if (type.kind === "union")
      return scalarsOf(type)
        .map((one) => SCALARS[one])
        .join("|");
    return "id" in type ? qualify(naming.at(type.id), naming.unitOf(moduleOf(type.id))) : "any";
  }
  function structEntry(owner: Owner): string {
    const names = pythonMembers(owner);
    const rows = fieldsOf(owner).map((property) => {
      const [{ wireName }, member] = [property, memberOf(owner, property)];
      const name = lookUp(names, wireName);
      const type = isOwnMetadata(owner, property)
        ? "metadata"
        : spell(property.type, () => childId(owner.id, wireName));
      const others = member !== wireName ? [wireName, member] : name !== wireName ? [wireName] : [];
      return tuple(...[name, type + (mustBeGiven(property) ? "!" : ""), ...others].map(quote));
    });
    const sort = [owner.open && "open", isValues(naming.pkg, owner) && "values"].filter(Boolean).join(" ");
    return tuple('"struct"', quote(sort), ...rows);
  }
  const { choices, aliases } = choicesAndAliases(naming, unit);
  return [
    ...unit.resources.map((one) => [naming.resource(one.id), constructEntry(naming, one)]),
    ...[...unit.resources, ...unit.types].map((owner) => [naming.at(owner.id), structEntry(owner)]),
    ...unit.enums.map((type) => [
      naming.at(type.id),
      tuple('"enum"', ...[...constantsOf(type)].map(([value, name]) => tuple(quote(name), literal(value)))),
    ]),
    ...choices.map(({ name, choice }) => [
      name,
      tuple(
        '"choice"',
        quote(
          scalarsOf(choice)
            .map((one) => SCALARS[one])
            .join("|"),
        ),
      ),
    ]),
    ...aliases.map(({ alias, name }) => [alias, quote(name)]),
  ].map(([name, entry]) => `"${name}": ${entry}`);
}
