/** Each class of change: whether it breaks programs, and its heading in release notes. */
export const CHANGE_CLASSES = {
  "removed-kind": [true, "Removed kinds"],
  "removed-field": [true, "Removed fields"],
  "removed-export": [true, "Removed exports"],
  "newly-required": [true, "Newly required inputs"],
  "changed-type": [true, "Changed types"],
  "changed-presence": [true, "Outputs that became optional, or stopped being so"],
  "narrowed-enum": [true, "Narrowed enums"],
  "moved-name": [true, "Moved names"],
  "added-kind": [false, "New kinds"],
  "added-field": [false, "New fields"],
  "added-export": [false, "New exports"],
  "no-longer-required": [false, "Inputs that are no longer required"],
  "widened-enum": [false, "Widened enums"],
  deprecated: [false, "Deprecations"],
} as const;

export type ChangeClass = keyof typeof CHANGE_CLASSES;

export interface Change {
  readonly class: ChangeClass;
  readonly breaking: boolean;
  /** A kind, a field's path or an export. */
  readonly subject: string;
  readonly detail: string;
}

export function change(changeClass: ChangeClass, subject: string, detail = ""): Change {
  return { class: changeClass, breaking: CHANGE_CLASSES[changeClass][0], subject, detail };
}
