import type { Package } from "../ir/model.ts";
import type { Language } from "./languages.ts";
import type { Target } from "./target.ts";

export interface TargetEntry {
  readonly load: () => Promise<{ default: Target }>;
  /** The folders of templates that it renders. */
  readonly templates: readonly string[];
  readonly takes: readonly Package["flavor"][];
  /** What a user does with the output next. */
  readonly next: string;
}

const KUBERNETES = ["base", "extension"] as const;

/** Each target loads on demand, so a run pays only for its own languages. */
export const TARGETS: Readonly<Record<Language, TargetEntry>> = {
  ts: {
    load: () => import("./typescript/index.ts"),
    templates: ["ts"],
    takes: KUBERNETES,
    next: "npm install && npm run build",
  },
  go: { load: () => import("./go/index.ts"), templates: ["go"], takes: KUBERNETES, next: "go build ./..." },
  java: { load: () => import("./java/index.ts"), templates: ["java"], takes: KUBERNETES, next: "mvn install" },
  kotlin: {
    load: () => import("./kotlin/index.ts"),
    templates: ["java", "kotlin"],
    takes: KUBERNETES,
    next: "mvn install",
  },
  cdktf: {
    load: () => import("./cdktf/index.ts"),
    templates: ["cdktf"],
    takes: ["terraform"],
    next: "cd PROVIDER && npm install && npm run build",
  },
  "pulumi-schema": {
    load: () => import("./pulumi-schema/index.ts"),
    templates: [],
    takes: KUBERNETES,
    next: "pulumi package gen-sdk schema.json",
  },
};
