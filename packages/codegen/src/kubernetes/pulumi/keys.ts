/** The provider turns exactly these keys from `x_kubernetes_*` into `x-kubernetes-*`, and back, at any depth. */
const TRANSLATED_KEYS: ReadonlyMap<string, string> = new Map(
  [
    "x-kubernetes-embedded-resource",
    "x-kubernetes-int-or-string",
    "x-kubernetes-list-map-keys",
    "x-kubernetes-list-type",
    "x-kubernetes-map-type",
    "x-kubernetes-preserve-unknown-fields",
    "x-kubernetes-validations",
  ].map((key) => [key, key.replaceAll("-", "_")]),
);

/** The key under which a program and the provider exchange a field, if that is not its own name. */
export const translatedKey = (wireName: string): string | undefined => TRANSLATED_KEYS.get(wireName);

/** The provider would send this key to the server with hyphens in place of its underscores. */
export function isRewrittenByProvider(wireName: string): boolean {
  return wireName.startsWith("x_") && TRANSLATED_KEYS.get(wireName.replaceAll("_", "-")) === wireName;
}

export const keyOnServer = (key: string): string => (isRewrittenByProvider(key) ? key.replaceAll("_", "-") : key);
