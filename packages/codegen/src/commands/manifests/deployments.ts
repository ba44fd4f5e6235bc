// What a Flux Kustomization or an Argo CD Application says of a folder of its repository.
import { type Document, type JsonObject, asObject, asText, leavesIn, valueAt } from "../../common/document.ts";
import type { Origin } from "../../common/origin.ts";

export interface Deployment {
  /** The folder, from the top of the repository. An ApplicationSet's is a glob. */
  readonly path: string;
  readonly controller: "flux" | "argo";
  /** Argo CD's settings for a folder without a kustomization. */
  readonly directory?: { readonly recurse?: unknown; readonly include?: unknown; readonly exclude?: unknown };
  /** The folders that Flux adds to the kustomization, from its folder. */
  readonly components?: readonly string[];
  /** That of the Flux Kustomization. */
  readonly origin?: Origin;
  /** The namespace that its objects go to. Flux's goes even for an object which names another. */
  readonly namespace: string | undefined;
  /** The settings by which the controller changes the objects in other ways. */
  readonly changes: readonly string[];
}

const FLUX_CHANGES = ["commonMetadata", "components", "images", "namePrefix", "nameSuffix", "patches"];

const isFluxKustomization = (value: unknown): boolean =>
  asObject(value)["kind"] === "Kustomization" &&
  String(asObject(value)["apiVersion"]).startsWith("kustomize.toolkit.fluxcd.io/");

export function deploymentsIn({ value, origin }: Document): Deployment[] {
  const { apiVersion, kind } = asObject(value);
  const spec = asObject(valueAt(value, "spec"));
  if (isFluxKustomization(value)) {
    const changes = FLUX_CHANGES.filter((key) => leavesIn(spec[key] ?? []).length > 0);
    return [
      {
        path: asText(spec["path"]) ?? ".",
        controller: "flux",
        components: leavesIn(spec["components"] ?? []).map(String),
        origin,
        namespace: asText(spec["targetNamespace"]),
        changes,
      },
    ];
  }
  if (!String(apiVersion).startsWith("argoproj.io/")) return [];
  if (kind === "Application") return ofApplication(spec);
  return kind === "ApplicationSet" ? ofApplicationSet(spec) : [];
}

function ofApplication(spec: JsonObject): Deployment[] {
  const namespace = asText(valueAt(spec, "destination", "namespace"));
  return [spec["source"], spec["sources"]].flat().flatMap((source): Deployment[] => {
    const [path, directory] = [asText(asObject(source)["path"]), asObject(asObject(source)["directory"])];
    const changes = ["kustomize", "plugin"].filter((key) => key in asObject(source));
    return path === undefined ? [] : [{ path, controller: "argo", directory, namespace, changes }];
  });
}

const PARAMETER = /\{\{.*?\}\}/g;

/** Its generators are not run. A parameter stands for any folder, and one that is the whole path for those that it lists. */
function ofApplicationSet(spec: JsonObject): Deployment[] {
  const listed = leavesIn(spec["generators"] ?? []).map(String);
  return ofApplication(asObject(valueAt(spec, "template", "spec"))).flatMap((one) => {
    const [glob, isNamespaceKnown] = [one.path.replace(PARAMETER, "*"), !one.namespace?.includes("{{")];
    const own = isNamespaceKnown
      ? one
      : { ...one, namespace: undefined, changes: [...one.changes, "an ApplicationSet's namespace"] };
    return (glob === "*" ? listed.filter(Boolean) : [glob]).map((path) => ({ ...own, path }));
  });
}

/** One Kustomization may switch this on for all the others by a patch, so it counts for the whole repository. */
export const substitutesVariables = ({ value }: Document): boolean =>
  isFluxKustomization(value) && /\bpostBuild\b/.test(JSON.stringify(valueAt(value, "spec") ?? {}));

/** What Flux fills in after it has built a kustomization. */
export const VARIABLE: RegExp = /(?<!\$)\$\{[A-Za-z_][^{}]*\}/;
