import { groupBy, lookUp } from "../../../common/collections.ts";
import { PLUGIN, formerTokens } from "../../../kubernetes/pulumi/conventions.ts";
import type { Package, Resource } from "../../../model/ir/model.ts";

export const addTokens = (pkg: Package): Package => ({
  ...pkg,
  resources: pkg.resources.map((one) => ({ ...one, token: `${PLUGIN.name}:${one.module}:${one.apiKind?.kind}` })),
});

/**
 * Lets a stack move an object to another version without replacing it. Built-in kinds have moved between groups,
 * so they alias across all of them; a custom kind stays within its own. `extensions` names the packages
 * under whose tokens a stack may know the custom kinds.
 */
export function addAliases(pkg: Package, extensions: readonly string[]): Package {
  const familyOf = (resource: Resource): string => {
    const { builtIn, group } = lookUp(pkg.modules, resource.module);
    return builtIn ? `${resource.apiKind?.kind}` : `${group}/${resource.apiKind?.kind}`;
  };
  const families = groupBy(
    pkg.resources.filter(({ role }) => role === "object"),
    familyOf,
  );
  const resources = pkg.resources.map((resource) => {
    const family = familyOf(resource);
    const versions = resource.role === "object" ? lookUp(families, family).map(({ token }) => token) : [];
    const tokens = new Set([...versions, ...formerTokens(resource, family)]);
    if (!lookUp(pkg.modules, resource.module).builtIn) {
      for (const token of [resource.token, ...versions])
        for (const name of extensions) tokens.add(name + token.slice(token.indexOf(":")));
    }
    tokens.delete(resource.token);
    return { ...resource, aliases: [...tokens].sort() };
  });
  return { ...pkg, resources };
}
