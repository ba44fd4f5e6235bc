// What a server does differently under the new schemas. It reads the schema IR, which holds what the model leaves out.
import { groupBy } from "../../common/collections.ts";
import type { Package } from "../../model/ir/model.ts";
import { byMaturity, kindId } from "../../schema/ir/nodes.ts";
import type { KindSchema, Schemas } from "../../schema/ir/schema.ts";
import { type Change, type ChangeClass, type Keyword, change } from "./change.ts";
import { compareSettings, conversionOf } from "./kinds.ts";
import { SchemaSide } from "./schema-side.ts";
import { SchemaWalk } from "./schema-walk.ts";

/** One release: what its inputs say, and its SDK, with no type shared. */
export interface ComparedRelease {
  readonly schemas: Schemas;
  readonly pkg: Package;
}

interface Side {
  readonly schemas: SchemaSide;
  /** The kinds that the SDK has. Of two inputs with one kind, the later counts. */
  readonly selected: ReadonlyMap<string, KindSchema>;
  /** Every version of each CRD that has a selected one, by group and kind. */
  readonly crds: ReadonlyMap<string, KindSchema[]>;
  readonly swaggerKinds: ReadonlySet<KindSchema>;
}

const subjectOf = (kind: KindSchema): string => kindId(kind).replace(":", "/");

function sideOf({ schemas, pkg }: ComparedRelease): Side {
  const ids = new Set(pkg.resources.filter(({ role }) => role === "object").map(({ id }) => id));
  const byId = (kinds: readonly KindSchema[]): Map<string, KindSchema> =>
    new Map(kinds.map((kind) => [kindId(kind), kind]));
  const crdKinds = [...byId(schemas.crd.flatMap(({ kinds }) => kinds)).values()];
  const all = [...schemas.openapi.flatMap(({ kinds }) => kinds), ...crdKinds];
  const crds = [...groupBy(crdKinds, ({ group, kind }) => `${group}/${kind}`)];
  return {
    schemas: new SchemaSide(schemas, pkg),
    selected: byId(all.filter((kind) => kind.served && ids.has(kindId(kind)))),
    crds: new Map(crds.filter(([, versions]) => versions.some((kind) => ids.has(kindId(kind))))),
    swaggerKinds: new Set(schemas.openapi.filter(({ isSwagger }) => isSwagger).flatMap(({ kinds }) => kinds)),
  };
}

/** Kubernetes strips or simplifies these in the Swagger 2 form of a schema. Against any other form, they are unknown. */
const NOT_IN_SWAGGER: readonly (Keyword | undefined)[] = [
  "default",
  "nullable",
  "type",
  "allOf",
  "anyOf",
  "oneOf",
  "not",
];

const keepsAll = (a: KindSchema, b: KindSchema): [boolean, boolean] => [
  Boolean(a.preserveUnknownFields),
  Boolean(b.preserveUnknownFields),
];

export function diffBehaviour(oldRelease: ComparedRelease, newRelease: ComparedRelease): Change[] {
  const [before, after] = [sideOf(oldRelease), sideOf(newRelease)];
  const [sameForm, otherForm] = [0, 1].map(() => new SchemaWalk(before.schemas, after.schemas)) as [
    SchemaWalk,
    SchemaWalk,
  ];
  const changes: Change[] = [];
  for (const [id, now] of after.selected) {
    const old = before.selected.get(id);
    if (!old) continue;
    const subject = subjectOf(now);
    for (const [changeClass, keyword, detail] of compareSettings(old, now))
      changes.push(change(changeClass, subject, detail, keyword));
    const walk = before.swaggerKinds.has(old) === after.swaggerKinds.has(now) ? sameForm : otherForm;
    walk.compareKinds(old.schema, now.schema, subject, keepsAll(old, now));
  }
  for (const [name, versions] of after.crds) {
    const earlier = before.crds.get(name);
    if (earlier)
      changes.push(
        ...compareStorage(before, earlier, after, versions),
        ...newMismatches(before, earlier, after, versions),
      );
  }
  return [
    ...changes,
    ...sameForm.changes,
    ...otherForm.changes.filter(({ keyword }) => !NOT_IN_SWAGGER.includes(keyword)),
  ];
}

