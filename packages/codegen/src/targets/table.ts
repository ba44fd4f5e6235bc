// Every target, under the name that `--lang` and the config file know it by. A new language is one line here.
export { default as cdktf } from "./cdktf/descriptor.ts";
export { default as docs } from "./docs/descriptor.ts";
export { default as go } from "./go/descriptor.ts";
export { default as java } from "./java/descriptor.ts";
export { default as kotlin } from "./kotlin/descriptor.ts";
export { default as "pulumi-schema" } from "./pulumi-schema/descriptor.ts";
export { default as python } from "./python/descriptor.ts";
export { default as ts } from "./typescript/descriptor.ts";
