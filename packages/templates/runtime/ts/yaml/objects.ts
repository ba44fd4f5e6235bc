// Declares a resource for each object of a manifest. Names and options are part of a stack's state, so they follow the published SDK.
import * as pulumi from "@pulumi/pulumi";
import * as utilities from "../utilities";
import { classes, omittedAliases } from "./kinds";

declare const require: (path: string) => any;

/** @internal */
export type Resources = Record<string, pulumi.CustomResource>;

/** @internal */
export interface Rules {
    transformations?: ((o: any, opts: pulumi.CustomResourceOptions) => void)[] | undefined;
    resourcePrefix?: string | undefined;
}

const isBuiltIn = (apiVersion: string): boolean => /^(?:[^.]*|.*\.k8s\.io\/.*)$/.test(apiVersion);

/** A custom kind may have a name that ends in `List` too. */
const isList = ({ apiVersion, kind, metadata }: any): boolean => kind.endsWith("List") && (isBuiltIn(apiVersion) || !metadata?.name);

function construct(name: string, object: any, opts: pulumi.CustomResourceOptions): pulumi.CustomResource {
    const key = `${object.apiVersion}/${object.kind}`;
    const Class = classes[key]?.();
    if (Class) return new Class(name, object, opts);

    const aliases = omittedAliases[key];
    const isCore = object.apiVersion === "v1";
    // The key `status` makes it an output, as it is in an extension's class.
    if (!aliases && !isCore) return new (require("../apiextensions/customResource").CustomResource)(name, { status: undefined, ...object }, opts);

    const { status: _, ...inputs } = object;
    const shape: utilities.ResourceShape = { open: true, outputs: ["status"], aliases: aliases ?? [] };
    if (key === "v1/Secret") shape.secrets = ["data", "stringData"];
    const token = `kubernetes:${isCore ? "core/v1" : object.apiVersion}:${object.kind}`;
    return new OmittedResource(token, name, utilities.inputsFor(shape, inputs, opts), utilities.optionsFor(shape, opts));
}

/** Stands in for the class of a kind that this SDK was generated without. */
class OmittedResource extends pulumi.CustomResource {}

function declareObject(object: any, rules: Rules, inherited: pulumi.CustomResourceOptions | undefined): pulumi.Output<Resources>[] {
    if (Object.keys(object ?? {}).length === 0) return [];
    const opts = { ...inherited };
    for (const transform of rules.transformations ?? []) transform(object, opts);

    // The object may be a Secret, so no message quotes it.
    const { apiVersion, kind, metadata } = object;
    if (!apiVersion || !kind) throw new Error(`An object with the keys ${Object.keys(object).join(", ")} lacks its apiVersion or kind`);
    if (isList(object)) return (object.items ?? []).flatMap((item: unknown) => declareObject(item, rules, opts));
    if (!metadata?.name) throw new Error(`An object of the kind ${apiVersion}/${kind} lacks its metadata.name`);

    // A transformation may have set an Output as the name or the namespace.
    const prefix = rules.resourcePrefix === undefined ? "" : `${rules.resourcePrefix}-`;
    const name = pulumi.concat(prefix, ...(metadata.namespace ? [metadata.namespace, "/"] : []), metadata.name);
    return [name.apply((known) => ({ [`${apiVersion}/${kind}::${known}`]: construct(known, object, opts) }))];
}

/** @internal */
export function merged(parts: pulumi.Output<Resources>[]): pulumi.Output<Resources> {
    return pulumi.all(parts).apply((all): Resources => Object.assign({}, ...all));
}

/** @internal In a preview, a provider whose settings are still unknown answers with no objects. */
export function declareObjects(objects: Promise<any[] | undefined>, rules: Rules, opts?: pulumi.CustomResourceOptions): pulumi.Output<Resources> {
    const declared = objects.then((all) => merged((all ?? []).flatMap((object) => declareObject(object, rules, opts))));
    return pulumi.output(declared) as pulumi.Output<Resources>;
}
