import { asObject, isObject } from "../../../common/document.ts";
import type { Frontend } from "../shared/frontend.ts";
import { readOpenApi } from "./read.ts";

const frontend: Frontend = {
  title: "OpenAPI document",
  recognizes: (value) => "swagger" in value || "openapi" in value || isObject(value["definitions"]),
  read: (document, reader) => ({ openapi: [readOpenApi(document, reader)] }),
  mark: /(?:^|")(?:swagger|openapi)"?:\s*["']?\d/m,
  lookalike(document, defined) {
    const value = asObject(document.value);
    const definitions = Object.values(asObject(value["definitions"] ?? asObject(value["components"])["schemas"]));
    if (definitions.some((definition) => "x-kubernetes-group-version-kind" in asObject(definition))) return undefined;
    if (!("swagger" in value || "openapi" in value))
      return ["$schema", "$ref", "type", "properties"].some((key) => key in value)
        ? "a JSON Schema with no Kubernetes kind"
        : undefined;
    return defined.size > 0
      ? "an OpenAPI document with no Kubernetes kind; name it as an input to read it too"
      : undefined;
  },
};

export default frontend;
