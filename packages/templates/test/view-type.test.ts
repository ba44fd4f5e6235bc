import { expect, test } from "vitest";
import { viewType } from "../src/view-type.ts";

test("a view type follows from how the template uses each name", () => {
  const template = `{{! Receives: title, open, rows, spare. }}
{{#if open}}{{#each rows}}{{../title}} {{#each cells}}{{this}}{{/each}}{{/each}}{{/if}}`;
  expect(viewType(template)).toBe(
    "{ readonly title: Text; readonly open: Condition; readonly rows: readonly { readonly cells: readonly Text[] }[]; readonly spare: Condition }",
  );
});

test.each([
  ["{{title}}", "its opening comment must"],
  ["{{! Receives: title. }}{{titel}}", 'uses "titel"'],
  ["{{! Receives: rows. }}{{rows}}{{#each rows}}{{/each}}", "more than one of"],
])("%s is refused", (template, message) => {
  expect(() => viewType(template)).toThrow(message);
});
