import * as pulumi from "@pulumi/pulumi";
import { declareObjects } from "../../yaml/objects";
import { CollectionComponentResource, getChildOpts, objectsFrom, prefixed, setChildren, transformationsOf } from "../../yaml/yaml";

/** The provider reads a chart's settings under names in snake case. The keys of `values` stay as they are. */
function inSnakeCase(settings: object): object {
    const nameOf = (key: string): string => (key === "untardir" ? "untar_dir" : key.replace(/(?<=[a-z])(?=[A-Z])|(?=[A-Z][a-z])/g, "_").toLowerCase());
    const given = Object.entries(settings).filter(([key, value]) => value && key !== "transformations");
    return Object.fromEntries(given.map(([key, value]) => [nameOf(key), key === "fetchOpts" ? inSnakeCase(value) : value]));
}

/** Renders a Helm chart, and manages each of its objects. Unlike `helm.v4.Chart`, it declares them in the program, and so takes transformations. */
export class Chart extends CollectionComponentResource {
    /** @internal */
    public static readonly __pulumiType = "kubernetes:helm.sh/v3:Chart";

    /** Tests for this class, even across copies of the SDK. */
    public static override isInstance(obj: any): obj is Chart {
        return obj?.__pulumiType === Chart.__pulumiType;
    }

    constructor(releaseName: string, config: ChartOpts | LocalChartOpts, opts?: pulumi.ComponentResourceOptions) {
        const aliases = [{ type: "kubernetes:helm.sh/v2:Chart" }, ...(opts?.aliases ?? [])];
        super(Chart.__pulumiType, prefixed(releaseName, config), config, { ...opts, aliases });
        const resolved = pulumi.output(config);
        void (resolved as any).isKnown.then((isKnown: boolean) => {
            if (!isKnown) void pulumi.log.info("Some of the chart's settings are not known yet, so the preview lacks its objects.", this);
        });
        setChildren(
            this,
            resolved.apply((known: any) => this.parseChart(known, prefixed(releaseName, config), opts)),
        );
    }

    /** Renders the chart and declares its objects. `config` holds no Output. */
    parseChart(
        config: ChartOpts | LocalChartOpts,
        releaseName: string,
        opts?: pulumi.ComponentResourceOptions,
    ): pulumi.Output<{ [key: string]: pulumi.CustomResource }> {
        const childOpts = getChildOpts(this, opts);
        const jsonOpts = JSON.stringify(inSnakeCase({ ...config, releaseName }));
        const transformations = transformationsOf(config);
        return declareObjects(objectsFrom("kubernetes:helm:template", { jsonOpts }, childOpts), { ...config, transformations }, childOpts);
    }
}

interface BaseChartOpts {
    /** What the templates find in `Capabilities.APIVersions`. */
    apiVersions?: pulumi.Input<pulumi.Input<string>[]>;
    /** Keep the objects of the chart's test hooks. */
    includeTestHookResources?: boolean;
    /** Leave the chart's `crds` folder out. */
    skipCRDRendering?: boolean;
    /** The release's namespace. */
    namespace?: pulumi.Input<string>;
    /** What the templates find in `Capabilities.KubeVersion`. */
    kubeVersion?: pulumi.Input<string>;
    /** Values for the chart. */
    values?: pulumi.Inputs;
    /** Each may change an object and its options before it is declared. */
    transformations?: ((o: any, opts: pulumi.CustomResourceOptions) => void)[];
    /** A prefix for the release's name, and for the Pulumi names of the component and its children. */
    resourcePrefix?: string;
    /** Do not wait for the objects to become ready. */
    skipAwait?: pulumi.Input<boolean>;
}

/** The arguments of a chart that is downloaded. */
export interface ChartOpts extends BaseChartOpts {
    /** The name under which Helm knows the repository. `fetchOpts.repo` takes a URL. */
    repo?: pulumi.Input<string>;
    /** The chart's name or URL. */
    chart: pulumi.Input<string>;
    /** The chart's version. The default is the latest. */
    version?: pulumi.Input<string>;
    /** How to download the chart. */
    fetchOpts?: pulumi.Input<FetchOpts>;
}

/** The arguments of a chart on disk. */
export interface LocalChartOpts extends BaseChartOpts {
    /** The folder that holds Chart.yaml. */
    path: string;
}

/** How to download a chart. These are the flags of `helm pull`. */
export interface FetchOpts {
    /** The chart's version. */
    version?: pulumi.Input<string>;
    /** The certificate authority that the repository's certificate must come from. */
    caFile?: pulumi.Input<string>;
    /** The client certificate. */
    certFile?: pulumi.Input<string>;
    /** The key of the client certificate. */
    keyFile?: pulumi.Input<string>;
    /** The folder to download to. */
    destination?: pulumi.Input<string>;
    /** The public keys that verify uses. */
    keyring?: pulumi.Input<string>;
    /** The password for basic authentication. */
    password?: pulumi.Input<string>;
    /** The repository's URL. */
    repo?: pulumi.Input<string>;
    /** The folder to unpack to. */
    untardir?: pulumi.Input<string>;
    /** The user name for basic authentication. */
    username?: pulumi.Input<string>;
    /** Helm's home folder. */
    home?: pulumi.Input<string>;
    /** Consider pre-release versions when no version is given. */
    devel?: pulumi.Input<boolean>;
    /** Download the provenance file too. */
    prov?: pulumi.Input<boolean>;
    /** Unpack the chart. */
    untar?: pulumi.Input<boolean>;
    /** Check the chart's signature. */
    verify?: pulumi.Input<boolean>;
}
