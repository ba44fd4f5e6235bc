import { takenWith } from "../../../languages/go/imports.ts";

export const TAKEN: readonly string[] = takenWith(
  "pulumi context reflect errors wire utilities args opts name inputs state result ctx err value token stack",
);
