import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { programSource } from "../../src/workspace.ts";
import { describePrograms } from "../programs.ts";

describePrograms(
  "kotlin",
  (workspace) => {
    test("a builder has every overload of the published SDK, and each sends the same", async () => {
      const [{ requests, error }] = await workspace().mock(["overloads"]);
      expect(error).toBeUndefined();
      expect(requests.map(({ inputs }) => inputs.scheduling)).toEqual(
        Array.from({ length: 8 }, () => ({ nodeSelector: { disk: "ssd" }, tolerations: [{ key: "gpu" }] })),
      );
    });

    test("an output that checks its integers can still be made, copied, compared and taken apart", async () => {
      const [{ outputs }] = await workspace().mock(["members"]);
      expect(outputs.facts.value).toBe("[frost, 5, true, false, 1, 1099511627776] 6");
    });

    test("no class is on the classpath twice", () => {
      const entries = readFileSync(join(workspace().folder, "programs/target/classpath"), "utf8").split(":");
      const classes = entries
        .filter((entry) => !entry.endsWith(".jar"))
        .flatMap((entry) => readdirSync(entry, { recursive: true }).filter((path) => path.endsWith(".class")));
      expect(classes.length).toBeGreaterThan(1000);
      expect(new Set(classes).size).toBe(classes.length);
      expect(entries.filter((entry) => entry.includes("kubernetes-4.0.0.jar"))).toEqual([]);
    });
  },
  { overloads: programSource("kotlin", "overloads"), members: programSource("kotlin", "members") },
);
