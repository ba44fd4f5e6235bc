import * as pulumi from "@pulumi/pulumi";

/**
 * Reads an open object or resource as a map, with the keys that its schema does not list. The types have no index
 * signature for those, since Pulumi would then type each of an Output's fields as `any`.
 */
export function fieldsOf(resource: pulumi.Resource): Record<string, pulumi.Output<any>>;
export function fieldsOf(output: pulumi.OutputInstance<object | undefined>): pulumi.Output<Record<string, any>>;
export function fieldsOf(value: object): Record<string, any>;
export function fieldsOf(value: object): unknown {
    return pulumi.Output.isInstance<object | undefined>(value) ? value.apply((known) => known ?? {}) : value;
}
