// Renders and stages several languages at once. Each thread takes the next tree that no other has taken.
import { CodegenError, type Diagnostic } from "../diagnostics/diagnostic.ts";
import { type Finding, Reporter } from "../diagnostics/reporter.ts";
import { type Plan, type Planner, planInTurn, planTree } from "../output/stage.ts";
import { type LanguageTree, type Recipe, filesOf } from "../render.ts";
import { startPool } from "./pool.ts";

/** With fewer types than this in all the trees together, a thread costs more to start and to feed than it saves. */
const MIN_TYPES = 4000;

export interface SharedWork {
  readonly tasks: readonly { readonly recipe: Recipe; readonly staging: string | undefined }[];
  /** The index of the next task, in memory that the threads share. */
  readonly next: Int32Array;
}

export type Outcome = { readonly findings: readonly Finding[] } & (
  { readonly plan: Plan } | { readonly errors: readonly Diagnostic[] }
);

export async function planShare({ tasks, next }: SharedWork): Promise<Map<number, Outcome>> {
  const outcomes = new Map<number, Outcome>();
  for (let index, task; (task = tasks[(index = Atomics.add(next, 0, 1))]);) {
    const reporter = new Reporter();
    try {
      const plan = await planTree(
        { folder: task.recipe.folder, files: await filesOf(task.recipe, reporter) },
        task.staging,
      );
      outcomes.set(index, { plan, findings: reporter.findings });
    } catch (error) {
      if (!(error instanceof CodegenError)) throw error;
      outcomes.set(index, { errors: error.diagnostics, findings: reporter.findings });
    }
  }
  return outcomes;
}

/** The result is that of `planInTurn`, since the outcomes are taken in the trees' order. */
export function threadedPlanner(threads: number, reporter: Reporter): Planner<LanguageTree> {
  return async (trees, stagingOf) => {
    const movable = trees.filter(({ recipe }) => recipe);
    const tasks = movable.map((tree) => ({ recipe: tree.recipe as Recipe, staging: stagingOf(tree) }));
    const helpers = Math.min(threads, tasks.length) - 1;
    if (helpers < 1 || tasks.reduce((sum, { recipe }) => sum + recipe.pkg.types.size, 0) < MIN_TYPES)
      return planInTurn(trees, stagingOf);

    const work = { tasks, next: new Int32Array(new SharedArrayBuffer(4)) };
    const pool = await startPool(helpers);
    const theirs = Array.from({ length: helpers }, () => pool.run<Map<number, Outcome>>("planShare", work));
    const settled = await Promise.allSettled([planShare(work), ...theirs]).finally(pool.stop);
    const outcomes = new Map(
      settled.flatMap((share) => {
        if (share.status === "rejected") throw share.reason;
        return [...share.value];
      }),
    );

    const plans: Plan[] = [];
    for (const tree of trees) {
      const outcome = outcomes.get(movable.indexOf(tree)) ?? {
        plan: await planTree(tree, stagingOf(tree)),
        findings: [],
      };
      reporter.addAll(outcome.findings);
      if ("errors" in outcome) throw new CodegenError(outcome.errors);
      plans.push(outcome.plan);
    }
    return plans;
  };
}
