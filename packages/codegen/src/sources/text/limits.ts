/** The most that one input may hold, unpacked. */
export const MAX_BYTES: number = 256 * 1024 * 1024;

/** The deepest nesting of objects and lists. */
export const MAX_DEPTH = 256;

/** How many values a file's YAML aliases may add to it. */
export const MAX_ALIAS_VALUES = 2_000_000;

/** How many times its own size they may make it. kubectl has the same limit. */
export const MAX_ALIAS_GROWTH = 100;

export const TOO_LARGE = `the input is larger than the limit of ${MAX_BYTES / 1024 / 1024} MiB, unpacked`;
export const TOO_DEEP = `the input is nested deeper than the limit of ${MAX_DEPTH} levels`;
export const TOO_MANY_ALIASES = `YAML aliases expand to more than the limit of ${MAX_ALIAS_GROWTH} times the file's own values, or ${MAX_ALIAS_VALUES / 1e6} million`;
