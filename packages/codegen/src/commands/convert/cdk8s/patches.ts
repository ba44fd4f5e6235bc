// What cdk8s would drop from an object's props, or add to them. JSON patches put that right.
import { type JsonObject, isObject } from "../../../common/document.ts";
import { pointerSegment } from "../../../common/origin.ts";
import type { ProgramResource } from "../../../targets/target.ts";

type Patches = NonNullable<ProgramResource["patches"]>[number][];

const isEmpty = (value: unknown): boolean =>
  (Array.isArray(value) || isObject(value)) && Object.keys(value).length === 0;

/** `isPatched` says so of a field with this pointer. The patches of what is inside a field come after its own. */
function split(
  value: unknown,
  pointer: string,
  isPatched: (pointer: string, kept: unknown) => boolean,
  patches: Patches,
): unknown {
  if (Array.isArray(value)) return value.map((item, index) => split(item, `${pointer}/${index}`, isPatched, patches));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const [path, inner]: [string, Patches] = [`${pointer}/${pointerSegment(key)}`, []];
    const kept = split(item, path, isPatched, inner);
    // cdk8s takes an object with a field called `constructor` for one of a class.
    const isOut = kept === null || key === "constructor" || isPatched(path, kept);
    for (const patch of [...(isOut ? [{ path, value: kept }] : []), ...inner]) patches.push(patch);
    return isOut ? [] : [[key, kept]];
  });
  return Object.fromEntries(entries);
}

export function propsAndPatches(fields: JsonObject, takesStatus: boolean): { props: JsonObject; patches: Patches } {
  const { metadata } = fields;
  // cdk8s makes up a name for an object that has none.
  const patches: Patches = !isObject(metadata)
    ? [{ path: "/metadata" }]
    : metadata["name"]
      ? []
      : [{ path: "/metadata/name" }];
  const isPatched = (pointer: string, kept: unknown): boolean =>
    (pointer === "/status" && !takesStatus) || (/^\/metadata\/[^/]+$/.test(pointer) && isEmpty(kept));
  return { props: split(fields, "", isPatched, patches) as JsonObject, patches };
}
