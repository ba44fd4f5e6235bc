import { lockedName } from "../../ir/lock.ts";
import type { LockedName } from "../../ir/model.ts";
import type { Scope } from "./scope.ts";

/** A declaration that needs a name. The name is a stem and a suffix, and a Patch has its `Patch` between the two. */
export interface NameRequest {
  readonly stem: string;
  /** The suffix to try if the stem alone is taken. */
  readonly marker: string;
  readonly locked: LockedName | undefined;
  readonly claims: (stem: string, suffix: string) => readonly string[];
  readonly assign: (stem: string, suffix: string) => void;
}

/** Gives the declaration the name that the lock file has for it, if there is one and it is free. */
export function keepsLockedName(request: NameRequest, scope: Scope, language: string): boolean {
  const name = lockedName(request.locked, language);
  if (name === undefined) return false;
  const rest = name.startsWith(request.stem) ? name.slice(request.stem.length) : "";
  const [stem, suffix] = rest.replace(/\d+$/, "") === request.marker ? [request.stem, rest] : [name, ""];
  if (!scope.claimExactly(request.claims(stem, suffix))) return false;
  request.assign(stem, suffix);
  return true;
}

/** Gives the declaration its stem, with a suffix if that is taken. */
export function grant({ stem, marker, claims, assign }: NameRequest, scope: Scope): void {
  const suffix = scope.claimFamily(marker, (tried) => claims(stem, tried));
  assign(stem, suffix);
}
