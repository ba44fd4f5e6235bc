// What the functions of Go's templates, Sprig and Helm make of their arguments. The piped argument is the last.
import {
  Holding,
  absorb,
  addEntry,
  computed,
  dictOf,
  either,
  fieldOf,
  hint,
  listOf,
  literals,
  spotsOf,
  unknown,
} from "./holding.ts";
import { indented } from "./layout.ts";
import type { Hint } from "./uses.ts";

type Effect = (args: readonly Holding[]) => Holding;

const lastOf = (args: readonly Holding[], fromEnd = 1): Holding => args.at(-fromEnd) ?? new Holding();
const firstOf = (args: readonly Holding[]): Holding => args[0] ?? new Holding();
const combined = (args: readonly Holding[]): Holding => args.reduce((all, one) => absorb(all, one), new Holding());

function hinted(args: readonly Holding[], what: Hint): readonly Holding[] {
  for (const one of args) hint(one, what);
  return args;
}

/** Its result says nothing of what the arguments hold. */
const test =
  (what: Hint): Effect =>
  (args) => (hinted(args, what), unknown());

const lookUp = (container: Holding, keys: readonly Holding[]): Holding =>
  hinted(keys, "string").reduce((parent, key) => {
    hint(parent, key.type === "number" ? "list" : "map");
    return either(key.keys.map((one) => fieldOf(parent, one)));
  }, container);

/** A list of the items of some lists, in no known order. */
const itemsOf = (lists: readonly Holding[], more: readonly Holding[] = []): Holding =>
  combined([
    ...hinted(lists, "list").map(({ uses, printed, isUnknown }) => new Holding({ uses, printed, isUnknown })),
    dictOf([...lists.flatMap(({ entries }) => [...(entries?.values() ?? [])]), ...more].map((item) => ["*", item])),
  ]);

const withoutText = (holding: Holding, printed: Holding["printed"]): Holding =>
  new Holding({ texts: holding.texts, isUnknown: !holding.isKnown, isFile: holding.isFile, printed });

const printedOf = (holding: Holding): NonNullable<Holding["printed"]> => ({
  ...holding.printed,
  spots: spotsOf(holding, "raw"),
});

const indent =
  (breaksLine: boolean): Effect =>
  (args) =>
    withoutText(lastOf(args), indented(printedOf(lastOf(args)), Number(firstOf(args).texts[0]) || 0, breaksLine));

/** The text then starts where the action stands. */
function trim(args: readonly Holding[]): Holding {
  const printed = printedOf(lastOf(args));
  const [first] = printed.spots;
  const column = (printed.levels?.[0] ?? first?.levels[0] ?? first)?.column ?? 0;
  const { spots, ...rest } = indented(printed, -column, false);
  return withoutText(lastOf(args), {
    ...rest,
    spots: spots.map((one) => ({ ...one, isOnOwnLine: false })),
    isOnOwnLine: false,
  });
}

function parse(args: readonly Holding[]): Holding {
  const result = new Holding({ isUnknown: true });
  for (const spot of spotsOf(lastOf(args), "raw")) {
    const { use, form, levels } = spot;
    const isValue = form === "yaml" || (form === "raw" && levels.length > 0);
    const text = { spots: [{ use, form, levels: [], column: 0 }] };
    const leaf = new Holding(isValue ? { uses: [use] } : { printed: text });
    absorb(
      result,
      levels.reduceRight((inner, { key }) => dictOf([[key, inner]]), leaf),
    );
  }
  return result;
}

/** Every way to pick one text of each argument. Nothing if one is not known. */
function choicesOf(args: readonly Holding[]): string[][] | undefined {
  const count = args.reduce((product, { texts }) => product * texts.length, 1);
  if (!args.every(({ isKnown }) => isKnown) || count === 0 || count > 64) return undefined;
  return args.reduce<string[][]>((all, { texts }) => all.flatMap((some) => texts.map((one) => [...some, one])), [[]]);
}

const textFunction =
  (compute?: (texts: string[]) => string): Effect =>
  (args) => {
    const choices = compute && choicesOf(args);
    return choices ? literals(choices.map(compute)) : computed(hinted(args, "scalar"), "text");
  };

/** It changes some characters, and leaves the YAML's shape as it is. */
const edit: Effect = (args) =>
  combined([computed(args.slice(0, -1), "text"), new Holding({ printed: printedOf(lastOf(args)) })]);

function format(args: readonly Holding[]): Holding {
  const result = textFunction(([text = "", ...rest]) => text.replace(/%[svd]/g, () => rest.shift() ?? ""))(args);
  const literal = (firstOf(args).texts[0] ?? "").replace(/[^\w%]/g, "\\$&").replace(/%\w?/g, ".*");
  return Object.assign(result, { pattern: /\w/.test(literal) ? new RegExp(`^${literal}$`, "s") : undefined });
}

function split(args: readonly Holding[]): Holding {
  const lists = choicesOf(args)?.map(([separator = "", text = ""]) => text.split(separator));
  return lists ? either(lists.map((parts) => listOf(parts.map((one) => literals([one]))))) : textFunction()(args);
}

function compare(args: readonly Holding[]): Holding {
  return test(args.find(({ type }) => type)?.type ?? "scalar")(args);
}

