import { sep } from "node:path";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";

function resultOf({ code, severity, message, file, line, column }: Diagnostic): object {
  const artifactLocation = { uri: file?.split(sep).map(encodeURIComponent).join("/") };
  const region = line === undefined ? undefined : { startLine: line, startColumn: column };
  const locations = file === undefined ? [] : [{ physicalLocation: { artifactLocation, region } }];
  return { ruleId: code, level: severity, message: { text: message }, locations };
}

/** A SARIF 2.1.0 log, which code scanning services show beside the lines. */
export function sarifOf(diagnostics: readonly Diagnostic[]): string {
  const rules = [...new Set(diagnostics.map(({ code }) => code))].map((id) => ({ id }));
  const run = { tool: { driver: { name: "codegen", rules } }, results: diagnostics.map(resultOf) };
  return `${JSON.stringify({ version: "2.1.0", runs: [run] }, undefined, 2)}\n`;
}
