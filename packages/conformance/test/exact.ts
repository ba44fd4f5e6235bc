// What is read is what the server has, and what is sent is what the user set. Each language has its own ways to miss that.
import { expect, test } from "vitest";

const valuesOf = ({ outputs }) => Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]));
const specsOf = ({ requests }) => Object.fromEntries(requests.map(({ name, inputs }) => [name, inputs.spec]));

function go(run) {
  const unset = { wheel: {} };
  expect(specsOf(run)).toEqual({
    output: unset,
    pointer: unset,
    parent: unset,
    applied: unset,
    getter: unset,
    zeros: { wheel: { blades: 0, wet: false } },
    lacking: { vane: {} },
  });
  expect(valuesOf(run)).toEqual({
    required: "the required field MillSpecVaneArgs.Height is not set",
    inList: "the required field MillSpecSailsArgs.Span is not set",
    nested: "the required field MillSpecSailsArgs.Span is not set",
    rounded: "MillSpecArgs.Weights holds an integer beyond 2^53, which Pulumi would round",
  });
}

const tooLarge = (owner, field) =>
  `${owner}.${field} can't hold an integer beyond 32 bits; read ${field}AsLong instead.`;

function java(run) {
  expect(valuesOf(run)).toMatchObject({
    field: tooLarge("MillSpec", "turns"),
    list: tooLarge("MillSpec", "weights"),
    union: tooLarge("MillSpec", "gate"),
    whole: "-1099511627776 [1, 1099511627776] 1099511627776",
    others: "Ada {rye=2147483647}",
    builtIn: tooLarge("ObjectMeta", "deletionGracePeriodSeconds"),
    builtInWhole: "1099511627776 7",
    rounded: expect.stringContaining("beyond 2^53"),
  });
}

function kotlin(run) {
  java(run);
  expect(valuesOf(run)).toMatchObject({
    printed: true,
    fromBase: `1099511627776: ${tooLarge("ObjectMeta", "generation")}`,
  });
}

function python(run) {
  const results = (data, fields, lifted) => ({
    ...Object.fromEntries(["all", "dumps", "indented", "jsonDumps", "methods"].map((way) => [way, data])),
    fields,
    lifted,
    copied: fields,
    pickled: fields,
  });
  const store = { items: ["a"], values: ["b"], keys: 11, get: "c", copy: false };
  expect(valuesOf(run)).toEqual({
    integers: "[1, 2, [3], {'rye': 4}, 5, [6, '7'], [8], 9, 8080]",
    full: results({ sack_count: 10, ...store }, "(['a'], ['b'], 11, 'c', False)", "['a']"),
    bare: results({ sack_count: 10 }, "(None, None, None, None, None)", "None"),
    exported: { sack_count: 10, ...store },
    rounded: "Mill.spec.weights[0] holds an integer beyond 2^53, which Pulumi would round",
  });
  const { mill, again } = specsOf(run);
  expect(mill.store).toEqual({ sackCount: 10, ...store });
  expect(again).toEqual(mill);
}

/** The check of the program `exact`, for each language that has one. TypeScript's values are the wire's own. */
export const EXACT = { go, java, kotlin, python };

export function testExact(language, workspace) {
  test("nothing is sent or read as another value: it is exact, or refused", async () => {
    const [run] = await workspace().mock(["exact"]);
    expect(run.error).toBeUndefined();
    EXACT[language](run);
  });
}
