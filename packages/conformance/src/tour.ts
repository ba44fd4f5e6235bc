// What the tour program, which is written in each language, needs and must give.
import { fixture } from "./support/paths.ts";

export const TOUR_KINDS: readonly string[] = [
  "--include",
  "apps/v1/Deployment,core/v1/{Service,Secret,ConfigMap,Namespace},apiextensions.k8s.io/v1/*,node.k8s.io/v1/*",
];

export const TOUR_EXTENSION: Readonly<Record<string, string[]>> = { crds: [fixture("crds/planter.yaml")] };

export const TOUR_OUTPUTS: Readonly<Record<string, unknown>> = {
  image: "nginx",
  app: "web",
  numberPort: 8080,
  namedPort: "admin",
  password: "aHVzaC1odXNo",
  patched: "added",
  phase: "Active",
  preserves: true,
  reference: "",
  itemType: "string",
  species: "basil",
  afterStatus: "deployed",
};

/** Rewrites the lines of a program that a lean SDK wants written another way, as docs/lean.md says. */
export const asLeanProgram = (source: string): string =>
  source
    .replace("deployment.ToDeploymentOutput().Spec()", "deployment.Spec")
    .replace(/(\w+Args)\((\w+) = Output\.of\(("\w+")\)\)/, "$1.builder().$2($3).build()");

export const asLean = (sdks: Readonly<Record<string, readonly string[]>>): Record<string, string[]> =>
  Object.fromEntries(Object.entries(sdks).map(([name, args]) => [name, [...args, "--lean"]]));

/** The same for the program that reads back what the runtimes' own decoders lose. */
export const ROUND_TRIP_EXTENSION: Readonly<Record<string, string[]>> = {
  silos: [fixture("crds/silo.yaml"), fixture("crds/mill.yaml")],
};

export const ROUND_TRIP_OUTPUTS: Readonly<Record<string, string>> = {
  read: "1099511627776 1099511627777 1099511627778",
  nested: "red",
  top: "the farm",
};

/** The base SDK of the program with the client-side components. It lacks most of the kinds that their manifests have. */
export const MANIFESTS_KINDS: readonly string[] = ["--kube-version", "published", "--include", "core/v1/ConfigMap"];
