import * as base from "@pulumi/kubernetes/utilities";

/** The version of the provider plugin that the base SDK asks for. */
export function getVersion(): string {
    return base.getVersion();
}
