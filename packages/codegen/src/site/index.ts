import type { GeneratedFile } from "../languages/shared/files.ts";
import type { Package } from "../model/ir/model.ts";
import { standingText } from "../schema/ir/standing.ts";
import type { Reference } from "../targets/reference.ts";
import type { Target, TargetContext } from "../targets/target.ts";
import type { Views } from "../targets/templates.ts";
import { highlight } from "./highlight.ts";
import { type Group, type ListedKind, counted, groupsOf, rankOf } from "./lists.ts";
import { blockHtml, inlineHtml, nameHtml, textHtml } from "./markdown.ts";
import { Tables, dataScript } from "./tables.ts";

/** With more kinds, the front page has only the index of their groups. */
const MAX_KINDS_IN_FRONT = 600;

const ASSETS = ["site.css", "site.js", "fields.js", "find.js", "search.js"] as const;

/** JSON that can't end the script element that holds it. */
const embedded = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

function listView({ kinds }: Group, root: string): Views["docs/list"] {
  return {
    kinds: kinds.map((kind) => ({
      name: nameHtml(kind.title),
      link: root + kind.page,
      sort: kind.sort ?? "",
      state: kind.standing.state,
      label: textHtml(kind.label ?? ""),
      summary: kind.summary,
    })),
  };
}

function kindView(
  kind: ListedKind,
  group: Group,
  byId: ReadonlyMap<string, ListedKind>,
): Omit<Views["docs/kind"], "hasExample"> {
  const { owner, standing, description, notes } = kind;
  const relatives = kind.relatives.flatMap((id) => byId.get(id) ?? []);
  return {
    group: nameHtml(group.name),
    groupPage: group.page,
    name: nameHtml(kind.title),
    sort: kind.sort ?? "",
    description: description ? blockHtml(description) : "",
    notes: inlineHtml(notes ?? ""),
    standing: standingText(standing) ?? "",
    deprecated: inlineHtml(kind.deprecated?.replace(/(?<=[\w`])\s*$/, ".") ?? ""),
    successor: textHtml(standing.successor ?? ""),
    successorPage: byId.get(kind.successorId ?? "")?.page ?? "",
    relativesTitle: relatives.length < 2 ? "" : owner.apiKind ? "Versions" : "Forms",
    relatives: relatives.map((one) => ({
      name: nameHtml(owner.apiKind ? one.group : one.title),
      page: one.page,
      isThis: one === kind,
      state: one.standing.state,
      label: textHtml(one.label ?? ""),
    })),
    fieldsTitle: owner.chart ? "Values" : owner.role === "module" ? "Variables and outputs" : "Fields",
  };
}

function* files(pkg: Package, context: TargetContext): Iterable<GeneratedFile> {
  const { settings, templates } = context;
  const reference = context.reference as Reference;
  const { languages } = reference;
  const groups = groupsOf(reference.kinds);
  const byId = new Map(groups.flatMap(({ kinds }) => kinds.map((kind) => [kind.owner.id, kind] as const)));
  const sdk = pkg.conventions.title ?? `${settings.name} ${settings.version}`;
  const page = (path: string, title: string, body: string, data: object): GeneratedFile => ({
    path,
    text: templates("docs/page", {
      root: path.includes("/") ? "../" : "",
      sdk: textHtml(sdk),
      title: textHtml(title),
      languages: languages.map(({ id, title: name }) => ({ id, name })),
      body,
      data: embedded({ path, ...data }),
    }),
  });

  const tables = new Tables(reference, (id) => byId.get(id)?.page);
  for (const group of groups) {
    const list = templates("docs/list", listView(group, "../"));
    yield page(group.page, group.name, templates("docs/group", { name: nameHtml(group.name), list }), {});
    for (const kind of group.kinds) {
      const table = tables.numberOf(kind);
      yield* tables.write();
      const examples = reference.examplesOf(kind).map((text, index) => highlight(text, languages[index]?.syntax ?? ""));
      // A provider's examples can be long, so a page loads only those of the chosen language.
      for (const [index, text] of kind.descriptions?.entries() ?? [])
        yield dataScript(`about/${table}-${index}`, JSON.stringify(blockHtml(text)));
      const data = {
        name: kind.title,
        table,
        examples,
        hasDescriptions: kind.descriptions && true,
        isChart: kind.owner.chart && true,
      };
      yield page(
        kind.page,
        `${kind.title} · ${group.name}`,
        templates("docs/kind", { hasExample: examples.some(Boolean), ...kindView(kind, group, byId) }),
        data,
      );
    }
  }
  yield* tables.flush();

  const listsKinds = byId.size <= MAX_KINDS_IN_FRONT;
  const examples = languages.map(({ describer }) =>
    describer.installations.map(({ lines, syntax }) => highlight(lines.join("\n"), syntax)).join("\n"),
  );
  const home = templates("docs/home", {
    sdk: nameHtml(sdk),
    summary: textHtml(pkg.conventions.summary),
    size: `${counted(byId.size, "page")} in ${counted(groups.length, "group")}`,
    hasInstallation: examples.some(Boolean),
    groups: groups.map((group) => ({
      name: nameHtml(group.name),
      page: group.page,
      count: String(group.kinds.length),
      state: group.state ?? "",
      list: listsKinds ? templates("docs/list", listView(group, "")) : "",
    })),
  });
  yield page("index.html", "Reference", home, { examples });

  const mark = ({ label, standing }: ListedKind): string[] => (label ? [standing.state, label] : []);
  const outline = groups.map(({ name, page: path, state, kinds }) => ({
    name,
    page: path,
    state,
    kinds: kinds.map((kind) => [kind.title, kind.page, ...mark(kind)]),
  }));
  yield dataScript("site", JSON.stringify({ groups: outline, chunkStarts: tables.chunkStarts }));
  // In the order of `outline`. A data source is found by the name that it shares with its resource, too.
  const kinds = [...byId.values()].map((kind) => ({
    table: tables.numberOf(kind),
    rank: rankOf(kind),
    selector: kind.selector,
    spellings: kind.sort && kind.owner.token ? [...kind.spellings, kind.owner.token] : kind.spellings,
    isChart: kind.owner.chart && true,
  }));
  yield dataScript("search", JSON.stringify({ kinds, ...tables.index.toJSON() }));
  for (const path of ASSETS) yield { path, text: templates(`docs/${path}`, {}) };
}

const target: Target = { files };

export default target;
