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

  test("in a custom kind's core types, a quantity reads as text and an int64 whole", () =>
    expectStoredNumbers(language, workspace()));
}

/** Quantities as a custom object may store them, and as text. A language's own formatting spoils the large and the small. */
const QUANTITIES = { cpu: 1, memory: 2 ** 30, storage: 2 ** 60, slice: 0.00005, none: 0, pages: "2Mi" };
const AS_TEXT = {
  cpu: "1",
  memory: "1073741824",
  storage: "1152921504606846976",
  slice: "0.00005",
  none: "0",
  pages: "2Mi",
};

const BOILER = {
  spare: { limits: QUANTITIES },
  spec: {
    resources: { limits: QUANTITIES },
    claim: { resources: { requests: QUANTITIES } },
    files: [{ path: "heat", mode: 420, resourceFieldRef: { resource: "limits.cpu", divisor: 1000 } }],
    tolerations: [{ key: "frost", tolerationSeconds: 9999999999 }],
    valve: 80,
  },
};

/** The check of the program `stored`, which the languages of `EXACT` have. */
export async function expectStoredNumbers(language, workspace) {
  const [run] = await workspace.mock(["stored"], { env: { STORED: JSON.stringify(BOILER) } });
  expect(run.error).toBeUndefined();
  expect(valuesOf(run)).toEqual({
    spare: AS_TEXT,
    limits: AS_TEXT,
    claim: AS_TEXT,
    others: "1000 heat 420 80",
    seconds: "9999999999",
    ...(["java", "kotlin"].includes(language) && { narrow: tooLarge("Toleration", "tolerationSeconds") }),
  });
}
