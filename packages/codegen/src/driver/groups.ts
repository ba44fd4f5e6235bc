// An API group that only CRDs define is compiled on its own. Its types are many before they are shared, so only one
// group's are held at a time, and `--watch` compiles again only the group that changed.
import { compareText, groupBy, indexById, mapValues } from "../common/collections.ts";
import type { Recording, Reporter } from "../diagnostics/reporter.ts";
import type { Lock } from "../model/ir/lock.ts";
import type { Fragment, ObjectType, Package, TypeId } from "../model/ir/model.ts";
import { LIST_META, OBJECT_META, reachable } from "../model/ir/types.ts";
import { lowerCrds } from "../model/lowering/crd.ts";
import { joinParts, lockByGroup, partOf } from "../model/passes/parts.ts";
import type { Lowered } from "./outline.ts";
import { fingerprintOf, identityOf } from "./run/memo.ts";
import type { Fingerprints } from "./run/memory.ts";
import type { Run } from "./run/run.ts";
import { type LoadSettings, withoutInputs } from "./settings.ts";

export interface Compiled {
  readonly pkg: Package;
  /** The same before types were shared or derived, so that each path has its own docs. Set if it was wished for. */
  readonly unshared: Package | undefined;
  /** Under `--watch`: a hash of each module whose group was compiled on its own. */
  readonly fingerprints: Fingerprints;
}

interface Refinement {
  /** The part's types that other parts refer to. */
  readonly roots: readonly TypeId[];
  readonly lock: Lock | undefined;
  /** Receives each path or pattern of the config that names something in the part. */
  readonly matched: Set<string>;
}

type Refined = Pick<Compiled, "pkg" | "unshared">;

export type Refine = (part: Package, refinement: Refinement) => Refined;

interface Steps {
  readonly declare: (fragments: readonly Fragment[]) => Package;
  readonly refine: Refine;
  /** Where those two report. */
  readonly reporter: Reporter;
}

interface Outlined extends Lowered {
  readonly outline: Package;
  /** The core types that a group may come to use. */
  readonly candidates: readonly ObjectType[] | undefined;
  readonly lock: Lock | undefined;
  readonly keepsUnshared: boolean;
}

interface CompiledGroup extends Refined {
  /** The types of Kubernetes that it refers to. */
  readonly borrowed: readonly TypeId[];
  readonly matched: ReadonlySet<string>;
}

interface RememberedGroup extends CompiledGroup {
  readonly fingerprints: Fingerprints;
  readonly ofLowering: Recording;
  readonly ofPasses: Recording;
}

/** Lowers and refines each separate group, then refines the rest of the outline, and joins them all. */
export async function refineByGroup(
  outlined: Outlined,
  steps: Steps,
  settings: LoadSettings,
  { reporter, memory }: Run,
): Promise<Compiled & { readonly matched: ReadonlySet<string> }> {
  const { outline, groups, lock } = outlined;
  const compileGroup = groupCompiler(outlined, steps);
  const lockOf = lock && lockByGroup(lock);
  const common = memory && commonFingerprint(outlined, settings);
  const compiled: RememberedGroup[] = [];
  for (const [group, documents] of [...groups].sort(([a], [b]) => compareText(a, b))) {
    const ownLock = lockOf?.(group);
    const fingerprint = common && fingerprintOf(common, documents.map(identityOf), ownLock);
    // After an error, the groups are only checked, which reports less.
    let result = fingerprint && !reporter.hasErrors ? memory?.built.get<RememberedGroup>(fingerprint) : undefined;
    if (result && reporter.canReplay(result.ofLowering)) {
      reporter.replay(result.ofLowering);
      steps.reporter.replay(result.ofPasses);
    } else {
      const [ofLowering, ofPasses] = [reporter.startRecording(), steps.reporter.startRecording()];
      const fragment = lowerCrds(documents, reporter, outlined.reading);
      if (reporter.hasErrors) continue;
      const fresh = compileGroup(group, fragment, ownLock);
      const fingerprints = common ? fingerprintsOfModules(fresh.pkg, common) : new Map();
      result = { ...fresh, fingerprints, ofLowering: ofLowering(), ofPasses: ofPasses() };
    }
    if (fingerprint && !steps.reporter.hasErrors) memory?.built.set(fingerprint, result);
    compiled.push(result);
  }
  await reporter.throwIfErrors();

  const matched = new Set(compiled.flatMap((group) => [...group.matched]));
  const roots = compiled.flatMap(({ borrowed }) => borrowed);
  const rest = steps.refine(
    partOf(outline, (group) => !groups.has(group)),
    { roots, lock, matched },
  );
  return {
    pkg: joinParts(
      rest.pkg,
      compiled.map(({ pkg }) => pkg),
    ),
    unshared:
      rest.unshared &&
      joinParts(
        rest.unshared,
        compiled.flatMap(({ unshared }) => unshared ?? []),
      ),
    fingerprints: new Map(compiled.flatMap(({ fingerprints }) => [...fingerprints])),
    matched,
  };
}

/** Returns the function that gives a group's part of the outline its real types. */
function groupCompiler(
  { outline, candidates = [] }: Outlined,
  { declare, refine }: Steps,
): (group: string, fragment: Fragment, lock: Lock | undefined) => CompiledGroup {
  const chosen = new Set(outline.resources.map(({ id }) => id));
  const offered = reachable(outline, [], [OBJECT_META, LIST_META, ...candidates.map(({ id }) => id)]);
  const offeredOf = <T>(all: ReadonlyMap<string, T>): T[] => [...offered].flatMap((id) => all.get(id) ?? []);
  const [offeredTypes, offeredEnums] = [offeredOf(outline.types), offeredOf(outline.enums)];
  return (group, fragment, lock) => {
    const own = declare([fragment]);
    const whole: Package = {
      ...outline,
      resources: own.resources.filter(({ id }) => chosen.has(id)),
      omitted: own.resources.filter(({ id }) => !chosen.has(id)),
      types: indexById([...own.types.values(), ...offeredTypes]),
      enums: indexById([...own.enums.values(), ...offeredEnums]),
    };
    const matched = new Set<string>();
    const refined = refine(whole, { roots: [], lock, matched });
    const ownPart = (pkg: Package): Package => ({ ...partOf(pkg, (other) => other === group), omitted: whole.omitted });
    const pkg = ownPart(refined.pkg);
    const used = reachable(
      pkg,
      [...pkg.resources, ...pkg.types.values()].flatMap(({ properties }) => properties),
    );
    const borrowed = [...used].filter((id) => offered.has(id));
    return { pkg, unshared: refined.unshared && ownPart(refined.unshared), borrowed, matched };
  };
}

/** A hash of everything outside an API group that affects it. A pattern's meaning depends on the kinds that exist, so its result counts. */
function commonFingerprint({ others, outline, keepsUnshared }: Outlined, settings: LoadSettings): string {
  const { conventions, modules, omitted } = outline;
  return fingerprintOf(others.map(identityOf), withoutInputs(settings), keepsUnshared, [
    conventions,
    modules,
    omitted.map(({ id }) => id),
  ]);
}

/** No version of a group refers to another's types, so a change to one leaves the others' fingerprints as they are. */
function fingerprintsOfModules({ modules, resources, types, enums }: Package, common: string): Fingerprints {
  const declarations = groupBy([...resources, ...types.values(), ...enums.values()], ({ module }) => module);
  return mapValues(modules, (module) => fingerprintOf(common, module, declarations.get(module.id)));
}
