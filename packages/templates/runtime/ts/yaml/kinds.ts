// Stands in for the file that each SDK gets from the template `ts/kinds`.
import type * as pulumi from "@pulumi/pulumi";

export interface Kinds {}

export const classes: Record<string, () => new (name: string, args: any, opts: pulumi.CustomResourceOptions) => pulumi.CustomResource> = {};

export const omittedAliases: Record<string, string[]> = {};
