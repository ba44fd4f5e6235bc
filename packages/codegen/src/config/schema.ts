import * as z from "zod/mini";
import { JAVA_KEYWORDS, KOTLIN_KEYWORDS } from "../targets/jvm/keywords.ts";
import { LANGUAGES } from "../targets/languages.ts";

// Settings end up in source code, paths and build files, so each has a pattern that is safe in all of them.
const text = (pattern: RegExp, wanted: string): z.ZodMiniString<string> =>
  z.string(`must be ${wanted}`).check(z.regex(pattern, `must be ${wanted}`));
const about = <T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> =>
  z.optional(schema).check(z.describe(description));
const list = <T extends z.ZodMiniType>(item: T): z.ZodMiniArray<T> => z.array(item, "must be a list");
const section = <Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> =>
  z.strictObject(shape, "must be an object");

const FLAG = z.boolean("must be true or false");
const PATH = text(/./, "a path");
const VERSION = text(
  /^(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2}(?:-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?$/,
  "a version such as 1.2.0",
);
const RANGE = text(/^[\w .,^~<>=!|*:/+-]+$/, "a version range");
const URL_TEXT = text(/^https?:\/\/\S+$/i, "an http or https URL");
const NPM_NAME = text(/^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/, "an npm package name");
const GO_MODULE = text(/^[A-Za-z\d][\w.~-]*(?:\/\w[\w.~-]*)*$/, "a Go module path");
const MAVEN_ID = text(/^[A-Za-z\d][\w.-]*$/, "letters, digits, dots and hyphens");
const KEYWORD = [...new Set([...JAVA_KEYWORDS, ...KOTLIN_KEYWORDS])].join("|");
const JAVA_PACKAGE = text(
  new RegExp(`^(?!(?:.*\\.)?(?:${KEYWORD})(?:\\.|$))[a-z]\\w*(?:\\.[a-z]\\w*)*$`),
  "a package name with no Java or Kotlin keyword in it",
);

const RELEASE = {
  version: about(VERSION, "The package's own version."),
  license: about(text(/^[\w .()+-]+$/, "an SPDX licence expression"), "The package's licence."),
  repository: about(text(/^[\w.:/@+~%-]+$/, "a repository URL"), "The package's source repository."),
};

const MAVEN = {
  groupId: about(MAVEN_ID, "The Maven group."),
  artifactId: about(MAVEN_ID, "The Maven artifact."),
};

const PINNED_URL = section({
  url: URL_TEXT,
  sha256: about(text(/^[\da-fA-F]{64}$/, "64 hexadecimal digits"), "The SHA-256 that the download must have."),
});

export const CONFIG_SCHEMA: z.ZodMiniObject = section({
  $schema: z.optional(z.string()),
  inputs: about(
    list(z.union([PATH, PINNED_URL], "must be a path, a URL, or an object with url and sha256")),
    "Files, folders and URLs. Paths are relative to this file.",
  ),
  kubeVersions: about(
    list(text(/^v?\d+\.\d+/, 'a version in quotes, such as "1.30"')),
    "Official swaggers to download and merge, the later over the earlier.",
  ),
  kubeBaseUrl: about(URL_TEXT, "Where the official swaggers are downloaded from."),
  cluster: about(
    z.union([FLAG, z.string()], "must be true, false or a context's name"),
    "Read a cluster: true for the current context, or a context's name.",
  ),
  timeout: about(
    z
      .int("must be a whole number of seconds")
      .check(z.gte(1, "must be 1 or more"), z.lte(86_400, "must be a day or less")),
    "Seconds to wait for each network request.",
  ),
  languages: about(
    list(z.enum([...LANGUAGES, "all"], `must be one of ${LANGUAGES.join(", ")} or all`)),
    "What to generate.",
  ),
  out: about(PATH, "Each language goes to a folder of its name in here."),
  include: about(list(text(/./, "a pattern")), "Globs on group/version/Kind, or on Terraform resource names."),
  exclude: about(list(text(/./, "a pattern")), "Globs of what to leave out."),
  patch: about(FLAG, "Generate Patch resources."),
  share: about(FLAG, "Write equal inline types of a module once."),
  strictEnums: about(FLAG, "In TypeScript, accept only an enum's listed values."),
  format: about(FLAG, "Format TypeScript with Prettier."),
  templates: about(PATH, "A folder of templates that replace built-in ones."),
  name: about(
    text(new RegExp(`^(?!(?:${KEYWORD})$)[a-z][a-z\\d-]*$`), "lower-case letters, digits and hyphens, and no keyword"),
    "The SDK's name, from which each language's default package name follows.",
  ),
  ...RELEASE,
  pluginVersion: about(VERSION, "The version of the provider plugin that a base SDK asks for."),
  modules: about(
    z.record(z.string(), text(/^[a-z][a-z\d_]*$/, "lower-case letters, digits and underscores")),
    "Module names, by API group.",
  ),
  sharedTypes: about(
    z.record(z.string(), text(/^[A-Z][A-Za-z\d]{0,99}$/, "letters and digits, from a capital on")),
    "Names of shared types, by GROUP/VERSION/Kind.field.field of one place that has the shape.",
  ),
  ts: z.optional(
    section({
      name: about(NPM_NAME, "The npm name."),
      ...RELEASE,
      base: about(
        section({ name: z.optional(NPM_NAME), version: z.optional(RANGE) }),
        "The SDK that an extension builds on.",
      ),
    }),
  ),
  go: z.optional(
    section({
      module: about(GO_MODULE, "The module path."),
      ...RELEASE,
      base: about(
        section({
          module: z.optional(GO_MODULE),
          version: z.optional(text(/^v\d[\w.+-]*$/, "a Go version such as v4.32.0")),
        }),
        "The SDK that an extension builds on.",
      ),
    }),
  ),
  java: z.optional(
    section({
      ...MAVEN,
      package: about(JAVA_PACKAGE, "The base package, of the Kotlin classes too."),
      ...RELEASE,
      base: about(
        section({ ...MAVEN, version: z.optional(VERSION), package: z.optional(JAVA_PACKAGE) }),
        "The SDK that an extension builds on.",
      ),
    }),
  ),
  kotlin: z.optional(section({ ...MAVEN, ...RELEASE })),
  cdktf: z.optional(
    section({
      runtime: about(z.enum(["cdktf", "cdktn"], "must be cdktf or cdktn"), "The library that the bindings import."),
      providerVersion: about(VERSION, "The provider's version, for a schema with one provider."),
      ...RELEASE,
      providers: about(
        z.record(
          z.string(),
          section({
            name: about(NPM_NAME, "The npm name."),
            providerVersion: about(VERSION, "The provider's version."),
            constraint: about(RANGE, "The version constraint for required_providers. The default is the version."),
            source: about(text(/^[\w./-]+$/, "a provider's address"), "The source for required_providers."),
          }),
        ),
        "Settings by provider name or address.",
      ),
    }),
  ),
});

/** The schema for editors, which is kept as `codegen.schema.json`. */
export function configJsonSchema(): object {
  return { title: "codegen config", ...z.toJSONSchema(CONFIG_SCHEMA, { target: "draft-7" }) };
}
