// YAML scalars as kubectl reads them, which is YAML 1.1 with Go's numbers: `yes` is true, `0755` is octal, and dates,
// `=` and numbers that overflow stay text.
import * as yaml from "js-yaml";

const WORDS = new Map<string, unknown>(
  (
    [
      [null, " ~ null Null NULL"],
      [true, "y Y yes Yes YES true True TRUE on On ON"],
      [false, "n N no No NO false False FALSE off Off OFF"],
      [Number.NaN, ".nan .NaN .NAN"],
      [Number.POSITIVE_INFINITY, ".inf .Inf .INF +.inf +.Inf +.INF"],
      [Number.NEGATIVE_INFINITY, "-.inf -.Inf -.INF"],
    ] as const
  ).flatMap(([value, spellings]) => spellings.split(" ").map((text) => [text, value] as const)),
);

const NINE = 0x39;
const INTEGER = /^([-+]?)(0x[\da-f]+|0b[01]+|0o?[0-7]+|0|[1-9]\d*)$/i;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:e[-+]?\d+)?$/i;

function toInteger(text: string): bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text.replace(/^0b([-+])/, "$10b")) ?? [];
  if (digits === undefined) return undefined;
  const size = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  // Go tries a signed 64-bit integer, then an unsigned one, which has no sign.
  const limit = sign === "" ? 2n ** 64n - 1n : sign === "-" ? 2n ** 63n : 2n ** 63n - 1n;
  return size > limit ? undefined : sign === "-" ? -size : size;
}

/** What a scalar without quotes means. An integer is a `bigint`, since as a key it is spelt unlike an equal float. */
function resolve(text: string): unknown {
  if (text.length <= 5 && WORDS.has(text)) return WORDS.get(text);
  // The signs, the point and the digits all come before the letters.
  if (text.charCodeAt(0) > NINE) return text;
  if (!/^[-+.\d]/.test(text) || (text.startsWith(".") && /(?<!\d)_|_(?!\d)/.test(text))) return text;
  const plain = text.replaceAll("_", "");
  return toInteger(plain) ?? (FLOAT.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : text);
}

/** A float as a key: its shortest spelling as a 32-bit float, in Go's `%g`. */
export function floatKey(value: number): string {
  const single = Math.fround(value);
  if (!Number.isFinite(single)) return Number.isNaN(single) ? ".nan" : single > 0 ? ".inf" : "-.inf";
  let digits = 0;
  while (Math.fround(Number(single.toExponential(digits))) !== single) digits++;
  const shortest = single.toExponential(digits);
  const exponent = Number(shortest.split("e")[1]);
  if (exponent < -4 || exponent >= 6) return shortest.replace(/(?<=e[-+])\d$/, "0$&");
  return Object.is(single, -0) ? "-0" : String(Number(shortest));
}

export const MERGE_TAG = "tag:yaml.org,2002:merge";

function tagged(
  name: string,
  fits: (value: unknown) => boolean,
  convert = (value: unknown): unknown => value,
): yaml.Type {
  return new yaml.Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text: string | null) => fits(resolve(text ?? "")),
    construct: (text: string | null) => convert(resolve(text ?? "")),
  });
}

export const KUBERNETES_YAML: yaml.Schema = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [new yaml.Type("?", { kind: "scalar", construct: (text: string | null) => resolve(text ?? "") })],
  explicit: [
    tagged("null", (value) => value === null),
    tagged("bool", (value) => typeof value === "boolean"),
    tagged("int", (value) => typeof value === "bigint"),
    tagged("float", (value) => typeof value === "bigint" || typeof value === "number", Number),
    new yaml.Type("tag:yaml.org,2002:binary", {
      kind: "scalar",
      construct: (text: string | null) => Buffer.from(text ?? "", "base64").toString(),
    }),
    // Any other tag only keeps a scalar text.
    ...(["scalar", "sequence", "mapping"] as const).map(
      (kind) => new yaml.Type("", { kind, multi: true, construct: (value: unknown) => value ?? "" }),
    ),
  ],
});
