import type { ModuleId, TypeName } from "../ir/model.ts";
import { childId } from "../ir/types.ts";

/** The place of a schema in the IR: the name that a type declared there gets. */
export interface Site extends TypeName {
  readonly module: ModuleId;
}

export function childSite({ module, id, path }: Site, wireName: string): Site {
  return { module, id: childId(id, wireName), path: [...path, wireName] };
}