function set([target = new Holding(), key = new Holding(), value = new Holding()]: readonly Holding[]): Holding {
  for (const name of key.keys) addEntry(target, name, value);
  return target;
}

const EFFECTS: readonly (readonly [names: string, effect: Effect])[] = [
  ["not empty len deepEqual all any", test("tested")],
  ["kindIs typeIs typeIsLike kindOf typeOf", (args) => test("tested")(hinted(args, "of several types"))],
  ["eq ne lt le gt ge", compare],
  ["contains hasPrefix hasSuffix regexMatch semverCompare lookup fail", test("scalar")],
  ["genCA genSelfSignedCert genSignedCert randAlphaNum randAlpha randNumeric randAscii until", test("tested")],
  [
    "has",
    (args) => (hinted([firstOf(args), fieldOf(lastOf(hinted(args.slice(1), "list")), "*")], "scalar"), unknown()),
  ],
  ["hasKey", (args) => test("tested")([lookUp(firstOf(args), args.slice(1))])],
  ["keys", (args) => test("tested")(hinted(args, "map").map((one) => fieldOf(one, "*")))],
  ["and or default coalesce", (args) => either(hinted(args, "tested"))],
  ["ternary", (args) => (hint(lastOf(args), "tested"), either(args.slice(0, 2)))],
  ["required", (args) => lastOf(hinted(args, "tested"))],
  ["index get", (args) => lookUp(firstOf(args), args.slice(1))],
  ["dig", (args) => either([lookUp(lastOf(args), args.slice(0, -2)), lastOf(args, 2)])],
  [
    "pluck",
    (args) =>
      itemsOf(
        [],
        args.slice(1).map((one) => lookUp(one, [firstOf(args)])),
      ),
  ],
  [
    "pick",
    ([from = new Holding(), ...keys]) =>
      dictOf(keys.flatMap((key) => key.keys).map((key) => [key, fieldOf(from, key)])),
  ],
  ["omit unset", ([from = new Holding()]) => combined([from])],
  ["deepCopy", combined],
  ["set", set],
  [
    "merge mergeOverwrite",
    ([target = new Holding(), ...rest]) => rest.reduce((all, one) => (all === one ? all : absorb(all, one)), target),
  ],
  [
    "dict",
    (args) =>
      dictOf(
        args.flatMap((key, at) => (at % 2 ? [] : key.keys.map((one) => [one, args[at + 1] ?? new Holding()] as const))),
      ),
  ],
  ["list tuple", listOf],
  ["first last", (args) => fieldOf(firstOf(hinted(args, "list")), "*")],
  ["values", (args) => itemsOf([], [fieldOf(firstOf(hinted(args, "map")), "*")])],
  ["concat", (args) => itemsOf(args)],
  ["uniq compact sortAlpha reverse rest initial without slice toStrings", (args) => itemsOf(args.slice(0, 1))],
  ["append prepend push", (args) => itemsOf(args.slice(0, 1), args.slice(1))],
  ["join", (args) => computed([firstOf(args), fieldOf(lastOf(hinted(args.slice(1), "list")), "*")], "text")],
  ["splitList", split],
  [
    "toYaml toYamlPretty toJson toPrettyJson toRawJson",
    (args) => new Holding({ isUnknown: true, printed: { spots: spotsOf(lastOf(args), "yaml") } }),
  ],
  ["fromYaml fromYamlArray fromJson fromJsonArray", parse],
  ["indent", indent(false)],
  ["nindent", indent(true)],
  ["trim", trim],
  ["replace trimSuffix trimPrefix trimAll", edit],
  [
    "int int64 float64 atoi",
    (args) => new Holding({ isUnknown: true, printed: printedOf(lastOf(hinted(args, "number"))) }),
  ],
  [
    "add add1 sub mul div mod max min floor ceil round addf subf mulf divf",
    (args) => computed(hinted(args, "number"), "text"),
  ],
  ["sha1sum sha256sum sha512sum adler32sum", (args) => computed(args, "digest")],
  ["print toString", textFunction((texts) => texts.join(""))],
  ["printf", format],
  ["quote squote", textFunction((texts) => texts.join(" "))],
  ["lower", textFunction(([text = ""]) => text.toLowerCase())],
  ["cat println upper title untitle trunc substr repeat nospace b64enc b64dec b32enc urlquery", textFunction()],
  [
    "regexFind regexFindAll regexReplaceAll regexReplaceAllLiteral regexSplit split splitn semver urlParse",
    textFunction(),
  ],
  ["base dir clean ext camelcase kebabcase snakecase abbrev htpasswd bcrypt duration", textFunction()],
];

const BY_NAME: ReadonlyMap<string, Effect> = new Map(
  EFFECTS.flatMap(([names, effect]) => names.split(" ").map((name) => [name, effect] as const)),
);

/** Sprig has many functions twice, as `merge` and `mustMerge`. */
const plainName = (name: string): string => name.replace(/^must(.)/, (_, first: string) => first.toLowerCase());

export const changesItsArgument = (name: string): boolean => /^(?:set|merge|mergeOverwrite)$/.test(plainName(name));

/** A function that is not listed may return all that its arguments hold. */
export function callFunction(name: string, args: readonly Holding[]): Holding {
  return BY_NAME.get(plainName(name))?.(args) ?? computed(args, "data");
}
