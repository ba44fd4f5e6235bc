import { compile } from "../../driver/pipeline.ts";
import { readLockFile, readSchemas, runtimeOf } from "../../driver/read.ts";
import { type Run, aside } from "../../driver/run/run.ts";
import { Sdks, referenceOf } from "../../driver/sdks.ts";
import type { Settings } from "../../driver/settings.ts";
import { docLines } from "../../languages/shared/text.ts";
import { checkLanguages, parseLanguages } from "../../runtimes/choose.ts";
import { type Standing, standingText } from "../../schema/ir/standing.ts";
import type { ClassName, MemberName } from "../../targets/describer.ts";
import type { Field } from "../../targets/reference.ts";
import { resolvePath } from "./resolve.ts";

type Facts = Omit<Field, "names" | "below" | "refersTo" | "enumNames" | "descriptions">;

export interface Explanation extends Facts {
  readonly path: string;
  /** That of the kind's version. */
  readonly standing: Standing;
  /** For each language that was asked for: the field's member, the class of its value, and for a kind an example. */
  readonly languages: Readonly<Record<string, Partial<MemberName> & { class?: ClassName; example?: string }>>;
  readonly fields: readonly (Facts & { readonly languages: Readonly<Record<string, MemberName | undefined>> })[];
}

const factsOf = ({
  names: _names,
  below: _below,
  refersTo: _refersTo,
  enumNames: _enumNames,
  descriptions: _descriptions,
  ...facts
}: Field): Facts => facts;

export async function explain(path: string, settings: Settings, run: Run): Promise<Explanation> {
  if (settings.languages.length > 0) checkLanguages(settings.languages);
  const schemas = await readSchemas(settings, run);
  await run.reporter.throwIfErrors();
  const wanted = settings.languages.length > 0 ? parseLanguages(settings.languages, runtimeOf(schemas, settings)) : [];
  const lockFile = await readLockFile(schemas, settings, run);
  const { pkg, unshared = pkg } = await compile(schemas, settings, aside(run), {
    lock: lockFile?.lock,
    keepsUnshared: true,
  });
  const reference = await referenceOf(
    unshared,
    schemas,
    new Sdks(pkg, settings, []),
    wanted,
    settings.templates,
    run.reporter,
  );
  const { kind, fields } = resolvePath(reference, path);
  const byLanguage = <T>(valueAt: (index: number) => T): Record<string, T> =>
    Object.fromEntries(
      reference.languages.flatMap(({ id }, index) => (wanted.some((one) => one === id) ? [[id, valueAt(index)]] : [])),
    );

  const field = fields.at(-1);
  const place = field ? field.below : kind;
  const [classes, examples] = [place ? reference.classesOf(place) : [], field ? [] : reference.examplesOf(kind)];
  const { description, notes, deprecated } = kind;
  return {
    path: [kind.selector, ...fields.map(({ name }) => name)].join("."),
    standing: kind.standing,
    ...(field
      ? factsOf(field)
      : {
          name: kind.name,
          type: "object",
          presence: "optional",
          description,
          notes,
          deprecated,
          default: undefined,
          defaultText: undefined,
          comments: undefined,
          values: undefined,
        }),
    languages: byLanguage((index) => ({
      ...field?.names[index],
      class: classes[index],
      example: examples[index] || undefined,
    })),
    fields: (place?.fields() ?? []).map((one) => ({
      ...factsOf(one),
      languages: byLanguage((index) => one.names[index]),
    })),
  };
}

function wrapped(text: string, indent: string, width: number): string[] {
  const pattern = new RegExp(`\\S.{0,${Math.max(20, width - indent.length) - 1}}(?=\\s|$)|\\S+`, "gu");
  return docLines(text).flatMap((line) => {
    const lead = indent + line.slice(0, line.length - line.trimStart().length);
    return (line.match(pattern) ?? [""]).map((piece) => (lead + piece).trimEnd());
  });
}

export function asText(explanation: Explanation, width: number): string {
  const heading = (name: string, type: string, { presence }: Facts): string =>
    `${name} <${type}>${presence === "optional" ? "" : ` ${presence}`}`;
  const about = (
    { deprecated, description, values, notes, defaultText, ...facts }: Facts,
    indent: string,
  ): string[] => [
    ...[
      deprecated && `Deprecated. ${deprecated}`,
      description,
      values && `One of ${values.map((value) => JSON.stringify(value)).join(", ")}.`,
      notes,
      defaultText && `Default: ${defaultText}`,
    ].flatMap((text) => wrapped(text ?? "", indent, width)),
    // Wrapping would change a default's spaces.
    ...(facts.default === undefined
      ? []
      : [`${indent}${defaultText ? "In values.yaml" : "Default"}: ${JSON.stringify(facts.default)}`]),
  ];
  const { standing } = explanation;
  const warning = [standingText(standing), standing.successor && `Use ${standing.successor}.`]
    .filter(Boolean)
    .join(" ");
  const languages = Object.entries(explanation.languages).flatMap(([id, { member, type, class: named, example }]) => {
    const names = [member !== undefined && `${member}: ${type}`, named?.name, named?.import].filter(Boolean);
    const lines = [...names, ...(example ? ["", ...example.trimEnd().split("\n")] : [])];
    return lines.length > 0 ? [[`${id}:`, ...lines.map((line) => `  ${line}`.trimEnd())]] : [];
  });
  const fields = explanation.fields.map((field) => [
    `  ${heading(field.name, field.type, field)}`,
    ...Object.entries(field.languages).flatMap(([id, name]) =>
      name ? [`    ${id}: ${name.member} <${name.type}>`] : [],
    ),
    ...about(field, "    "),
  ]);
  const blocks = [
    [
      heading(explanation.path, explanation.type, explanation),
      ...wrapped(explanation.deprecated && !standing.successor ? "" : warning, "  ", width),
      ...about(explanation, "  "),
    ],
    ...languages,
    ...(fields.length > 0 ? [["Fields:"], ...fields] : []),
  ];
  // Schema text must not reach a terminal as control codes.
  return `${blocks.map((lines) => lines.map((line) => line.replace(/[^\P{Cc}\t]|\p{Bidi_C}/gu, " ")).join("\n")).join("\n\n")}\n`;
}
