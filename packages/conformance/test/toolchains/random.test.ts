import { join } from "node:path";
import { test } from "vitest";
import { scratch, write } from "../../src/support/paths.ts";
import { randomBundle } from "../../src/random-crds.ts";
import { LANGUAGES, buildWorkspace } from "../../src/workspace.ts";

// A failed compile throws.
test.each(LANGUAGES)("%s: many random CRDs compile [slow]", async (language) => {
  const crds = write(join(scratch("random"), "crds.json"), JSON.stringify(randomBundle(40)));
  await buildWorkspace(language, { random: [crds] }, {});
});
