import * as pulumi from "@pulumi/pulumi";
// #region base SDK

declare const process: { env: Record<string, string | undefined> };

/** The first of these environment variables that is set and not empty. */
export function getEnv(...vars: string[]): string | undefined {
    return vars.map((name) => process.env[name]).find(Boolean);
}

/** Like getEnv, for the spellings of a boolean that the provider takes. */
export function getEnvBoolean(...vars: string[]): boolean | undefined {
    const text = getEnv(...vars) ?? "";
    if (/^(?:1|t|T|true|True|TRUE)$/.test(text)) return true;
    return /^(?:0|f|F|false|False|FALSE)$/.test(text) ? false : undefined;
}

/** Like getEnv, for a number. */
export function getEnvNumber(...vars: string[]): number | undefined {
    const value = Number.parseFloat(getEnv(...vars) ?? "");
    return Number.isNaN(value) ? undefined : value;
}

/** The version of the provider plugin that this SDK asks for. */
export function getVersion(): string {
    return "0.0.0";
}

/** @internal */
export function asJson(value: unknown): pulumi.Output<string> {
    return pulumi.output(value as any).apply((resolved: unknown) => JSON.stringify(resolved));
}
// #endregion

/** @internal */
export interface ResourceShape {
    inputs?: string[];
    required?: string[];
    constants?: [string, string][];
    outputs?: string[];
    secrets?: string[];
    aliases?: string[];
    /** Arguments other than `inputs` are sent too. */
    open?: boolean;
}

/** @internal */
export function inputsFor(shape: ResourceShape, args: any, opts: pulumi.ResourceOptions | undefined): pulumi.Inputs {
    // The runtime makes an output for each key, so every output has one here.
    const inputs: pulumi.Inputs = Object.fromEntries((shape.outputs ?? []).map((key) => [key, undefined]));
    if (opts?.id) return inputs;

    // A field may be named like something that every object inherits, such as `constructor`.
    const given = (key: string): unknown => (args?.[key] === (Object.prototype as any)[key] ? undefined : args?.[key]);
    const missing = shape.required?.find((key) => given(key) === undefined);
    if (missing !== undefined && !opts?.urn) throw new Error(`Missing required property '${missing}'`);
    for (const key of [...(shape.inputs ?? []), ...(shape.open ? Object.keys(args ?? {}) : [])]) inputs[key] = given(key);
    for (const key of shape.secrets ?? []) inputs[key] = inputs[key] ? pulumi.secret(inputs[key]) : undefined;
    for (const [key, value] of shape.constants ?? []) inputs[key] = value;
    return inputs;
}

/** @internal */
export function optionsFor<Options extends pulumi.ResourceOptions>(shape: ResourceShape, opts: Options | undefined): Options {
    const own: pulumi.CustomResourceOptions = {};
    if (shape.aliases) own.aliases = shape.aliases.map((type) => ({ type }));
    if (shape.secrets) own.additionalSecretOutputs = shape.secrets;
    return pulumi.mergeOptions(pulumi.mergeOptions({ version: getVersion() }, opts), own) as Options;
}

/** @internal */
export function defineLazily<Target extends object>(target: Target, loaders: Record<string, () => unknown>): Target {
    for (const [key, get] of Object.entries(loaders)) Object.defineProperty(target, key, { enumerable: true, configurable: true, get });
    return target;
}
