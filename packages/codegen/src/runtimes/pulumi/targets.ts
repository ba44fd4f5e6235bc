// Pulumi's languages. A new one is one line here.
export { default as go } from "./go/descriptor.ts";
export { default as java } from "./java/descriptor.ts";
export { default as kotlin } from "./kotlin/descriptor.ts";
export { default as "pulumi-schema" } from "./schema/descriptor.ts";
export { default as python } from "./python/descriptor.ts";
export { default as ts } from "./typescript/descriptor.ts";
