// Kubernetes' functions on quantities and on semantic versions.
import type { CelFunc, CelValue } from "@bufbuild/cel";
import parseVersion from "semver/functions/parse.js";
import type { SemVer } from "semver";
import { NANO, type Quantity, parseQuantity } from "../formats/quantity.ts";
import { comparisons, functions, methods, required } from "./define.ts";
import { Opaque } from "./values.ts";

const QUANTITY = new Opaque<Quantity>(({ billionths }) => billionths);
const VERSION = new Opaque<SemVer>(({ version }) => version);

function sum(own: Quantity, given: CelValue, sign: bigint): CelValue {
  const other = typeof given === "bigint" ? { billionths: given * NANO, isWrittenWhole: true } : QUANTITY.read(given);
  const isWrittenWhole = [own, other].every((one) => one.isWrittenWhole || one.billionths === 0n);
  return QUANTITY.of({ billionths: own.billionths + sign * other.billionths, isWrittenWhole });
}

const integerOf = ({ billionths, isWrittenWhole }: Quantity): bigint | undefined =>
  isWrittenWhole && BigInt.asIntN(64, billionths / NANO) === billionths / NANO ? billionths / NANO : undefined;

/** To normalize is to drop a leading `v` and leading zeros, and to add the parts that are missing. */
function versionIn(given: string, normalizes: boolean): SemVer | undefined {
  const [, major, minor = "0", patch = "0"] = /^v?0*(\d+)(?:\.0*(\d+)(?:\.0*(\d.*))?)?$/.exec(given) ?? [];
  const text = normalizes ? `${major}.${minor}.${patch}` : given;
  return /^\d\S*$/.test(text) ? (parseVersion(text) ?? undefined) : undefined;
}

const version = (text: string, normalizes: boolean): CelValue =>
  VERSION.of(required(versionIn(text, normalizes), "a text is no semantic version"));

export const AMOUNTS: readonly CelFunc[] = [
  ...functions({
    quantity: (text: string) => QUANTITY.of(required(parseQuantity(text), "a text is no quantity")),
    isQuantity: (text: string) => parseQuantity(text) !== undefined,
    sign: (quantity: CelValue) => BigInt(Math.sign(Number(QUANTITY.read(quantity).billionths))),
    semver: (text: string) => version(text, false),
    isSemver: (text: string) => versionIn(text, false) !== undefined,
  }),
  ...functions({
    semver: version,
    isSemver: (text: string, normalizes: boolean) => versionIn(text, normalizes) !== undefined,
  }),
  ...methods(QUANTITY, {
    ...comparisons((own: Quantity, other) => Number(own.billionths - QUANTITY.read(other).billionths)),
    isInteger: (amount) => integerOf(amount) !== undefined,
    asInteger: (amount) => required(integerOf(amount), "a quantity is no integer"),
    asApproximateFloat: ({ billionths }) => Number(billionths) / 1e9,
    add: (amount, other: CelValue) => sum(amount, other, 1n),
    sub: (amount, other: CelValue) => sum(amount, other, -1n),
  }),
  ...methods(VERSION, {
    ...comparisons((own: SemVer, other) => own.compare(VERSION.read(other))),
    major: ({ major }) => BigInt(major),
    minor: ({ minor }) => BigInt(minor),
    patch: ({ patch }) => BigInt(patch),
  }),
];
