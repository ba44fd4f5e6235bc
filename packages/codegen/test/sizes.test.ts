import { expect, test } from "vitest";
import { cli, diagnose, folderWith, object, string } from "./support.ts";

const ref = (name) => ({ $ref: `#/definitions/com.example.v1.${name}` });

/** A kind whose spec starts a chain of definitions. */
const chain = (length, link, end) => ({
  swagger: "2.0",
  definitions: {
    "com.example.v1.Top": {
      ...object({ metadata: object({ name: string }), spec: ref("T0") }),
      "x-kubernetes-group-version-kind": [{ group: "example.com", version: "v1", kind: "Top" }],
    },
    ...Object.fromEntries(
      Array.from({ length }, (_, index) => [`com.example.v1.T${index}`, link(ref(`T${index + 1}`))]),
    ),
    [`com.example.v1.T${length}`]: object({ end }),
  },
});

test("diff follows a chain of fields that is longer than the stack is deep", async () => {
  const [old, now] = [string, { type: "integer" }].map((end) => chain(6000, (next) => object({ next }), end));
  const { code, stdout } = await cli(folderWith({ "old.json": old, "new.json": now }), [
    "diff",
    "old.json",
    "new.json",
    "--lang",
    "ts",
  ]);
  expect([code, stdout]).toEqual([1, expect.stringContaining("T6000.end")]);
});

test.each([
  ["aliases", (next) => next],
  ["lists", (next) => ({ type: "array", items: next })],
  ["compositions", (next) => ({ allOf: [next], ...object({ a: string }) })],
])("a chain of %s generates up to the limit, and is refused past it", async (_name, link) => {
  expect(await diagnose(chain(120, link, string), { languages: ["all"] })).toEqual([]);
  expect(await diagnose(chain(6000, link, string))).toMatchObject([{ code: "limit-exceeded" }]);
});
