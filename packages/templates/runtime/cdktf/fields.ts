/**
 * An attribute that a program can set. A class keeps it in the member `_name`. If it holds nested objects, their fields
 * follow, then how Terraform declares them, then the collections around them, outermost first. `one` is a list or a set
 * that holds one object at most, which a program gives alone.
 */
export type Field = readonly [name: string, key: string, nested?: Fields, form?: "block" | "attributes" | "object", ...layers: ("list" | "map" | "one")[]];

export type Fields = readonly Field[];
