import type * as pulumi from "@pulumi/pulumi";
import { declareObjects } from "../yaml/objects";
import { CollectionComponentResource, getChildOpts, objectsFrom, prefixed, setChildren } from "../yaml/yaml";

/** Manages the objects that a kustomization builds. Unlike `kustomize.v2.Directory`, it declares them in the program, and so takes transformations. */
export class Directory extends CollectionComponentResource {
    constructor(name: string, config: DirectoryOpts, opts?: pulumi.ComponentResourceOptions) {
        super("kubernetes:kustomize:Directory", prefixed(name, config), config, opts);
        const childOpts = getChildOpts(this, opts);
        const objects = objectsFrom("kubernetes:kustomize:directory", { directory: config.directory }, childOpts);
        setChildren(this, declareObjects(objects, config, childOpts));
    }
}

interface DirectoryOpts {
    /** The folder or git URL that holds kustomization.yaml. */
    directory: string;
    /** A prefix for the Pulumi names of the component and its children. */
    resourcePrefix?: string;
    /** Each may change an object and its options before it is declared. */
    transformations?: ((o: any, opts: pulumi.CustomResourceOptions) => void)[];
}
