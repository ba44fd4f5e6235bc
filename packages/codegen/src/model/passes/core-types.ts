// Gives the fields of CRDs the types of Kubernetes that they embed copies of.
import { byId, lookUp, mapValues } from "../../common/collections.ts";
import { wildcard } from "../../common/wildcard.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Lock } from "../ir/lock.ts";
import type { CoreTypeMatch, ObjectType, Package, Resource } from "../ir/model.ts";
import { mapReferences, objectRef, reachable } from "../ir/types.ts";
import { CoreShapes } from "./core-shapes.ts";
import { type ModelSettings, coreSettingsOf } from "./settings.ts";
import { isInline } from "./shapes.ts";
import { configPath, matchKey } from "./unmatched.ts";

const nameOf = ({ path }: ObjectType): string => path.join(".");

export function useCoreTypes(
  pkg: Package,
  candidates: readonly ObjectType[],
  settings: ModelSettings,
  lock: Lock | undefined,
  matched: Set<string>,
  reporter: Reporter,
): Package {
  const { force = {}, forbid = [] } = coreSettingsOf(settings);
  const shapes = new CoreShapes(pkg.types, candidates);
  const inline = [...pkg.types.values()].filter(
    (type) => isInline(pkg, type) && !lookUp(pkg.modules, type.module).chart,
  );
  function matching(pattern: string, key: string): ObjectType[] {
    const matches = wildcard(pattern);
    const found = inline.filter((type) => matches(configPath(type)));
    if (found.length > 0) matched.add(matchKey(`coreTypes.${key}`, pattern));
    return found;
  }
  const forbidden = forbid.flatMap((pattern) => matching(pattern, "forbid"));
  const forced = new Map(
    Object.entries(force).flatMap(([pattern, name]) => {
      const core = candidates.find((type) => [nameOf(type), configPath(type)].includes(name));
      if (!core)
        reporter.report(
          "no-match",
          `"coreTypes.force" names the type "${name}", which the base lacks${didYouMean(name, candidates.map(nameOf))}`,
        );
      return matching(pattern, "force").flatMap((type) => (core ? [[type, core] as const] : []));
    }),
  );
  // A type around one that the config names must stay, or the config's choice would vanish with it.
  const named = [...forbidden, ...forced.keys()].map(({ id }) => `${id}/`);
  const staysOwn = ({ id }: ObjectType): boolean => named.some((inner) => inner.startsWith(`${id}/`));

  /** The lock chooses only between names: a match that it records must have the shape that the path has without it. */
  function byLock(type: ObjectType): ReturnType<CoreShapes["find"]> {
    const locked = pkg.types.get(lock?.coreTypes?.get(type.id) ?? "");
    // A path that has a type of its own keeps it, since programs name that.
    if (!locked) return lock?.types.has(type.id) ? undefined : shapes.find(type);
    const found = shapes.find(type);
    return shapes.isSameShape(locked, found?.core ?? type) ? { core: locked, reason: "lock" } : found;
  }

  function choose(type: ObjectType): ReturnType<CoreShapes["find"]> {
    const core = forced.get(type);
    if (!core) return staysOwn(type) ? undefined : byLock(type);
    const reason = shapes.whyUnsafe(type, core);
    if (reason) {
      const message = `${configPath(type)} is forced to be ${nameOf(core)}, which can't express all of it: ${reason}`;
      reporter.report("core-type", message, type.origin);
    }
    return { core, reason: "config" };
  }

  const matches = new Map<string, CoreTypeMatch>();
  const isCandidate = new Set(inline);
  const below = (owner: ObjectType | Resource): Set<string> => reachable({ types: new Map() }, owner.properties);
  const reached = new Set(pkg.resources.flatMap((resource) => [...below(resource)]));
  // A Set visits what is added while it is iterated.
  for (const id of reached) {
    const type = pkg.types.get(id);
    const found = type && isCandidate.has(type) ? choose(type) : undefined;
    if (type && found) matches.set(id, { id, path: configPath(type), type: found.core.id, reason: found.reason });
    else if (type) for (const inner of below(type)) reached.add(inner);
  }

  const redirect = <T extends ObjectType | Resource>(owner: T): T => ({
    ...owner,
    properties: owner.properties.map((property) => ({
      ...property,
      type: mapReferences(property.type, (ref) =>
        ref.kind === "object" ? objectRef(matches.get(ref.id)?.type ?? ref.id) : ref,
      ),
    })),
  });
  return {
    ...pkg,
    types: mapValues(pkg.types, redirect),
    resources: pkg.resources.map(redirect),
    coreTypes: [...matches.values()].sort(byId),
  };
}

export const reportOf = ({ coreTypes = [] }: Package): Omit<CoreTypeMatch, "id">[] =>
  coreTypes.map(({ path, type, reason }) => ({ path, type: type.replace(":", "/"), reason }));
