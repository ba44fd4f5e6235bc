import metadata from "../../../../fixtures/builtin/metadata.json" with { type: "json" };
import type { Document } from "../ir/document.ts";
import { wholeFile } from "../ir/types.ts";

const origin = wholeFile("built-in schema");

export async function readBuiltIn(): Promise<Document> {
  return { value: JSON.parse((await import("@codegen/schemas/built-in")).default), origin };
}

/** The object metadata types alone, for inputs that refer to them without defining them. */
export const readBuiltInMetadata = (): Document => ({
  value: { swagger: "2.0", definitions: metadata.definitions },
  origin,
});
