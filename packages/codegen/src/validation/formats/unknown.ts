import { leavesIn } from "../../common/document.ts";

/** Stands for a value that is not known yet, as in a preview. It has no fault, and nor has what follows from it. */
export const UNKNOWN = "\u200b(unknown)";

export const holdsUnknown = (value: unknown): boolean => leavesIn(value).includes(UNKNOWN);
