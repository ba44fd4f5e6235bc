// Builds and tests the fixed runtime files where they are, with their stand-ins.
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assertFormatted, go } from "../../src/languages/go.ts";
import { mvn } from "../../src/languages/jvm.ts";
import { ROOT, scratch } from "../../src/support/paths.ts";

const RUNTIME = join(ROOT, "packages/templates/runtime");

test("the Go runtime passes gofmt, go vet and its tests", async () => {
  const folder = join(RUNTIME, "go");
  await assertFormatted(folder);
  await go(folder, "vet", "./...");
  expect(await go(folder, "test", "./...")).toMatch(/^ok\s+example.com\/standin\/internal\/wire/m);
});

test("the Java and Kotlin runtimes compile and pass their tests", async () => {
  const folder = scratch("runtime");
  cpSync(join(RUNTIME, "jvm"), folder, { recursive: true });
  await mvn(folder, "test");
  expect(readdirSync(join(folder, "target/surefire-reports"))).toEqual(
    expect.arrayContaining(["OptionsTest.txt", "standin.WireTest.txt"]),
  );
});

test("they are tested with the libraries that an SDK depends on", () => {
  const dependenciesOf = (pom) => readFileSync(pom, "utf8").match(/(?<=<dependency>)[^]*?<\/version>/g);
  const used = ["java", "kotlin/runtime"].flatMap((sdk) =>
    dependenciesOf(join(ROOT, "out/golden/base", sdk, "pom.xml")),
  );
  expect(dependenciesOf(join(RUNTIME, "jvm/pom.xml"))).toEqual(expect.arrayContaining(used));
});
