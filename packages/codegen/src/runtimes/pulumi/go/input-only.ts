import { lookUp } from "../../../common/collections.ts";
import { fieldLead, goDoc } from "../../../languages/go/text.ts";
import type { ObjectType } from "../../../model/ir/model.ts";
import { type GoFile, collectionOf, structTag } from "./go-file.ts";
import { fieldNames, layerSuffix } from "./naming.ts";

/** Adds the `Args` of a type and their collections, with no plain struct and no outputs. */
export function addInputOnly(file: GoFile, type: ObjectType): void {
  const name = file.naming.type(type.id);
  const names = fieldNames(type);
  file.use("reflect", "pulumi", "wire");
  file.add("go/input-only", {
    doc: goDoc(type, ""),
    name,
    fields: type.properties.map((property, index) => ({
      lead: fieldLead(goDoc(property, "\t"), index),
      name: lookUp(names, property.wireName),
      input: file.input(property),
      tag: structTag(property),
    })),
    open: Boolean(type.open),
    pointer: Boolean(type.wrappers?.pointer),
    collections: (type.wrappers?.collections ?? []).map((layers) => ({
      name: name + layerSuffix(layers),
      literal: collectionOf(layers.at(-1), `${name}${layerSuffix(layers.slice(0, -1))}Input`),
      plain: collectionOf(layers.at(-1), "interface{}"),
    })),
  });
}
