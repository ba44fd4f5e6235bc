// Dates and lengths of time, as the server reads them. Both are counted in nanoseconds.

export const SECOND = 1_000_000_000n;
const HOUR = 3600n * SECOND;

const UNITS: readonly (readonly [length: bigint, go: RegExp | undefined, spelt: RegExp])[] = [
  [1n, /^ns$/, /^(?:ns$|nano)/],
  [1000n, /^[uµμ]s$/, /^(?:[uµ]s$|micro)/],
  [1_000_000n, /^ms$/, /^(?:ms$|milli)/],
  [SECOND, /^s$/, /^(?:s$|sec)/],
  [60n * SECOND, /^m$/, /^(?:m$|min)/],
  [HOUR, /^h$/, /^(?:hr?$|hour)/],
  [24n * HOUR, undefined, /^(?:d$|day)/],
  [168n * HOUR, undefined, /^(?:wk?$|week)/],
];

const fractionOf = (length: bigint, digits = ""): bigint => (length * BigInt(digits)) / 10n ** BigInt(digits.length);

export function goDuration(text: string): bigint | undefined {
  const [, sign, terms] = /^([-+]?)(0|(?:(?:\d+(?:\.\d*)?|\.\d+)[^\d.]+)+)$/.exec(text) ?? [];
  if (terms === undefined) return undefined;
  let total = 0n;
  for (const [, whole = "", fraction, unit = ""] of terms.matchAll(/(\d*)(?:\.(\d*))?([^\d.]+)/g)) {
    const length = UNITS.find(([, go]) => go?.test(unit))?.[0];
    if (length === undefined) return undefined;
    total += BigInt(whole) * length + fractionOf(length, fraction);
  }
  if (total >= 2n ** 63n) return undefined;
  return sign === "-" ? -total : total;
}

/** Go's form, such as `1h30m`, or any text that holds a number with a known unit, such as `3 days`. */
export function parseDuration(text: string): bigint | undefined {
  const terms = [...text.matchAll(/(?<!\d)(\d+)\s*([a-zA-Zµ]+)/g)].flatMap(([, count = "", unit = ""]) =>
    UNITS.filter(([, , spelt]) => spelt.test(unit.toLowerCase())).map(([length]) => BigInt(count) * length),
  );
  return goDuration(text) ?? (terms.length > 0 ? terms.reduce((sum, term) => sum + term) : undefined);
}

export function parseDate(text: string): bigint | undefined {
  const date = new Date(/^\d{4}-\d\d-\d\d$/.test(text) ? text : Number.NaN);
  // JavaScript rolls the 30th of February over into March.
  return date.getUTCDate() === Number(text.slice(8)) ? BigInt(date.getTime()) * 1_000_000n : undefined;
}

const DATE_TIME = /^(.{10})t([01]\d|2[0-3]):([0-5]\d):([0-5]\d)(?:[^t](\d+))?(?:z|([-+])(\d\d):(\d\d))(?:$|t)/i;

export function parseDateTime(text: string): bigint | undefined {
  const [, date = "", hours, minutes, seconds, fraction, sign, zoneHours = 0, zoneMinutes = 0] =
    DATE_TIME.exec(text) ?? [];
  const day = parseDate(date);
  if (day === undefined) return undefined;
  const zone = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === "-" ? -1 : 1);
  const time = (Number(hours) * 60 + Number(minutes) - zone) * 60 + Number(seconds);
  return day + BigInt(time) * SECOND + fractionOf(SECOND, fraction);
}

/** Go's own parser is stricter than the format. */
export const goTime = (text: string): bigint | undefined =>
  /^.{10}T.{8}(?:[.,]\d+)?(?:Z|[-+]\d\d:\d\d)$/.test(text) ? parseDateTime(text) : undefined;
