// Merges the swaggers of the published SDKs into the structure behind `--kube-version published`.
import { readText } from "./objects.ts";
import { type Schema, saveStructure, structuresOf } from "./schema-structure.ts";
import { publishedSwaggers } from "./support/paths.ts";

const merged: Record<string, Schema> = {};
for (const file of publishedSwaggers()) {
  for (const [name, later] of Object.entries<Schema>(JSON.parse(readText(file)).definitions)) {
    const earlier = merged[name];
    const properties = later["properties"] && { ...(earlier?.["properties"] as object), ...later["properties"] };
    merged[name] = { ...earlier, ...later, properties };
  }
}
saveStructure("published.json", "v1.17 to v1.36", Object.entries(structuresOf(merged)));
