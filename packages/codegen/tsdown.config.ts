import { defineConfig } from "tsdown";

// Small libraries are bundled, since one file loads much faster than many. The large ones stay dependencies and load on demand.
export default defineConfig({
  entry: { index: "src/index.ts", codegen: "src/cli/main.ts", "writer-thread": "src/output/writer-thread.ts" },
  platform: "node",
  target: "node20",
  fixedExtension: false,
  dts: { entry: "src/index.ts" },
  deps: { onlyBundle: false },
  // Each group takes what it imports with it.
  outputOptions: {
    codeSplitting: {
      groups: [
        { name: "batch", test: /output[\\/]batch\.ts$/ },
        { name: "pipeline", test: /(?:cli[\\/](?:generate|terminal)\.ts$|targets[\\/]shared[\\/])/ },
      ],
    },
  },
  logLevel: "warn",
});
