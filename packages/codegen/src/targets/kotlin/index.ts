import type { Package } from "../../ir/model.ts";
import { javaFiles } from "../java/index.ts";
import { type ClassWriters, classFiles } from "../jvm/classes.ts";
import { type Pom, pomView, publicationOf } from "../jvm/maven.ts";
import { jvmNaming } from "../jvm/naming.ts";
import { type Settings, baseOptions, resolveSettings } from "../jvm/settings.ts";
import { withJvmBaseTypes } from "../jvm/core-types.ts";
import { publicNames } from "../shared/public-names.ts";
import { sourceFiles } from "../shared/source-files.ts";
import type { GeneratedFile, Target, TargetContext } from "../target.ts";
import { withFieldsOfBase } from "./base-fields.ts";
import { argsClass, enumClass } from "./classes.ts";
import { leanFiles } from "./lean/index.ts";
import { kotlinMembers } from "./naming.ts";
import { outputClass } from "./outputs.ts";
import { describe } from "./describe.ts";
import { program, programRules, project } from "./program.ts";
import { resourceClass } from "./resource.ts";
import { RUNTIME, RUNTIME_SOURCES, jvmConfig } from "./runtime.ts";

function* under(folder: string, files: Iterable<GeneratedFile>): Iterable<GeneratedFile> {
  for (const file of files) yield { ...file, path: `${folder}/${file.path}` };
}

/** An extension has its own Kotlin classes for the types of its base, so that it needs only the Java SDK. */
const DSL: ClassWriters = { resourceClass, argsClass, outputClass, enumClass, repeatsBase: true };

/** Three artifacts, so that a program with several SDKs has one runtime and one copy of each Java SDK. */
function* files(pkg: Package, context: TargetContext<Settings>): Iterable<GeneratedFile> {
  const { settings, templates, reporter } = context;
  const naming = jvmNaming(pkg, settings, reporter);
  const source = sourceFiles("kotlin/header", context, settings.kotlin);
  const pom = (path: string, view: Pom): GeneratedFile => ({
    path,
    text: templates("java/pom.xml", pomView({ ...view, ...publicationOf(pkg, settings) })),
  });
  const { runtimeGroupId, license, repository } = settings.kotlin;
  const runtime = { ...RUNTIME, groupId: runtimeGroupId, license, repository };

  yield* under("java", javaFiles(naming, context));
  yield* under(
    "kotlin",
    settings.lean ? leanFiles({ naming, source }, context) : classFiles({ naming, source }, DSL, context),
  );
  for (const [template, path] of RUNTIME_SOURCES)
    yield source(`runtime/src/main/kotlin/com/pulumi/kotlin/${path}`, template, {});
  yield pom("runtime/pom.xml", runtime);
  yield pom("kotlin/pom.xml", { ...settings.kotlin, kotlin: true, dependencies: [settings.java, runtime] });
  yield pom("pom.xml", {
    ...settings.kotlin,
    artifactId: `${settings.kotlin.artifactId}-build`,
    modules: ["runtime", "java", "kotlin"],
  });
  yield jvmConfig(settings);
}

const target: Target<Settings> = {
  baseOptions,
  resolveSettings,
  adapt: (pkg, settings) => withFieldsOfBase(withJvmBaseTypes(pkg, settings), settings),
  files,
  names: (pkg, settings) => publicNames(jvmNaming(pkg, settings), kotlinMembers),
  describe,
  program,
  programRules,
  project,
};

export default target;
