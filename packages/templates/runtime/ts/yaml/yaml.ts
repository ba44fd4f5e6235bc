import * as pulumi from "@pulumi/pulumi";
import * as utilities from "../utilities";
import type { Kinds } from "./kinds";
import { type Resources, type Rules, declareObjects, merged } from "./objects";

declare const require: (path: string) => any;
declare const fetch: (url: string) => Promise<{ ok: boolean; status: number; text(): Promise<string> }>;

/** A component whose children are the objects of some manifests. */
export abstract class CollectionComponentResource extends pulumi.ComponentResource {
    /** The children, by `apiVersion/kind::namespace/name`. */
    declare resources: pulumi.Output<{ [key: string]: pulumi.CustomResource }>;
    /** The children, for `dependsOn`. */
    declare ready: pulumi.Output<pulumi.CustomResource[]>;

    protected constructor(resourceType: string, name: string, config: any, opts?: pulumi.ComponentResourceOptions) {
        super(resourceType, name, config, opts);
    }

    /** Finds a child. Give the namespace only if its manifest has one. A resource prefix goes before the first of the two. */
    getResource<Kind extends keyof Kinds>(groupVersionKind: Kind, name: string): pulumi.Output<Kinds[Kind]>;
    getResource<Kind extends keyof Kinds>(groupVersionKind: Kind, namespace: string, name: string): pulumi.Output<Kinds[Kind]>;
    getResource(groupVersionKind: string, ...id: (string | undefined)[]): pulumi.Output<any> {
        return find(this, groupVersionKind, id);
    }

    /** Finds a child as getResource does, and reads one of its outputs. */
    getResourceProperty<Kind extends keyof Kinds, Key extends keyof Kinds[Kind]>(groupVersionKind: Kind, name: string, property: Key): Kinds[Kind][Key];
    getResourceProperty<Kind extends keyof Kinds, Key extends keyof Kinds[Kind]>(
        groupVersionKind: Kind,
        namespace: string,
        name: string,
        property: Key,
    ): Kinds[Kind][Key];
    getResourceProperty(groupVersionKind: string, ...path: any[]): any {
        const property = path.pop();
        return find(this, groupVersionKind, path).apply((resource) => resource[property]);
    }

    /** Like getResource, for a kind that this SDK lacks. `T` may be the class from an extension, whose outputs the child has. */
    getCustomResource<T extends pulumi.CustomResource>(groupVersionKind: string, name: string): pulumi.Output<T>;
    getCustomResource<T extends pulumi.CustomResource>(groupVersionKind: string, namespace: string, name: string): pulumi.Output<T>;
    getCustomResource(groupVersionKind: string, ...id: (string | undefined)[]): pulumi.Output<any> {
        return find(this, groupVersionKind, id);
    }
}

function find(component: CollectionComponentResource, groupVersionKind: string, id: (string | undefined)[]): pulumi.Output<any> {
    const key = `${groupVersionKind}::${id.filter((part) => part !== undefined).join("/")}`;
    return component.resources.apply((resources): any => resources[key]);
}

/** @internal */
export function setChildren(component: CollectionComponentResource, resources: pulumi.Output<Resources>): void {
    component.resources = resources;
    component.ready = resources.apply((all) => Object.values(all));
}

/** @internal */
export function prefixed(name: string, config: { resourcePrefix?: string } | undefined): string {
    return config?.resourcePrefix === undefined ? name : `${config.resourcePrefix}-${name}`;
}

/** @internal Calls a function of the provider that answers with objects. */
export async function objectsFrom(token: string, args: pulumi.Inputs, opts: pulumi.CustomResourceOptions | undefined): Promise<any[] | undefined> {
    const { result } = await pulumi.runtime.invoke(token, args, getInvokeOpts(opts));
    if (result === undefined && pulumi.runtime.isDryRun())
        void pulumi.log.info("The provider's settings are not known yet, so the preview lacks this component's objects.", opts?.parent);
    return result;
}

/** The options of a component's children. They inherit the others through their parent. */
export function getChildOpts(parent: pulumi.Resource, opts?: pulumi.ComponentResourceOptions): pulumi.CustomResourceOptions {
    const inherited: pulumi.CustomResourceOptions = { parent };
    if (opts?.version) inherited.version = opts.version;
    if (opts?.pluginDownloadURL) inherited.pluginDownloadURL = opts.pluginDownloadURL;
    return inherited;
}

/** The options that send a call to the provider of a resource with these options. */
export function getInvokeOpts(opts?: pulumi.CustomResourceOptions): pulumi.InvokeOptions {
    const { parent, provider, pluginDownloadURL, version = utilities.getVersion() } = opts ?? {};
    return { parent, provider, pluginDownloadURL, version, async: true } as pulumi.InvokeOptions;
}

