// What the components that hold objects as data need to know of an SDK's kinds.
import { quote } from "../../../languages/shared/text.ts";
import type { Package, Resource } from "../../../model/ir/model.ts";

/** `apiVersion/kind`, in quotes. */
export const kindKey = ({ apiKind }: Resource): string => quote(`${apiKind?.apiVersion}/${apiKind?.kind}`);

/** The kinds that the selection left out. A manifest may still hold one, which needs its aliases to change version. */
export function omittedKinds({ omitted }: Package): { key: string; token: string; aliases: string }[] {
  return omitted
    .filter(({ role }) => role === "object")
    .map((resource) => ({
      key: kindKey(resource),
      token: quote(resource.token),
      aliases: resource.aliases.map(quote).join(", "),
    }));
}

const CLIENT_SIDE_LABELS = {
  "apiextensions.k8s.io": "apiextensions",
  "helm.sh/v3": "helm",
  "kustomize/v2": "kustomize",
  "yaml/v2": "yaml",
};

/** The components are fixed source that imports these modules by path, so an SDK that renames one has none. */
export const hasClientSideComponents = ({ conventions, modules }: Package): boolean =>
  Boolean(conventions.hasClientSideComponents) &&
  Object.entries(CLIENT_SIDE_LABELS).every(([id, label]) => modules.get(id)?.label === label);
