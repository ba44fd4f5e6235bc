import { Scope } from "../../languages/shared/scope.ts";
import { isPlainField } from "../../model/ir/lock.ts";
import type { ObjectType, Resource } from "../../model/ir/model.ts";

/** The names that a member may not have: in any class, in a resource's class, and in the class of an open object. */
export interface ReservedMembers {
  readonly always: readonly string[];
  readonly resource: readonly string[];
  readonly open: readonly string[];
}

/** Names the members of a type or a resource, and returns the names by wire name. */
export type MemberNamer = (owner: ObjectType | Resource, identifierOf: (key: string) => string) => Map<string, string>;

export function memberNamer(language: string, { always, resource, open }: ReservedMembers): MemberNamer {
  const reservedWith = (own: readonly string[]): { closed: Set<string>; open: Set<string> } => ({
    closed: new Set([...always, ...own]),
    open: new Set([...always, ...own, ...open]),
  });
  const [ofType, ofResource] = [reservedWith([]), reservedWith(resource)];
  return (owner, identifierOf) => {
    const scope = new Scope(("role" in owner ? ofResource : ofType)[owner.open ? "open" : "closed"]);
    const wireNames = owner.properties.map(({ wireName }) => wireName);
    const rekeyed = owner.properties.filter(({ key }) => key !== undefined);
    const identifier = (wireName: string): string =>
      identifierOf(rekeyed.find((property) => property.wireName === wireName)?.key ?? wireName);
    if (!owner.lockedMembers) return scope.claimAll(wireNames, identifier);
    return scope.claimLocked(wireNames, identifier, {
      locked: owner.lockedMembers,
      nameIn: (locked) => locked?.[language],
      isUnlisted: isPlainField,
      // The language takes a name that it would spell the same way itself.
      isValid: (name) => identifierOf(name) === name,
    });
  };
}