/** A transformation that tells the provider not to wait for the object to become ready. */
export function skipAwait(o: any, _opts: pulumi.ComponentResourceOptions): void {
    o.metadata ??= {};
    o.metadata.annotations ??= {};
    o.metadata.annotations["pulumi.com/skipAwait"] = "true";
}

/** @internal */
export function transformationsOf(config: (Rules & { skipAwait?: unknown }) | undefined): NonNullable<ConfigFileOpts["transformations"]> {
    return [...(config?.transformations ?? []), ...(config?.skipAwait ? [skipAwait] : [])];
}

/** A stack records a component's arguments. There, the published SDK counts skipAwait among the given transformations. */
const recorded = (config: ConfigFileOpts | undefined): unknown =>
    config?.transformations ? { ...config, transformations: transformationsOf(config) } : config;

const isUrl = (file: string): boolean => /^https?:\/\//.test(file);

async function download(url: string): Promise<string> {
    const response = await fetch(url);
    // A URL's path or query may hold a token.
    if (!response.ok) throw new Error(`${url.split("/")[2]} answered the request for a manifest with the status ${response.status}`);
    return response.text();
}

const decode = (text: string, opts: pulumi.CustomResourceOptions | undefined): Promise<any[] | undefined> =>
    objectsFrom("kubernetes:yaml:decode", { text }, opts);

/** Declares the objects of some manifests, with no component around them. */
export function parse(config: ConfigGroupOpts, opts?: pulumi.CustomResourceOptions): pulumi.Output<{ [key: string]: pulumi.CustomResource }> {
    const rules = { transformations: transformationsOf(config), resourcePrefix: config.resourcePrefix };
    // A file's path is its component's name, so it keeps the spelling that the published SDK's library gives it.
    const files = [config.files ?? []]
        .flat()
        .flatMap((pattern): string[] => (isUrl(pattern) ? [pattern] : require("glob").sync(pattern, { dotRelative: true })));
    return merged([
        ...files.map((file) => new ConfigFile(file, { file, ...rules } as ConfigFileOpts, opts).resources),
        ...[config.yaml ?? []].flat().map((text) => declareObjects(decode(text, opts), rules, opts)),
        declareObjects(Promise.resolve([config.objs].flat()), rules, opts),
    ]);
}

/** Manages the objects of several manifests. Unlike `yaml.v2.ConfigGroup`, it declares them in the program, and so takes transformations. */
export class ConfigGroup extends CollectionComponentResource {
    constructor(name: string, config: ConfigGroupOpts, opts?: pulumi.ComponentResourceOptions) {
        super("kubernetes:yaml:ConfigGroup", name, recorded(config), opts);
        setChildren(this, parse(config, getChildOpts(this, opts)));
    }
}

/** Manages the objects of one manifest file. Unlike `yaml.v2.ConfigFile`, it declares them in the program, and so takes transformations. */
export class ConfigFile extends CollectionComponentResource {
    constructor(name: string, config?: ConfigFileOpts, opts?: pulumi.ComponentResourceOptions) {
        super("kubernetes:yaml:ConfigFile", prefixed(name, config), recorded(config), opts);
        const file = config?.file || prefixed(name, config);
        const text: Promise<string> = isUrl(file) ? download(file) : Promise.resolve(require("fs").readFileSync(file, "utf8"));
        const childOpts = getChildOpts(this, opts);
        const rules = { transformations: transformationsOf(config), resourcePrefix: config?.resourcePrefix || undefined };
        setChildren(
            this,
            declareObjects(
                text.then((read) => decode(read, childOpts)),
                rules,
                childOpts,
            ),
        );
    }
}

/** The arguments of ConfigGroup. */
export interface ConfigGroupOpts {
    /** Paths, globs or URLs of manifests. */
    files?: string[] | string;
    /** Manifests, as YAML text. */
    yaml?: string[] | string;
    /** Objects, as data. */
    objs?: any[] | any;
    /** Each may change an object and its options before it is declared. */
    transformations?: ((o: any, opts: pulumi.CustomResourceOptions) => void)[];
    /** A prefix for the Pulumi names of the children. */
    resourcePrefix?: string;
    /** Do not wait for the objects to become ready. */
    skipAwait?: boolean;
}

/** The arguments of ConfigFile. */
export interface ConfigFileOpts {
    /** The manifest's path or URL. The default is the component's name. */
    file?: string;
    /** Each may change an object and its options before it is declared. */
    transformations?: ((o: any, opts: pulumi.CustomResourceOptions) => void)[];
    /** A prefix for the Pulumi names of the component and its children. */
    resourcePrefix?: string;
    /** Do not wait for the objects to become ready. */
    skipAwait?: boolean;
}

/** Objects, with what to apply to them. */
export interface ConfigOpts {
    objs: Promise<any[]>;
    transformations?: ((o: any, opts: pulumi.CustomResourceOptions) => void)[];
    resourcePrefix?: string;
}
