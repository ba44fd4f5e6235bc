import * as pulumi from "@pulumi/pulumi";

// Outputs stay where they are among the values, so that one secret or unknown value hides no other.

type Values = Record<string, unknown>;
type Path = readonly string[];

const isMap = (value: unknown): value is Values => Boolean(value) && Object.getPrototypeOf(value) === Object.prototype;

const isLater = (value: unknown): boolean => pulumi.Output.isInstance(value) || value instanceof Promise;

const holds = (value: unknown, isMeant: (one: unknown) => boolean): boolean =>
    Array.isArray(value) || isMap(value) ? Object.values(value).some((item) => holds(item, isMeant)) : isMeant(value);

const holdsNull = (value: unknown): boolean => holds(value, (one) => one === null);

function mapValues(values: Values, change: (value: unknown, key: string) => unknown): Values {
    const changed: Values = {};
    for (const [key, value] of Object.entries(values)) {
        const result = change(value, key);
        if (result !== undefined) changed[key] = result;
    }
    return changed;
}

function merge(earlier: unknown, later: unknown): unknown {
    if (isMap(earlier) && isMap(later)) return mapValues({ ...earlier, ...later }, (_, key) => merge(own(earlier, key), own(later, key)));
    const isUndecided = earlier !== undefined && (isLater(later) || (isLater(earlier) && isMap(later)));
    if (isUndecided) return pulumi.output<any>([earlier, later]).apply(([before, after]: any) => merge(before, after));
    return later === undefined ? earlier : later;
}

const own = (values: Values, key: string): unknown => (Object.prototype.hasOwnProperty.call(values, key) ? values[key] : undefined);

/** Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any. */
function part(value: unknown, wantsNulls: boolean): unknown {
    if (isMap(value) && holdsNull(value)) return mapValues(value, (item) => part(item, wantsNulls));
    return holdsNull(value) === wantsNulls ? value : undefined;
}

function eachScalar(value: unknown, path: Path, visit: (path: Path) => void): void {
    if (Array.isArray(value) || isMap(value)) for (const [key, item] of Object.entries(value)) eachScalar(item, [...path, key], visit);
    else if (value !== undefined && value !== null) visit(path);
}

/** The same value, once `check` has seen it if it is a secret. */
function checkedIfSecret(value: unknown, check: (known: unknown) => void): pulumi.Output<any> {
    const output = pulumi.output<any>(value);
    return output.apply(async (known: unknown) => {
        if (await pulumi.isSecret(output)) check(known);
        return known;
    });
}

function refuseExposed(path: Path): never {
    throw new Error(
        `${path.join(".")} is a secret, and the chart may render it outside a Secret, where a Chart leaves it in the state in clear; use a Release`,
    );
}

function guarded(value: unknown, path: Path, isConfined: (path: Path) => boolean): unknown {
    if (Array.isArray(value)) return value.map((item, index) => guarded(item, [...path, String(index)], isConfined));
    if (isMap(value)) return mapValues(value, (item, key) => guarded(item, [...path, key], isConfined));
    const check = (at: Path): unknown => isConfined(at) || refuseExposed(at);
    return isLater(value) ? checkedIfSecret(value, (known) => eachScalar(known, path, check)) : value;
}

/** Such a list travels in the values file, and only if all the values are one output does the provider keep it secret. */
const hasListOfNullAndOutput = (value: unknown): boolean =>
    Array.isArray(value) ? holdsNull(value) && holds(value, isLater) : isMap(value) && Object.values(value).some(hasListOfNullAndOutput);

function withoutNulls(value: unknown, path: Path): unknown {
    if (isMap(value)) return mapValues(value, (item, key) => withoutNulls(item, [...path, key]));
    if (!isLater(value) && !Array.isArray(value)) return value === null ? undefined : value;
    const refuse = (): never => {
        throw new Error(`${path.join(".")} is a secret that holds a list with a null; make only the list's own secrets secret`);
    };
    return checkedIfSecret(value, (known) => eachScalar(part(known, true), path, refuse)).apply((known: unknown) => part(known, false));
}

/** YAML does not take these characters as they are. */
const asYaml = (values: unknown): string =>
    JSON.stringify(values).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @internal */
export function withChart(
    given: pulumi.Inputs,
    opts: pulumi.ResourceOptions | undefined,
    chart: string,
    repo: string,
    version: string,
    isRelease: boolean,
    plainHttp: boolean,
    confined: string,
): pulumi.Inputs {
    if (opts?.id || opts?.urn) return given;
    const { extraValues, ...inputs } = given;
    const layers = [inputs.values ?? {}, extraValues];
    // `confined` matches the paths that the chart puts only into Secrets. A template among the values may put one elsewhere.
    const isConfined = (path: Path): boolean =>
        new RegExp(confined).test(path.map((key) => key.replace(/\./g, " ")).join(".")) &&
        !holds(layers, (one) => typeof one === "string" && one.includes(".Values") && one.includes(path[path.length - 1] ?? ""));
    const [typed, extra] = layers.map((one) => (isRelease ? one : guarded(one, ["values"], isConfined)));
    const values = merge(typed, extra);
    const [whole, isOneOutput] = [pulumi.output<any>(values), hasListOfNullAndOutput(values)];
    inputs.values = isOneOutput ? whole.apply((all: unknown) => part(all, false)) : withoutNulls(values, ["values"]);
    const files = isRelease ? inputs.valueYamlFiles : checkedIfSecret(inputs.valueYamlFiles, () => refuseExposed(["valueYamlFiles"]));
    inputs.valueYamlFiles = pulumi
        .output<any>([files, isOneOutput ? whole : pulumi.unsecret(whole)])
        .apply(([others = [], all]: any) => (holdsNull(all) ? [...others, new pulumi.asset.StringAsset(asYaml(part(all, true)))] : others));
    if (inputs.chart === undefined && repo) inputs.repositoryOpts = merge({ repo }, inputs.repositoryOpts);
    if (inputs.chart === undefined && plainHttp) inputs.plainHttp ??= true;
    return { ...inputs, chart: inputs.chart ?? chart, version: inputs.version ?? version };
}

/**
 * The values for a free-form field of a custom resource. They are one output, since Pulumi would send a secret that
 * turns out to be unset as a null.
 * @internal
 */
export function plainValues(values: unknown, extraValues: unknown): pulumi.Output<Values> {
    return pulumi.output<any>([values, extraValues]).apply(([typed, extra]: any) => merge(typed ?? {}, extra ?? {}) as Values);
}
