import type { Origin } from "../../common/origin.ts";
import { diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";

const TOPICS = {
  quantity: "quantities written as strings",
  null: "null fields left out",
  serverField: "fields of the server or a controller left out",
  madeObject: "objects of the cluster or a controller left out",
  repeat: "repeated objects left out",
  generateName: "names left for Pulumi to generate",
  extraValue: "values passed without types",
} as const;

/** Notes a change that leaves the cluster as the manifests would. The terminal counts these in one line. */
export function noteRoutine(reporter: Reporter, topic: keyof typeof TOPICS, message: string, origin: Origin): void {
  reporter.addAll([{ diagnostic: { ...diagnostic("left-out", message), topic: TOPICS[topic] }, origin }]);
}
