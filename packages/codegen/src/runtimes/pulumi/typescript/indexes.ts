import { compareText, groupBy } from "../../../common/collections.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import { quote } from "../../../languages/shared/text.ts";
import { jsDoc } from "../../../languages/typescript/text.ts";
import type { Resource } from "../../../model/ir/model.ts";
import type { ModuleContents, Naming } from "../../../targets/naming/naming.ts";
import type { SourceFile } from "../../../targets/source-files.ts";
import type { Views } from "../../../targets/templates.ts";
import { registeredResources } from "../shared/analysis.ts";
import { planResource } from "../shared/resource-plan.ts";
import { isExtension } from "../shared/settings.ts";
import { type ClassView, clientSideExports } from "./client-side.ts";
import { SHARED_FILE, fileNameOf } from "./naming.ts";
import type { Settings } from "./settings.ts";

export interface NamespaceView {
  readonly name: string;
  /** `alias` is what the file imports the child as. */
  readonly children: readonly { readonly name: string; readonly path: string; readonly alias: string }[];
  readonly modules: readonly ModuleContents[];
}

/** The groups of some modules, each with its versions. */
export function namespaceViews(modules: readonly ModuleContents[]): NamespaceView[] {
  return [...groupBy(modules, ({ folders }) => folders[0] ?? "")]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, members]) => ({
      name,
      modules: members,
      children: members.flatMap(({ folders: [, version] }) =>
        version ? [{ name: version, path: `${name}/${version}`, alias: `${name}$${version}` }] : [],
      ),
    }));
}

function classView(naming: Naming, resource: Resource, settings: Settings): ClassView {
  const name = naming.resource(resource.id);
  const { isUntyped, isReadable } = planResource(naming.pkg, resource);
  const types = isUntyped && isReadable ? [`${name}Args`, `${name}GetOptions`] : [`${name}Args`];
  const file = fileNameOf(naming, resource, settings);
  return { doc: jsDoc({ deprecated: resource.deprecated }, ""), name, file, types };
}

/** A lean index passes its shared file on whole, which costs the compiler less than a line for each name. */
function exportsOf(all: readonly ClassView[], { lean }: Settings): { classes: ClassView[]; sharedFile: string } {
  const classes = all.filter(({ file }) => !lean || file !== SHARED_FILE);
  return { classes, sharedFile: classes.length < all.length ? SHARED_FILE : "" };
}

type RootNamespace = Views["ts/index"]["namespaces"][number];
type Group = NamespaceView & {
  readonly classes: readonly ClassView[];
  readonly functions: readonly { name: string }[];
};

const TYPE_FOLDERS = ["enums", "input", "output"];
const TYPES_NAMESPACE: RootNamespace = {
  name: "types",
  versions: [],
  members: TYPE_FOLDERS.map((member) => ({ member, namespace: "types" })),
  loaded: TYPE_FOLDERS.map((key) => ({ key, value: `require("./types/${key}")` })),
};

/** The root reaches a lean group's versions without the group's index, if that has nothing else. */
function rootNamespace(
  { name, children, classes, functions }: Group,
  passingOn: ReadonlySet<string>,
  { lean }: Settings,
): RootNamespace {
  const skipsIndex = lean && classes.length + functions.length === 0;
  const declared = [
    ...[...children, ...functions].map((entry) => entry.name),
    ...classes.flatMap((entry) => [entry.name, ...entry.types]),
  ];
  const versions = children.map((child) =>
    passingOn.has(child.path) ? { ...child, path: `${child.path}/${SHARED_FILE}` } : child,
  );
  return {
    name,
    versions: skipsIndex ? versions : [],
    members: skipsIndex ? [] : declared.map((member) => ({ member, namespace: name })),
    loaded: [
      ...children.map((child) => ({ key: child.name, value: `require("./${child.path}")` })),
      ...[...classes, ...functions].map((entry) => ({ key: entry.name, value: `require("./${name}").${entry.name}` })),
    ],
  };
}

/** The index of each folder, and the table by which the runtime rebuilds a resource from a reference. */
export function* indexFiles(naming: Naming, settings: Settings, source: SourceFile): Iterable<GeneratedFile> {
  const withResources = [...naming.modules.values()].filter(
    ({ resources, folders }) => resources.length > 0 && folders.length > 0,
  );
  const classesOf = (modules: readonly ModuleContents[]): ClassView[] =>
    modules.flatMap(({ resources }) => resources.map((resource) => classView(naming, resource, settings)));

  const groups = namespaceViews(withResources).map((group) => {
    const { classes, functions } = clientSideExports(naming, group.name);
    const unversioned = group.modules.filter(({ folders }) => folders.length === 1);
    return { ...group, functions, classes: [...classesOf(unversioned), ...classes] };
  });
  // The indexes that only pass a lean module's classes on, which the root spares the compiler.
  const passingOn = new Set<string>();
  for (const { name, children, classes, functions, modules } of groups) {
    yield source(`${name}/index.ts`, "ts/module-index", {
      root: "..",
      ...exportsOf(classes, settings),
      functions,
      enums: [],
      children: children.map((child) => child.name),
    });
    for (const contents of modules.filter(({ folders }) => folders.length === 2)) {
      const path = contents.folders.join("/");
      // As in the published SDK, an enum with a name of its own is beside the resources too.
      const enums = contents.enums
        .filter((type) => type.path.length === 1)
        .map(({ id }) => ({ name: naming.enum(id), path: `../../types/enums/${path}` }));
      const exported = exportsOf([...classesOf([contents]), ...clientSideExports(naming, path).classes], settings);
      if (exported.classes.length + enums.length === 0) passingOn.add(path);
      yield source(`${path}/index.ts`, "ts/module-index", {
        root: "../..",
        ...exported,
        functions: [],
        enums,
        children: [],
      });
    }
  }

  const isBase = !isExtension(naming.pkg);
  yield source("index.ts", "ts/index", {
    isBase,
    namespaces: [...groups.map((group) => rootNamespace(group, passingOn, settings)), TYPES_NAMESPACE],
  });
  yield source("registration.ts", "ts/registration", {
    isBase,
    // A runtime keeps one registration for a package's module, so an extension must not take the base SDK's.
    packageName: quote(isBase ? settings.plugin.name : settings.ts.name),
    modules: withResources
      .map(({ module, folders, resources }) => ({
        id: quote(module.id),
        path: folders.join("/"),
        classes: registeredResources(resources).map(({ id, token }) => ({
          token: quote(token),
          name: naming.resource(id),
        })),
      }))
      .filter(({ classes }) => classes.length > 0),
  });
}
