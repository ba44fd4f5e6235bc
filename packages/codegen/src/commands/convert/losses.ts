// The values that a runtime can't carry to the server as they are. Each is an error, unless the user accepts the loss.
import lt from "semver/functions/lt.js";
import type { Origin } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { NullSupport } from "../../targets/target.ts";

interface Place {
  readonly path: string;
  readonly origin: Origin;
}

export interface Carrier {
  readonly runtime: string;
  /** The language's name. */
  readonly title: string;
  readonly nulls: NullSupport;
  readonly pluginVersion?: string | undefined;
  /** Why it can't send a field under this name, if it can't. */
  readonly whyNotSent: (key: string, isTopLevel: boolean) => string | undefined;
}

/** Earlier providers drop every null field. */
const FIRST_WITH_NULLS = "4.30.0";

export class Losses {
  readonly carrier: Carrier;
  private readonly isAccepted: boolean;
  private readonly reporter: Reporter;

  constructor(carrier: Carrier, isAccepted: boolean, reporter: Reporter) {
    this.carrier = carrier;
    this.isAccepted = isAccepted;
    this.reporter = reporter;
  }

  private report({ path, origin }: Place, outcome: string, cause: string, remedy: string): false {
    if (this.isAccepted) this.reporter.report("changed-value", `${path} is ${outcome}: ${cause}`, origin);
    else {
      const message = `${path} would be ${outcome}: ${cause}; ${remedy}. --accept-loss goes on without it`;
      this.reporter.report("lossy-value", message, origin);
    }
    return false;
  }

  ofField(place: Place, cause: string): void {
    this.report(place, "left out", cause, "apply this object with kubectl");
  }

  checkNumber(place: Place, value: number): void {
    // Past 2^63, the server itself reads a number as a double.
    if (Number.isSafeInteger(value) || !Number.isInteger(value) || Math.abs(value) > 2 ** 63) return;
    const remedy = "write it as a string if its schema takes one, or apply this object with kubectl";
    this.report(place, "rounded", `${this.carrier.runtime} sends integers exactly only below 2^53`, remedy);
  }

  /** Whether the null of a chart's value reaches Helm. */
  sendsChartNull(place: Place): boolean {
    if (!lt(this.carrier.pluginVersion ?? FIRST_WITH_NULLS, FIRST_WITH_NULLS)) return true;
    const cause = `this null has a meaning, but provider ${this.carrier.pluginVersion} drops it`;
    return this.report(place, "left out", cause, `set pluginVersion to ${FIRST_WITH_NULLS} or later`);
  }

  /** Whether a null field that the server would store reaches it. */
  sendsNull(place: Place, isTopLevel: boolean, isBesideSecret: boolean): boolean {
    const { title, nulls } = this.carrier;
    const where = isTopLevel ? " at the top of an object" : nulls === "in-json" ? " beside a secret" : "";
    const isCarried = isTopLevel
      ? nulls === "everywhere"
      : nulls !== "in-lists" && !(nulls === "in-json" && isBesideSecret);
    if (isCarried) return this.sendsChartNull(place);
    const cause = `the server would store this null, but Pulumi's ${title} runtime drops a null field${where}`;
    return this.report(
      place,
      "left out",
      cause,
      "write a value that means the same, such as {}, or convert to TypeScript",
    );
  }
}
