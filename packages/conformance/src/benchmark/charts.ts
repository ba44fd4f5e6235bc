// Charts to TypeScript: real ones beside an earlier commit, and a made-up one at growing sizes.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PEER_COMMIT, buildCommit } from "../release.ts";
import { CLI, corpus, scratch, write } from "../support/paths.ts";
import { type Job, ROUNDS, measure, printHeader, printRow, spell } from "./measure.ts";

const VALUES_OF_A_PART = 10;

/** Each part has its own values, and a template that prints them into a Pod. */
function chartOf(values: number): string {
  const folder = scratch("chart");
  const names = Array.from({ length: values / VALUES_OF_A_PART }, (_, index) => `part${index}`);
  const defaults = (name: string): string =>
    `${name}:\n  enabled: true\n  name: a\n  image:\n    repository: a\n    tag: b\n  port: 80\n  labels: {}\n  resources: {}\n  tolerations: []\n`;
  const template = (name: string): string => `{{- with .Values.${name} }}{{ if .enabled }}
---
apiVersion: v1
kind: Pod
metadata:
  name: {{ .name }}
  labels: {{- toYaml .labels | nindent 4 }}
spec:
  tolerations: {{- toYaml .tolerations | nindent 4 }}
  containers:
    - image: {{ .image.repository }}:{{ .image.tag }}
      ports:
        - containerPort: {{ .port }}
      resources: {{- toYaml .resources | nindent 8 }}
{{- end }}{{ end }}
`;
  write(join(folder, "Chart.yaml"), "apiVersion: v2\nname: parts\nversion: 1.0.0\n");
  write(join(folder, "values.yaml"), names.map(defaults).join(""));
  write(join(folder, "templates/pods.yaml"), names.map(template).join(""));
  return folder;
}

export async function benchmarkCharts(): Promise<void> {
  const [folder, out] = [process.env["CODEGEN_CHARTS"] ?? corpus("charts"), scratch("charts")];
  const job = (chart: string, cli: string = CLI): Job => ({
    command: [process.execPath, cli, chart, "--lang", "ts", "--out", out],
    prepare: () => rmSync(out, { recursive: true, force: true }),
  });
  const releasedCli = join(await buildCommit(PEER_COMMIT), "codegen.js");
  printHeader("Charts", "Chart", "This tree", PEER_COMMIT, "Times its time");
  for (const name of readdirSync(folder)) {
    const chart = join(folder, name);
    const { current, released } = await measure({ current: job(chart), released: job(chart, releasedCli) }, ROUNDS);
    printRow(name, spell(current), spell(released), (current.seconds / released.seconds).toFixed(2));
  }

  const { small, large, refused } = await measure(
    { small: job(chartOf(2000)), large: job(chartOf(20_000)), refused: { ...job(chartOf(210_000)), exitCodes: [2] } },
    ROUNDS,
  );
  printHeader("A chart's size", "2,000 values", "20,000", "Time grows", "210,000, refused");
  printRow(spell(small), spell(large), (large.seconds / small.seconds).toFixed(1), spell(refused));
}
