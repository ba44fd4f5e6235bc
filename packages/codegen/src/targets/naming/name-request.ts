import type { Scope } from "../../languages/shared/scope.ts";

/** A declaration that needs a name. The name is a stem and a suffix, and a Patch has its `Patch` between the two. */
export interface NameRequest {
  readonly stem: string;
  /** The suffix to try if the stem alone is taken. */
  readonly marker: string;
  /** Its name in the lock file. */
  readonly locked: string | undefined;
  /** The locked name has only been an alias in other languages, so no program in this one uses it yet. */
  readonly isUnused?: boolean;
  readonly claims: (stem: string, suffix: string) => readonly string[];
  readonly assign: (stem: string, suffix: string) => void;
}

/** Whether the locked name is one that `grant` could not have given, so that a person chose it. */
export const isEdited = ({ stem, marker, locked = stem }: NameRequest): boolean =>
  locked !== stem && locked.replace(/\d+$/, "") !== stem + marker;

/** Gives the declaration the name that the lock file has for it, if there is one and it is free. */
export function keepsLockedName(request: NameRequest, scope: Scope, maxLength: number): boolean {
  const { locked } = request;
  if (locked === undefined) return false;
  const [stem, suffix] = isEdited(request) ? [locked, ""] : [request.stem, locked.slice(request.stem.length)];
  if ((isEdited(request) && stem.length > maxLength) || !scope.claimExactly(request.claims(stem, suffix))) return false;
  request.assign(stem, suffix);
  return true;
}

/** Gives the declaration its stem, with a suffix if that is taken. */
export function grant({ stem, marker, claims, assign }: NameRequest, scope: Scope): void {
  const suffix = scope.claimFamily(marker, (tried) => claims(stem, tried));
  assign(stem, suffix);
}
