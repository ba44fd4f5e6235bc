// The linter's rule that holds the source to `layers.js`.
import { dirname, posix, sep } from "node:path";
import picomatch from "picomatch/posix.js";
import { LAYERS } from "./layers.js";

const SOURCE = "/packages/codegen/src/";

/** Why a file in `folder`, which is relative to the source, may not import this. Nothing if it may. */
function refusalOf(folder, specifier) {
  const pattern = Object.keys(LAYERS).find((key) => key === folder || picomatch.isMatch(folder, key));
  if (pattern === undefined) return `${folder} is in no layer`;
  const { folders, packages } = LAYERS[pattern];
  if (!specifier.startsWith(".")) {
    const isAllowed =
      packages?.some((name) => specifier === name || specifier.startsWith(`${name}/`)) ??
      !/^(?:\/|file:|@codegen\/(?!templates|schemas))/.test(specifier);
    return isAllowed ? undefined : `${folder} may not import ${specifier}`;
  }
  const path = posix.join(folder, specifier);
  // The package's manifest has the version, which the command prints and sends to servers.
  if (path === "../package.json") return undefined;
  const names = folder.split("/").filter((_, depth) => pattern.split("/")[depth]?.startsWith("*"));
  const allowed = folders.map((one) => one.replace(/\$(\d)/g, (_, number) => names[number - 1]));
  const other = posix.dirname(path);
  return other === folder || picomatch.isMatch(other, ["common", ...allowed])
    ? undefined
    : `${folder} may not import ${other}`;
}

const layers = {
  create(context) {
    const file = `${dirname(context.filename)}/`.replaceAll(sep, "/");
    const folder = file.slice(file.lastIndexOf(SOURCE) + SOURCE.length, -1) || ".";
    function check({ source }) {
      if (!source) return;
      const refusal =
        typeof source.value === "string" ? refusalOf(folder, source.value) : "the path of an import must be a literal";
      if (refusal) context.report({ node: source, message: `${refusal}; see lint/layers.js` });
    }
    const imports = [
      "ImportDeclaration",
      "ImportExpression",
      "ExportNamedDeclaration",
      "ExportAllDeclaration",
      "TSImportType",
    ];
    return {
      ...Object.fromEntries(imports.map((type) => [type, check])),
      TSExternalModuleReference: ({ expression }) => check({ source: expression }),
    };
  },
};

export default { meta: { name: "codegen" }, rules: { layers } };
