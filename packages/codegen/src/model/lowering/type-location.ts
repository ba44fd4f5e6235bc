import type { ModuleId, TypeName } from "../ir/model.ts";
import { childId } from "../ir/types.ts";

/** The module, id and path that a type gets if the schema at this place declares one. */
export interface TypeLocation extends TypeName {
  readonly module: ModuleId;
}

export function fieldLocation({ module, id, path }: TypeLocation, wireName: string): TypeLocation {
  return { module, id: childId(id, wireName), path: path.concat(wireName) };
}