/** The breaks that an object meets when it goes from one schema to another unconverted. */
function breaksBetween(from: Side, old: KindSchema, to: Side, now: KindSchema): Change[] {
  const walk = new SchemaWalk(from.schemas, to.schemas);
  walk.compareKinds(old.schema, now.schema, subjectOf(now), keepsAll(old, now));
  return walk.changes.filter(({ breaking }) => breaking);
}

function compareStorage(before: Side, old: readonly KindSchema[], after: Side, now: readonly KindSchema[]): Change[] {
  const changes = old
    .filter(
      ({ storage, wasStored, version }) => (storage || wasStored) && !now.some((kind) => kind.version === version),
    )
    .map((kind) =>
      change(
        "changed-storage",
        subjectOf(kind),
        "objects are stored in this version, so the server refuses a CRD without it",
        "storage",
      ),
    );
  const [from, to] = [old, now].map((versions) => versions.find(({ storage }) => storage));
  if (!from || !to || from.version === to.version) return changes;
  // Storing an object prunes it and fills in defaults, but does not validate it.
  const alters: readonly ChangeClass[] = ["newly-pruned", "changed-default"];
  const isLossy =
    conversionOf(to) !== "Webhook" &&
    breaksBetween(before, from, after, to).some((found) => alters.includes(found.class));
  const detail = `objects are now stored in this version, not in ${from.version}${isLossy ? ", and no webhook converts them to its other fields and defaults" : ""}`;
  return [...changes, change(isLossy ? "changed-storage" : "changed-setting", subjectOf(to), detail, "storage")];
}

/** Without a webhook, all served versions show the same objects, so a newer one should take what an older one does. */
function newMismatches(before: Side, old: readonly KindSchema[], after: Side, now: readonly KindSchema[]): Change[] {
  function mismatches(side: Side, versions: readonly KindSchema[]): Change[] {
    const served = versions
      .filter((kind) => side.selected.has(kindId(kind)) && conversionOf(kind) !== "Webhook")
      .sort(byMaturity);
    return served.flatMap((newer, index) =>
      served
        .slice(0, index)
        .flatMap((older) =>
          breaksBetween(side, older, side, newer).map(({ subject, detail, keyword }) =>
            change("version-mismatch", subject, `compared with ${older.version}, ${detail}`, keyword),
          ),
        ),
    );
  }
  const known = new Set(mismatches(before, old).map((found) => JSON.stringify(found)));
  return mismatches(after, now).filter((found) => !known.has(JSON.stringify(found)));
}

/** The classes by which the comparison of the SDKs already tells of a change to a keyword. */
const TOLD_BY: Readonly<Partial<Record<Keyword, readonly ChangeClass[]>>> = {
  type: ["changed-type", "removed-field"],
  nullable: ["changed-type"],
  properties: ["removed-field"],
  enum: ["narrowed-enum", "widened-enum", "changed-type", "removed-field"],
  required: ["newly-required", "no-longer-required"],
};

/** Leaves out what `sdkChanges` say already. */
export function withoutRepeats(changes: readonly Change[], sdkChanges: readonly Change[]): Change[] {
  const told = new Set(sdkChanges.map((found) => `${found.class} ${found.subject}`));
  const isTold = ({ keyword, subject }: Change): boolean =>
    Boolean(keyword && TOLD_BY[keyword]?.some((changeClass) => told.has(`${changeClass} ${subject}`)));
  const fresh = changes.filter((found) => found.class === "version-mismatch" || !isTold(found));
  return [...new Map(fresh.map((found) => [JSON.stringify(found), found])).values()];
}
