import * as pulumi from "@pulumi/pulumi";

type Values = Record<string, unknown>;

const isMap = (value: unknown): value is Values => Boolean(value) && Object.getPrototypeOf(value) === Object.prototype;

const holdsNull = (value: unknown): boolean => value === null || ((Array.isArray(value) || isMap(value)) && Object.values(value).some(holdsNull));

function merge(earlier: Values, later: Values): Values {
    const merged = { ...earlier };
    for (const [key, value] of Object.entries(later)) {
        const before = merged[key];
        if (value !== undefined) merged[key] = isMap(before) && isMap(value) ? merge(before, value) : value;
    }
    return merged;
}

/** Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any. */
function splitNulls(values: Values): { plain: Values; nulls: Values } {
    const [plain, nulls]: [Values, Values] = [{}, {}];
    for (const [key, value] of Object.entries(values)) {
        if (!holdsNull(value)) plain[key] = value;
        else if (isMap(value)) ({ plain: plain[key], nulls: nulls[key] } = splitNulls(value));
        else nulls[key] = value;
    }
    return { plain, nulls };
}

/** @internal */
export function withChart(
    given: pulumi.Inputs,
    opts: pulumi.ResourceOptions | undefined,
    chart: string,
    repo: string,
    version: string,
    isRelease: boolean,
): pulumi.Inputs {
    if (opts?.id || opts?.urn) return given;
    const { extraValues, ...inputs } = given;
    const parts = pulumi.output<any>([inputs.values, extraValues]).apply(([typed, extra]: any) => splitNulls(merge(typed ?? {}, extra ?? {})));
    inputs.values = parts.plain;
    inputs.valueYamlFiles = pulumi
        .output<any>([inputs.valueYamlFiles, parts.nulls])
        .apply(([files = [], nulls]: any) => (holdsNull(nulls) ? [...files, new pulumi.asset.StringAsset(JSON.stringify(nulls))] : files));
    if (inputs.chart === undefined && repo) {
        inputs.repositoryOpts = pulumi.output<any>(inputs.repositoryOpts).apply((own: any) => merge({ repo }, own ?? {}));
    }
    return { ...inputs, chart: inputs.chart ?? chart, version: inputs.version ?? version, ...(isRelease && { allowNullValues: true }) };
}
