// Every runtime, under the name that `--runtime` knows it by. A new one is one line here.
export { default as cdk8s } from "./cdk8s/descriptor.ts";
export { cdktf, cdktn } from "./cdktf/descriptor.ts";
export { default as pulumi } from "./pulumi/descriptor.ts";
