import type { TextSpec } from "../shared/setting-specs.ts";

export const GO_MODULE: TextSpec = {
  pattern: /^(?!.*\.(?:\/|$))[A-Za-z\d][\w.~-]*(?:\/\w[\w.~-]*)*$/,
  wanted: "a Go module path",
};
