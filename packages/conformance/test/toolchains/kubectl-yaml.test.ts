import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CodegenError } from "../../../codegen/src/diagnostics/diagnostic.ts";
import { parseDocuments } from "../../../codegen/src/sources/text/parse.ts";
import { kubectlPath } from "../../src/conda.ts";
import { scratch, write } from "../../src/support/paths.ts";
import { attempt } from "../../src/support/processes.ts";

const SAMPLE = { seed: Number(process.env.CODEGEN_SEED ?? 1), numRuns: 3000 * Number(process.env.CODEGEN_RUNS ?? 1) };
const HEAD = "apiVersion: example.com/v1\nkind: Sample\nmetadata: {name: sample}\n";
const REFUSED = "refused";

const values = async (text) =>
  (await parseDocuments({ name: "sample", bytes: Buffer.from(text) })).map(({ value }) => value.spec);

async function ours(text) {
  try {
    // kubectl prints -0 as 0.
    return JSON.parse(JSON.stringify(await values(text)));
  } catch (error) {
    if (error instanceof CodegenError) return REFUSED;
    throw error;
  }
}

async function kubectls(text) {
  const file = write(join(scratch("yaml"), "sample.yaml"), text);
  const args = ["label", "--local", "--filename", file, "read=true", "--output=json"];
  const { code, stdout } = await attempt(await kubectlPath(), args, { env: { KUBECONFIG: `${file}.none` } });
  return code === 0
    ? JSON.parse(JSON.stringify(stdout.split(/^(?=\{)/m).map((part) => JSON.parse(part).spec)))
    : REFUSED;
}

/** Each case is an item of one list. Those that we refuse are run alone, since one stops the whole file. */
async function expectSame(cases) {
  const document = (items) => `${HEAD}spec:\n${items.map((item) => `- ${item}\n`).join("")}`;
  const [read, refused] = [[], []];
  for (const item of new Set(cases)) ((await ours(document([item]))) === REFUSED ? refused : read).push(item);
  const labelled = (result) =>
    result === REFUSED ? result : Object.fromEntries(read.map((item, index) => [item, result[0][index]]));
  expect(read.length).toBeGreaterThan(100);
  expect(labelled(await ours(document(read)))).toEqual(labelled(await kubectls(document(read))));
  for (const item of refused.slice(0, 25)) expect([item, await kubectls(document([item]))]).toEqual([item, REFUSED]);
}

const WORDS =
  `y N yes No on OFF oN true False ~ null NULL nULL = .inf -.Inf +.INF .nan .NaN inf 123e4567 1e999 1e-999 0x_ 0b-1 0b+1 -0b1 0o17 0O7 089
  1_000 .5_5 ._5 1:30 2001-12-14 2001-12-14t21:59:43Z 9223372036854775807 9223372036854775808 -9223372036854775809 +9223372036854775808
  18446744073709551616 0xFFFFFFFFFFFFFFFF 0x10000000000000000 1e6 100000.0 1e21 1e39 0.00001 16777217.0 -0.0 -0 1.10`.split(
    /\s+/,
  );
const pieces = fc.constantFrom(..."0 0 1 7 9 12 000 _ . . e E + - x X b o f".split(" "));
const scalar = fc
  .oneof(fc.constantFrom(...WORDS), {
    arbitrary: fc.array(pieces, { minLength: 1, maxLength: 6 }).map((all) => all.join("")),
    weight: 5,
  })
  .filter((text) => !/^(?:-|---|\.\.\.)$/.test(text));
const scalars = [...WORDS, ...fc.sample(scalar, SAMPLE)];

test("scalars", () => expectSame(scalars));

test("keys", () => expectSame(scalars.map((key) => `${key}: value`)));

test("colons in flow collections", () => {
  const rest = fc.array(fc.constantFrom(":", ":", "::", ": ", " :", "a", "1"), { maxLength: 3 });
  const text = fc.tuple(fc.constantFrom("fd00", "1", "yes"), rest).map(([first, others]) => first + others.join(""));
  const flow = fc
    .tuple(fc.constantFrom("[]", "{}"), fc.array(text, { minLength: 1, maxLength: 2 }))
    .map(([[open, close], items]) => open + items.join(", ") + close);
  return expectSame(fc.sample(flow, { ...SAMPLE, numRuns: SAMPLE.numRuns / 6 }));
});

test("tags", () => {
  const tags = ["!!str", "!!int", "!!float", "!!bool", "!!null", "!own", "!!value", "!"];
  const texts = ["1", '"0x1f"', "1.5", "yes", "~", "text", "''", "1_0", "-3", "'on'", "010", "1e3"];
  const collections = ["!own {a: 1}", "!own [1]", "!!set {a: ~}", "!!omap [a: 1]", "!!binary aGk=", "!own"];
  return expectSame([
    ...tags.flatMap((tag) => texts.flatMap((text) => [`${tag} ${text}`, `{${tag} ${text} : 1}`])),
    ...collections,
  ]);
});

test("merges and repeated keys", () => {
  const pair = fc
    .tuple(fc.constantFrom("a", "b", "c", "7", '"<<"'), fc.nat(99))
    .map(([key, value]) => `${key}: ${value}`);
  const flow = (item) => fc.array(item, { maxLength: 3 }).map((items) => `{${items.join(", ")}}`);
  const source = fc.oneof(fc.constantFrom("*one", "*two"), flow(pair), flow(fc.oneof(pair, fc.constant("<<: *one"))));
  const merged = fc.oneof(
    source,
    fc.array(source, { maxLength: 3 }).map((items) => `[${items.join(", ")}]`),
  );
  const entries = fc.array(
    fc.oneof(
      pair,
      merged.map((text) => `<<: ${text}`),
    ),
    { minLength: 1, maxLength: 5 },
  );
  const anchors = "one: &one {a: one, b: one}\n  two: &two {b: two, <<: *one, c: two, 7: two}\n  it:";
  const mappings = fc
    .tuple(entries, fc.boolean())
    .map(([all, isFlow]) => (isFlow ? ` {${all.join(", ")}}` : `\n    ${all.join("\n    ")}`));
  const cases = [
    ...fc.sample(mappings, { ...SAMPLE, numRuns: SAMPLE.numRuns / 6 }),
    " {<<: 1}",
    " {<<: [1]}",
    " {<<: }",
    " <<",
  ];
  return expectSame(cases.map((mapping) => anchors + mapping));
});

const json = (spec) =>
  `{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "sample"}, "spec": ${spec}}`;

test.each([
  ["JSON values one after another", `${json(1)}\n${json(2)}${json(3)}`, [1, 2, 3]],
  ["a repeated key in JSON", json('{"a": 1, "a": 2}'), [{ a: 2 }]],
  ["a byte order mark in a later document", `${HEAD}spec: 1\n---\n\uFEFF${HEAD}spec: 2\n`, [1, 2]],
  ["a flow list that is not indented", `${HEAD}spec: [\n1\n]\n`, [[1]]],
  ["a JSON number past 64 bits", json("1e999"), REFUSED],
])("%s", async (_name, text, expected) => {
  expect([await ours(text), await kubectls(text)]).toEqual([expected, expected]);
});
