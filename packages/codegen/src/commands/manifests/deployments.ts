// What a Flux Kustomization or an Argo CD Application says of a folder of its repository.
import { type Document, asObject, asText, valueAt } from "../../common/document.ts";

export interface Deployment {
  /** The folder, from the top of the repository. */
  readonly path: string;
  /** The namespace that its objects go to. */
  readonly namespace: string | undefined;
  /** That goes even for an object which names another. */
  readonly overridesNamespace: boolean;
  /** The settings by which the controller changes the objects in other ways. */
  readonly changes: readonly string[];
}

const FLUX_CHANGES = ["commonMetadata", "components", "images", "namePrefix", "nameSuffix", "patches"];

const isFluxKustomization = (value: unknown): boolean =>
  asObject(value)["kind"] === "Kustomization" &&
  String(asObject(value)["apiVersion"]).startsWith("kustomize.toolkit.fluxcd.io/");

export function deploymentsIn({ value }: Document): Deployment[] {
  const { apiVersion, kind } = asObject(value);
  const spec = asObject(valueAt(value, "spec"));
  if (isFluxKustomization(value)) {
    const changes = FLUX_CHANGES.filter((key) => key in spec);
    return [
      {
        path: asText(spec["path"]) ?? ".",
        namespace: asText(spec["targetNamespace"]),
        overridesNamespace: true,
        changes,
      },
    ];
  }
  if (kind !== "Application" || !String(apiVersion).startsWith("argoproj.io/")) return [];
  const namespace = asText(valueAt(spec, "destination", "namespace"));
  return [spec["source"], spec["sources"]].flat().flatMap((source) => {
    const path = asText(asObject(source)["path"]);
    const changes = ["kustomize", "plugin"].filter((key) => key in asObject(source));
    return path === undefined ? [] : { path, namespace, overridesNamespace: false, changes };
  });
}

/** One Kustomization may switch this on for all the others by a patch, so it counts for the whole repository. */
export const substitutesVariables = ({ value }: Document): boolean =>
  isFluxKustomization(value) && /\bpostBuild\b/.test(JSON.stringify(valueAt(value, "spec") ?? {}));

/** What Flux fills in after it has built a kustomization. */
export const VARIABLE: RegExp = /(?<!\$)\$\{[A-Za-z_][^{}]*\}/;
