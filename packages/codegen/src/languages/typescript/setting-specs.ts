import type { TextSpec } from "../shared/setting-specs.ts";

export const NPM_NAME: TextSpec = {
  pattern: /^(?=.{1,214}$)(?:@[a-z\d][a-z\d_.-]*\/)?[a-z\d][a-z\d_.-]*$/,
  wanted: "an npm package name: no capitals, and at most 214 characters",
};
