import metadata from "@codegen/schemas/metadata.json" with { type: "json" };
import type { Document, JsonObject } from "../common/document.ts";
import { wholeFile } from "../common/origin.ts";

const origin = wholeFile("built-in schema");

export async function readBuiltIn(): Promise<Document> {
  return { value: JSON.parse((await import("@codegen/schemas/built-in")).default), origin };
}

/** The object metadata types alone, for inputs that refer to them without defining them. */
export const readBuiltInMetadata = (): Document => ({
  value: { swagger: "2.0", definitions: metadata.definitions },
  origin,
});

/** The core kinds and their types alone, of the built-in schema or of the published API. */
export async function readCoreKinds(base: "built-in" | "published"): Promise<Document> {
  const text = base === "published" ? import("@codegen/schemas/published") : import("@codegen/schemas/built-in");
  const { definitions } = JSON.parse((await text).default) as { definitions: JsonObject };
  const core = Object.entries(definitions).filter(([name]) => /^io\.k8s\.(?:api\.core|apimachinery)\./.test(name));
  return { value: { swagger: "2.0", definitions: Object.fromEntries(core) }, origin };
}
