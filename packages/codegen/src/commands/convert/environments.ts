// A repository may define one object differently for each of several clusters. A Pulumi program can hold only one of them.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../common/collections.ts";
import { leavesIn } from "../../common/document.ts";
import { wholeFile } from "../../common/origin.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { VARIABLE } from "../manifests/deployments.ts";
import { identityOf, kindAndName } from "../manifests/identity.ts";
import { type KubernetesObject, metadataText } from "../manifests/objects.ts";
import { type Manifests, type Place, stepsOf } from "../manifests/read.ts";

function namespaceOf(object: KubernetesObject, { deployments: [deployment] }: Place): string | undefined {
  const own = metadataText(object, "namespace") || undefined;
  return deployment?.controller === "flux" ? (deployment.namespace ?? own) : (own ?? deployment?.namespace);
}

/** Where two applications differ on an object, the first folders in which their paths differ are environments. */
export function environmentsOf(
  objects: readonly KubernetesObject[],
  { placeOf, hasApplications }: Manifests,
): string[] {
  if (!hasApplications) return [];
  const isClusterWide = ({ kind }: KubernetesObject): boolean =>
    /^(?:Namespace|CustomResourceDefinition|Cluster[A-Z]\w*)$/.test(kind);
  const namesakes = groupBy(
    objects,
    (one) => kindAndName(identityOf(one)) + (isClusterWide(one) ? "" : (namespaceOf(one, placeOf(one.origin)) ?? "")),
  );
  const names = [...namesakes.values()].flatMap(([first, ...others]) => {
    if (!first || others.every(({ fields }) => isDeepStrictEqual(fields, first.fields))) return [];
    const paths = [first, ...others].map(({ origin }) => stepsOf(placeOf(origin)));
    const depth = paths[0]?.findIndex((step, index) => paths.some((path) => path[index] !== step)) ?? -1;
    return paths.flatMap((path) => path[depth] ?? []);
  });
  return [...new Set(names)].sort();
}

/** The objects of one environment, with those of every application that is in none. */
export function inEnvironment(
  objects: readonly KubernetesObject[],
  manifests: Manifests,
  chosen: string | undefined,
): readonly KubernetesObject[] {
  const all = environmentsOf(objects, manifests);
  if (chosen === undefined ? all.length > 1 : !all.includes(chosen))
    throw failure(
      "usage",
      all.length > 0
        ? `these manifests define some objects differently for each environment, so choose one with --environment: ${all.join(", ")}`
        : "these manifests define no object twice, so they have no environment to choose",
    );
  return objects.filter(({ origin }) => {
    const own = stepsOf(manifests.placeOf(origin)).filter((step) => all.includes(step));
    return chosen === undefined || own.length === 0 || own.includes(chosen);
  });
}

/** The object in the namespace that Flux or Argo CD would put it in. */
export function inItsNamespace(object: KubernetesObject, place: Place): KubernetesObject {
  const namespace = namespaceOf(object, place);
  if (namespace === (metadataText(object, "namespace") || undefined)) return object;
  return { ...object, fields: { ...object.fields, metadata: { ...(object.fields["metadata"] as object), namespace } } };
}

/** Under Pulumi, no controller is there to change the objects after they are built. */
export function reportControllerChanges(
  objects: readonly KubernetesObject[],
  { placeOf, hasVariables }: Manifests,
  isAccepted: boolean,
  reporter: Reporter,
): void {
  for (const [file, own] of groupBy(objects, ({ origin }) => origin.file)) {
    const { deployments } = placeOf(wholeFile(file));
    const changes = [
      ...new Set(deployments.flatMap((one) => one.changes)),
      ...(new Set(deployments.map(({ namespace }) => namespace)).size > 1
        ? ["a copy in each of several namespaces"]
        : []),
      ...(hasVariables && own.some(({ fields }) => leavesIn(fields).some((leaf) => VARIABLE.test(String(leaf))))
        ? ["postBuild's variables"]
        : []),
    ];
    if (changes.length === 0) continue;
    const message = `Flux or Argo CD changes these objects as it deploys them (${changes.join(", ")}), and the program does not`;
    if (isAccepted) reporter.report("changed-value", message, wholeFile(file));
    else
      reporter.report(
        "lossy-value",
        `${message}; convert what it renders, or use --runtime cdk8s, where the controller still does. --accept-loss goes on without that`,
        wholeFile(file),
      );
  }
}
