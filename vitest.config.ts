import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

const suite = (name: string, timeout: number) => ({
  test: {
    name,
    include: [`packages/conformance/test/${name}/**/*.test.ts`],
    setupFiles: ["packages/conformance/test/setup.ts"],
    testTimeout: timeout,
    hookTimeout: timeout,
  },
});

// The time-outs only end a hang. No test measures speed; the benchmark does.
export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "unit", include: ["packages/codegen/test/**/*.test.ts"], testTimeout: 2 * MINUTE } },
      suite("node", 10 * MINUTE),
      suite("toolchains", 30 * MINUTE),
      suite("corpus", 120 * MINUTE),
      suite("deployment", 30 * MINUTE),
    ],
  },
});
