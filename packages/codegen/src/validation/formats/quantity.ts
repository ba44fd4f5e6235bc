export const NANO = 1_000_000_000n;

const QUANTITY = /^([-+]?)(\d*)(?:\.(\d*))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([-+]?\d{1,4}))?$/;
const POWERS: Readonly<Record<string, number>> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

export interface Quantity {
  /** The server rounds a finer amount up. */
  readonly billionths: bigint;
  /** The server calls it an integer only if it is short and written as one: `1k` is, but `1000m` and `1.5Gi` are not. */
  readonly isWrittenWhole: boolean;
}

export function parseQuantity(text: string): Quantity | undefined {
  const match = QUANTITY.exec(text);
  if (!match || text === "") return undefined;
  const [, sign, whole = "", fraction = "", binary, decimal = "", exponent] = match;
  const power = 9 + (POWERS[decimal] ?? Number(exponent ?? 0)) - fraction.length;
  const step = "KMGTPE".indexOf(binary ?? "");
  const digits = BigInt(whole + fraction) * (binary ? 1024n ** BigInt(step + 1) : 1n);
  const scale = 10n ** BigInt(Math.abs(power));
  const exact = power < 0 ? (digits + scale - 1n) / scale : digits * scale;
  const largest = (2n ** 63n - 1n) * NANO;
  const size = binary && exact > largest ? largest : exact;
  const length = (whole.replace(/^0+/, "") || "0").length + fraction.length;
  const isWrittenWhole = binary ? fraction === "" && length + 3 * (step + 1) <= 14 : power >= 9 && length <= 18;
  return { billionths: sign === "-" ? -size : size, isWrittenWhole };
}
