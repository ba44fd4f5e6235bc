// A cdk8s program has no stack, so it reads each secret from a variable of the environment.
import { type Origin, within } from "../../../common/origin.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import { identityOf } from "../../manifests/identity.ts";
import { type KubernetesObject, isRelease } from "../../manifests/objects.ts";
import type { Place } from "../../manifests/read.ts";
import { ENCRYPTED } from "../../manifests/sops.ts";
import type { Secrets } from "../secrets/find.ts";
import type { Leaf } from "../secrets/leaves.ts";

export interface SecretVariable extends Leaf {
  readonly variable: string;
  readonly origin: Origin;
}

/** Ciphertext gives nothing away, and nor does a variable that Flux fills in. */
const isSafe = ({ path, value }: Leaf): boolean =>
  path[0] === "sops" || ENCRYPTED.test(String(value)) || /^\$\{\w+\}$/.test(String(value));

/** As in `APPS_SHOP_SECRET_DB_STRINGDATA_PASSWORD`. The same manifests give the same names. */
export function secretVariables(
  objects: readonly KubernetesObject[],
  secrets: Secrets,
  placeOf: (origin: Origin) => Place,
): Map<KubernetesObject, SecretVariable[]> {
  const taken = new Scope();
  return new Map(
    objects.map((object) => {
      const { kind, namespace, name, prefix } = identityOf(object);
      const owner = isRelease(object) ? [name] : [...placeOf(object.origin).folder, namespace, kind, name ?? prefix];
      const variables = secrets
        .of(object)
        .filter((leaf) => !isSafe(leaf))
        .map((leaf) => {
          const words = [...owner, ...leaf.names].join(" ").match(/[A-Za-z\d]+/g) ?? [];
          // A values file is the release's `values` itself.
          const origin = within(object.origin, ...leaf.path.slice(isRelease(object) ? 1 : 0));
          return { ...leaf, origin, variable: taken.claim(words.join("_").toUpperCase().replace(/^\d/, "_$&")) };
        });
      return [object, variables];
    }),
  );
}
