// Renders and stages on several threads. Each takes the next tree that no other has taken, and when there is none, helps
// with the modules that are left of the others.
import { CodegenError, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { type Finding, Reporter } from "../diagnostics/reporter.ts";
import type { Package } from "../model/ir/model.ts";
import { formatted } from "../output/format.ts";
import { FolderPlan, type PartialPlan } from "../output/plan.ts";
import { type Plan, type Planner, guarded, planInTurn, planTree, stageFiles } from "../output/stage.ts";
import { packageParts } from "../targets/readme.ts";
import { filesIn } from "../targets/source-files.ts";
import type { SdkPart } from "../targets/target.ts";
import { startPool } from "./run/pool.ts";
import type { Run } from "./run/run.ts";
import { openSdk, targetContextOf } from "./sdks.ts";
import { type LanguageTree, type Recipe, folderOf } from "./trees.ts";

/** A thread costs more to start and to feed than it saves, unless all the trees have this many types for it. */
const TYPES_FOR_A_THREAD = 4000;
/** Each thread gets a copy of the IR, and the copies together stay below this many types. */
const MAX_COPIED_TYPES = 100_000;

interface Task {
  readonly recipe: Recipe;
  readonly staging: string | undefined;
  /** Shared memory: how many of the tree's module parts are taken, or `DONE`. */
  readonly taken: Int32Array;
}

const DONE = -1;

export interface SharedWork {
  readonly tasks: readonly Task[];
  /** Shared memory: the index of the next task. */
  readonly next: Int32Array;
  /** Whether the threads leave cores over for those that write. */
  readonly hasSpareCores: boolean;
}

/** One thread's work on one tree. */
export interface Outcome {
  readonly task: number;
  readonly findings: readonly Finding[];
  readonly result: PartialPlan | { readonly errors: readonly Diagnostic[] };
}

const sharedCounter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/**
 * Takes each module's part that no other thread has taken. Every thread meets a tree's parts in the same order, so a
 * count says which are taken. The files of no module are its owner's.
 */
function* takeParts(parts: Iterable<SdkPart>, taken: Int32Array, isOwner: boolean): Iterable<SdkPart> {
  let met = 0;
  for (const part of parts) {
    if (!isOwner && Atomics.load(taken, 0) === DONE) return;
    if ("render" in part ? Atomics.compareExchange(taken, 0, met, met + 1) === met++ : isOwner) yield part;
  }
}

/** Every thread finds the same faults, so only the owner's count. */
async function workOn(
  { recipe, staging, taken }: Task,
  isOwner: boolean,
  hasSpareCore: boolean,
): Promise<Omit<Outcome, "task">> {
  const reporter = new Reporter();
  const findings = isOwner ? reporter.findings : [];
  const { pkg, language, settings } = recipe;
  try {
    const [sdk, folder] = [await openSdk(pkg, language, settings), folderOf(settings, pkg.runtime, language)];
    const parts = takeParts(
      packageParts(sdk, await targetContextOf(sdk, settings.templates, reporter)),
      taken,
      isOwner,
    );
    const files = formatted(filesIn(parts), folder, settings.format ?? false);
    const { drift, digests, modules, yielded } = await stageFiles({ folder, files }, staging, hasSpareCore);
    return { findings, result: { drift, digests, modules, yielded } };
  } catch (error) {
    if (!(error instanceof CodegenError)) throw error;
    return { findings, result: { errors: error.diagnostics } };
  } finally {
    if (isOwner) Atomics.store(taken, 0, DONE);
  }
}

export async function planShare({ tasks, next, hasSpareCores }: SharedWork): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let index, task; (task = tasks[(index = Atomics.add(next, 0, 1))]);)
    outcomes.push({ task: index, ...(await workOn(task, true, hasSpareCores)) });
  // A user's template may fail, and which module it fails in first must not depend on the threads.
  for (const [index, task] of [...tasks.entries()].reverse()) {
    if (Atomics.load(task.taken, 0) !== DONE && task.recipe.settings.templates === undefined)
      outcomes.push({ task: index, ...(await workOn(task, false, hasSpareCores)) });
  }
  return outcomes;
}

function joinOutcomes(folder: string, outcomes: readonly Outcome[], reporter: Reporter): Plan {
  const plan = new FolderPlan(folder);
  for (const { findings } of outcomes) reporter.addAll(findings);
  for (const { result } of outcomes) {
    if ("errors" in result) throw new CodegenError(result.errors);
    plan.addPart(result);
  }
  return plan.finish();
}

/** A thread that had no tree of its own would cost more, for its copy of the IR and its own naming, than it saved. */
function helpersFor(packages: readonly Package[]): number {
  const typesIn = (some: Iterable<Package>): number => [...some].reduce((sum, { types }) => sum + types.size, 0);
  const affordable = MAX_COPIED_TYPES / typesIn(new Set(packages));
  return Math.floor(Math.min(packages.length - 1, typesIn(packages) / TYPES_FOR_A_THREAD, affordable));
}

/** The result is that of `planInTurn`, since the outcomes are taken in the trees' order. */
export function threadedPlanner({ threads, reporter }: Run): Planner<LanguageTree> {
  return async (trees, stagingOf) => {
    const movable = trees.filter(({ recipe }) => recipe);
    const tasks = movable.map((tree) => ({
      recipe: tree.recipe as Recipe,
      staging: stagingOf(tree),
      taken: sharedCounter(),
    }));
    const helpers = Math.min(threads - 1, helpersFor(tasks.map(({ recipe }) => recipe.pkg)));
    if (helpers < 1) return planInTurn(trees, stagingOf, threads > 1);

    const work = { tasks, next: sharedCounter(), hasSpareCores: threads > helpers + 1 };
    const pool = await startPool(helpers);
    const theirs = Array.from({ length: helpers }, () => pool.run<Outcome[]>("planShare", work));
    const settled = await Promise.allSettled([planShare(work), ...theirs]).finally(pool.stop);
    const outcomes = settled.flatMap((share) => {
      if (share.status === "rejected") throw share.reason;
      return share.value;
    });

    const plans: Plan[] = [];
    for (const tree of trees) {
      const own = outcomes.filter(({ task }) => movable[task] === tree);
      plans.push(
        await (tree.recipe
          ? guarded("read", tree.folder, () => joinOutcomes(tree.folder, own, reporter))
          : planTree(tree, stagingOf(tree), threads > 1)),
      );
    }
    return plans;
  };
}
