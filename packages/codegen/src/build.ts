// From the schema IR to the SDK IR: lowers Kubernetes schemas, and runs the passes over them.
import type { Recording, Reporter } from "./diagnostics/reporter.ts";
import { readOpenApi } from "./frontends/openapi.ts";
import { outlineOf, unpackCrd } from "./frontends/packed-crd.ts";
import { compareText, groupBy, mapValues } from "./ir/collections.ts";
import type { Fragment, Package } from "./ir/model.ts";
import type { SchemaDocument, Schemas } from "./ir/schema.ts";
import { lowerCharts } from "./lowering/chart.ts";
import { lowerCrds } from "./lowering/crd.ts";
import { lowerOpenApi } from "./lowering/openapi.ts";
import { type CompiledGroup, groupCompiler, groupsIn, joinParts, lockByGroup, partOf } from "./passes/groups.ts";
import {
  type PassContext,
  coreCandidates,
  finishPackage,
  keepsAllTypes,
  outlinePackage,
  refine,
} from "./passes/index.ts";
import { readBuiltInMetadata } from "./sources/built-in.ts";
import { type Memo, fingerprintOf, identityOf } from "./watch/memo.ts";
import type { Fingerprints } from "./watch/memory.ts";

/** For a package that was built with a memo: the fingerprint of each module whose group was compiled on its own. */
export const contentFingerprints: WeakMap<Package, Fingerprints> = new WeakMap();

interface RememberedGroup extends CompiledGroup {
  readonly fingerprints: Fingerprints;
  readonly ofLowering: Recording;
  readonly ofPasses: Recording;
}

const groupOfCrd = ({ kinds }: SchemaDocument): string => kinds[0]?.group ?? "";

/** The built-in object metadata fills in for inputs that do not define it themselves. */
function lowerOthers({ openapi, charts }: Schemas, reporter: Reporter): [before: Fragment[], after: Fragment[]] {
  const [given, values] = [lowerOpenApi(openapi, reporter), lowerCharts(charts, reporter)];
  const declared = new Set(given.flatMap(({ types }) => types.map(({ id }) => id)));
  const standard = lowerOpenApi([readOpenApi(readBuiltInMetadata(), reporter)], reporter).map((fragment) => ({
    ...fragment,
    types: fragment.types.filter(({ id }) => !declared.has(id)),
  }));
  return [[...standard, ...given], values];
}

/** Throws a `CodegenError` if an input is wrong. What the passes find is left with the reporter. */
export async function buildKubernetesPackage(schemas: Schemas, context: PassContext, memo?: Memo): Promise<Package> {
  const { reporter, lock } = context;
  const [before, after] = lowerOthers(schemas, reporter);
  const mergedGroups = groupsIn([...before, ...after]);
  const merged = schemas.crd.filter((crd) => mergedGroups.has(groupOfCrd(crd)));
  const separate = schemas.crd.filter((crd) => !mergedGroups.has(groupOfCrd(crd)));
  const groups = groupBy(separate, groupOfCrd);
  const crds = [lowerCrds(merged.map(unpackCrd), reporter), lowerCrds(separate.map(outlineOf), reporter.fork())];
  if (reporter.hasErrors) {
    for (const documents of groups.values()) lowerCrds(documents.map(unpackCrd), reporter);
    await reporter.throwIfErrors();
  }

  // What the passes find counts only if no input is wrong, and an input's fault may show only in the last group.
  const passes = { ...context, reporter: reporter.fork() };
  const outline = outlinePackage([...before, ...crds, ...after], passes);
  const refinement = { candidates: coreCandidates(outline, passes), keepAllTypes: keepsAllTypes(outline) };
  const compileGroup = groupCompiler(outline, refinement);
  const lockOf = lock && lockByGroup(lock);
  const common = memo && commonFingerprint([...schemas.openapi, ...merged], outline, context);
  const compiled: RememberedGroup[] = [];
  for (const [group, documents] of [...groups].sort(([a], [b]) => compareText(a, b))) {
    const own = { ...passes, lock: lockOf?.(group) };
    const fingerprint = common && fingerprintOf(common, documents.map(identityOf), own.lock);
    // After an error, the groups are only checked, which reports less.
    let result = fingerprint && !reporter.hasErrors ? memo?.get<RememberedGroup>(fingerprint) : undefined;
    if (result && reporter.canReplay(result.ofLowering)) {
      reporter.replay(result.ofLowering);
      passes.reporter.replay(result.ofPasses);
    } else {
      const [ofLowering, ofPasses] = [reporter.startRecording(), passes.reporter.startRecording()];
      const fragment = lowerCrds(documents.map(unpackCrd), reporter);
      if (reporter.hasErrors) continue;
      const fresh = compileGroup(group, fragment, own);
      const fingerprints = common ? fingerprintsOfModules(fresh.part, common) : new Map();
      result = { ...fresh, fingerprints, ofLowering: ofLowering(), ofPasses: ofPasses() };
    }
    if (fingerprint && !passes.reporter.hasErrors) memo?.set(fingerprint, result);
    compiled.push(result);
  }
  await reporter.throwIfErrors();

  const matched = new Set(compiled.flatMap((group) => [...group.matched]));
  const roots = compiled.flatMap(({ borrowed }) => borrowed);
  const rest = partOf(outline, (group) => !groups.has(group));
  const joined = joinParts(
    refine(rest, { ...refinement, roots, matched }, passes),
    compiled.map(({ part }) => part),
  );
  const pkg = finishPackage(joined, matched, passes);
  reporter.addAll(passes.reporter.findings);
  contentFingerprints.set(pkg, new Map(compiled.flatMap(({ fingerprints }) => [...fingerprints])));
  return pkg;
}

/** All that every group follows from. A pattern's meaning depends on the kinds that exist, so its result counts. */
function commonFingerprint(merged: readonly SchemaDocument[], outline: Package, { options }: PassContext): string {
  const { share, coreTypes, fromExtensions, sharedTypes, include, exclude, patch } = options;
  return fingerprintOf(
    merged.map(identityOf),
    [share, coreTypes, fromExtensions, sharedTypes, include, exclude, patch],
    [outline.flavor, outline.modules, outline.omitted.map(({ id }) => id)],
  );
}

/** No version of a group refers to another's types, so a change to one leaves the others' fingerprints as they are. */
function fingerprintsOfModules({ modules, resources, types, enums }: Package, common: string): Fingerprints {
  const declarations = groupBy([...resources, ...types.values(), ...enums.values()], ({ module }) => module);
  return mapValues(modules, (module) => fingerprintOf(common, module, declarations.get(module.id)));
}
