// What the programs of `convert` have in common.
import type { GeneratedFile, ProgramResource } from "../target.ts";
import { lowerFirst, pascalWords, shorten, typeStem } from "./identifiers.ts";
import { Scope } from "./scope.ts";

export interface ProgramVariable {
  readonly name: string;
  /** A later resource depends on this one. */
  readonly isUsed: boolean;
  /** The variables of the resources that this one depends on, with commas between them. */
  readonly dependsOn: string;
}

/** Gives each resource a variable. Its name ends in the resource's kind, so it is never a keyword. */
export function withVariables<Settings>(
  resources: readonly ProgramResource<Settings>[],
  respell: (camelCase: string) => string = (name) => name,
): (ProgramResource<Settings> & { variable: ProgramVariable })[] {
  const scope = new Scope();
  const used = new Set(resources.flatMap(({ dependsOn }) => dependsOn));
  const names = resources.map(({ name, resource }) => {
    const kind = typeStem(resource.path);
    return scope.claim(respell(shorten(lowerFirst(pascalWords(name)).replace(/^\d/, "n$&") + kind, 80)));
  });
  return resources.map((resource, index) => ({
    ...resource,
    variable: {
      name: names[index] ?? "",
      isUsed: used.has(index),
      dependsOn: resource.dependsOn.map((earlier) => names[earlier]).join(", "),
    },
  }));
}

export const pulumiProject = (runtime: string): GeneratedFile => ({
  path: "Pulumi.yaml",
  text: `name: manifests\nruntime: ${runtime}\n`,
});
