// Random CRDs that an API server would accept, with names and text chosen to break a generator.
import fc from "fast-check";

type Schema = Record<string, unknown>;

const WORDS =
  `class default func type in object null is as when package import interface this super val var fun range map select
  string String error int Object List Map Output Input Args Array Ptr Patch State Builder builder build Empty get set Get New new
  id ID urn URN name value args opts it ctx self constructor prototype toString valueOf equals hashCode wait getClass copy then apply
  applyT elem Elem index elementType otherFields kind apiVersion metadata spec status items pulumi com java kotlin main init test
  con NUL aux com1 x X a A aB Ab a_b a-b a.b AB 1 _ __ $ $$ - é É 名 ß ǆ Companion Provider Resource Type Enum`.split(
    /\s+/,
  );

const TEXTS = [
  "*/",
  "/*",
  "//",
  "\\",
  "\\u000a",
  "\\u",
  "${x}",
  "$x",
  "{{x}}",
  "`",
  "``",
  "''",
  '"',
  '"""',
  "@internal",
  "@deprecated",
  "<b>",
  "&",
  "\n",
  "\n\n",
  "\r",
  "\t",
  "  ",
  "\0",
  "\u2028",
  "\uFEFF",
  "\u202E",
  "# Title",
  "Title",
  "- item",
  "1. item",
  "[a]: https://example.com",
  "+build x",
  "go:embed x",
  "Deprecated:",
  "word",
  "🌱",
];

const word = fc.constantFrom(...WORDS);
const text = fc.array(fc.constantFrom(...TEXTS), { maxLength: 6 }).map((parts) => parts.join(""));
export const fieldName: fc.Arbitrary<string> = fc.oneof(
  { weight: 6, arbitrary: word },
  { weight: 2, arbitrary: fc.tuple(word, fc.constantFrom("", "_", "-", " "), word).map((parts) => parts.join("")) },
  { weight: 1, arbitrary: text },
);

const { schema, objectSchema } = fc.letrec<{ schema: Schema; objectSchema: Schema }>((tie) => ({
  schema: fc
    .tuple(
      fc.oneof(
        { maxDepth: 5, depthSize: "large" },
        fc.constantFrom<Schema>(
          ...["string", "integer", "number", "boolean", "object"].map((type) => ({ type })),
          { type: "string", nullable: true },
          { "x-kubernetes-int-or-string": true },
          { "x-kubernetes-preserve-unknown-fields": true },
        ),
        fc.uniqueArray(fieldName, { minLength: 1, maxLength: 5 }).map((values) => ({ type: "string", enum: values })),
        fc
          .uniqueArray(fc.integer(), { minLength: 1, maxLength: 3 })
          .map((values) => ({ type: "integer", enum: values })),
        tie("schema").map((items) => ({ type: "array", items })),
        tie("schema").map((values) => ({ type: "object", additionalProperties: values })),
        tie("objectSchema"),
      ),
      text,
    )
    .map(([shape, description]) => ({ ...shape, description })),
  objectSchema: fc
    .tuple(
      fc.uniqueArray(fc.tuple(fieldName, tie("schema"), fc.boolean()), {
        selector: ([name]) => name,
        minLength: 1,
        maxLength: 5,
      }),
      fc.nat(5),
    )
    .map(([fields, chance]) => ({
      type: "object",
      properties: Object.fromEntries(fields.map(([name, field]) => [name, field])),
      required: fields.filter(([, , required]) => required).map(([name]) => name),
      ...(chance === 0 ? { "x-kubernetes-preserve-unknown-fields": true } : {}),
    })),
}));

const label = fc.constantFrom(...WORDS.filter((candidate) => /^[a-z][a-z\d-]*$/i.test(candidate)));

const crd = fc.record({
  group: fc.tuple(label, fc.constantFrom("example.com", "a.example.com")).map((parts) => parts.join(".").toLowerCase()),
  kind: fc.array(label, { minLength: 1, maxLength: 2 }).map((parts) => parts.join("")),
  version: fc.oneof(
    fc.constant("v1"),
    label.map((name) => name.toLowerCase()),
  ),
  root: fc
    .tuple(objectSchema, schema)
    .map(([root, spec]) => ({ ...root, properties: { ...(root["properties"] as Schema), spec } })),
});

/** CRDs whose kinds, and whose lists, are distinct within a group, as the server requires. */
export const randomCrds: fc.Arbitrary<Schema[]> = fc
  .uniqueArray(crd, {
    minLength: 2,
    maxLength: 5,
    selector: ({ group, kind }) => `${group}/${kind.replace(/(?:List)+$/, "")}`,
  })
  .map((all) =>
    all.map(({ group, kind, version, root }) => ({
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      spec: {
        group,
        names: { kind },
        versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema: root } }],
      },
    })),
  );

/** `CODEGEN_SEED` gives another run, and `CODEGEN_RUNS` a longer one. */
export function randomRun(runs: number): { seed: number; numRuns: number } {
  return { seed: Number(process.env["CODEGEN_SEED"] ?? 1), numRuns: Number(process.env["CODEGEN_RUNS"] ?? runs) };
}

/** Many samples as one input, so that a compiler starts once. */
export function randomBundle(runs: number): Schema[] {
  const all = fc.sample(randomCrds, randomRun(runs)).flat() as { spec: { group: string; names: { kind: string } } }[];
  return [
    ...new Map(all.map((one) => [`${one.spec.group}/${one.spec.names.kind.replace(/(?:List)+$/, "")}`, one])).values(),
  ];
}
