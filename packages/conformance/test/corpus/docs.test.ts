// Reads the docs back from generated output, and holds them to the CRDs' own text, path by path.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { generate } from "codegen";
import { expect, test } from "vitest";
import { readObjects } from "../../src/objects.ts";
import { corpus } from "../../src/support/paths.ts";
import { printScore } from "../../src/published.ts";

const NOTES =
  /^(?:Default|Minimum|Maximum|Greater than|Less than|Multiple of|Length|Pattern|Format|Items|Entries|List keys|Rule|Each [a-z ]+): |^(?:Required|No two items)/;

/** The parts of a doc text that a reader would take to be about this path. */
function partsFor(text, path) {
  let isListed = false;
  return text.split(/\n\n(?=In `[^\n]*?`(?: and \d+ more)?: |Elsewhere: |Not shown: )/).flatMap((part) => {
    const [lead, labels] = /^In (`.*?`)(?: and \d+ more)?: /.exec(part) ?? [];
    if (part.startsWith("Not shown: ")) return [];
    if (part.startsWith("Elsewhere: ")) return isListed ? [] : [part.slice("Elsewhere: ".length)];
    if (!lead) return [part];
    const applies = labels
      .slice(1, -1)
      .split("`, `")
      .some((label) => `.${path}`.endsWith(`.${label}`));
    isListed ||= applies;
    return applies ? [part.slice(lead.length)] : [];
  });
}

function check(text, schema, path, result) {
  const own = schema.description?.trim() ?? "";
  let isShown = false;
  for (const part of text.trim().startsWith(own) && own ? [text] : partsFor(text, path)) {
    const hasOwn = own !== "" && part.trim().startsWith(own);
    const rest = part
      .trim()
      .slice(hasOwn ? own.length : 0)
      .trim();
    isShown ||= hasOwn;
    for (const notes of partsFor(rest, path).filter(Boolean)) {
      const shownDefault = /^(?:Required\. )?Default: `?(.{1,200})/.exec(notes)?.[1];
      const expected = JSON.stringify(schema.default)?.slice(0, 200);
      if (!NOTES.test(notes) || (shownDefault && !shownDefault.startsWith(expected)))
        result.wrong.push(`${path}: ${notes}`);
    }
  }
  if (own) result[isShown ? "shown" : "unshown"]++;
}

const inner = (spec) =>
  (spec.items ?? spec.additionalProperties) instanceof Object && !spec.properties
    ? inner(spec.items ?? spec.additionalProperties)
    : spec;

test("every description and default in the output belongs to a path that it is shown for", async () => {
  const result = { wrong: [], shown: 0, unshown: 0 };
  for (const project of readdirSync(corpus("crds"))) {
    const folder = corpus(`crds/${project}`);
    const files = await generate({ inputs: [folder], languages: ["pulumi-schema"] });
    const { resources, types } = JSON.parse(files.get("pulumi-schema/schema.json"));
    const walk = (declared, schema, path) => {
      for (const [name, field] of Object.entries(schema.properties ?? {})) {
        const property = declared.properties[name];
        if (
          !property ||
          (["apiVersion", "kind", "metadata"].includes(name) &&
            (!path.includes(".") || schema["x-kubernetes-embedded-resource"]))
        )
          continue;
        check(property.description ?? "", field, path, result);
        const { $ref, oneOf } = inner(property);
        const type = types[($ref ?? oneOf?.at(-1).$ref)?.slice("#/types/".length)];
        if (type) check(type.description ?? "", inner(field), `${path}.${name}`, { wrong: result.wrong });
        if (type?.properties) walk(type, inner(field), `${path}.${name}`);
      }
    };
    const crds = readdirSync(folder).flatMap((file) => readObjects(join(folder, file)));
    for (const { spec } of crds.filter(({ kind }) => kind === "CustomResourceDefinition")) {
      for (const version of spec.versions ?? [{ name: spec.version }]) {
        const resource = resources[`kubernetes:${spec.group}/${version.name}:${spec.names.kind}`];
        if (resource) walk(resource, (version.schema ?? spec.validation)?.openAPIV3Schema ?? {}, spec.names.kind);
      }
    }
  }
  printScore("Fields whose own description is shown for their path", result.shown, result.shown + result.unshown);
  expect(result.wrong.slice(0, 10)).toEqual([]);
  expect(result.shown / (result.shown + result.unshown)).toBeGreaterThan(0.9);
});

/** Each language's output before it had the docs of each path, in bytes. */
const SIZES = { ts: 5_108_454, go: 19_059_542, java: 15_158_675, kotlin: 26_947_510 };

test.each(Object.keys(SIZES))("%s: true docs add at most a third to prometheus-operator", async (language) => {
  const files = await generate({ inputs: [corpus("crds/prometheus-operator")], languages: [language] });
  const bytes = [...files.values()].reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  expect(bytes / SIZES[language]).toBeLessThanOrEqual(4 / 3);
});
