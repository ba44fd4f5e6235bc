import { join } from "node:path";
import { expect, test } from "vitest";
import { canonical, sentObjects } from "../../src/objects.ts";
import { codegen, corpus, scratch, write } from "../../src/support/paths.ts";
import { LANGUAGES, buildWorkspace } from "../../src/workspace.ts";

const ROUTE = {
  apiVersion: "route.openshift.io/v1",
  kind: "Route",
  metadata: { name: "web" },
  spec: { host: "web.example.com", to: { kind: "Service", name: "web", weight: 1 }, port: { targetPort: 8080 } },
};

async function sendRoute(language) {
  const swagger = corpus("vendors/openshift.json.gz");
  const manifest = write(join(scratch("route"), "route.json"), JSON.stringify(ROUTE));
  const program = await codegen("convert", manifest, "--lang", language, "--schema", swagger);
  const workspace = await buildWorkspace(language, { kubernetes: [swagger] }, { program });
  const [run] = await workspace.mock(["program"]);
  expect(run.requests).toMatchObject([{ type: "kubernetes:route.openshift.io/v1:Route" }]);
  expect(sentObjects(run)).toEqual(canonical([ROUTE]));
}

test.each(["ts"])("%s: OpenShift's SDK builds, and sends a Route in its own group", sendRoute);

test.each(LANGUAGES.filter((language) => language !== "ts"))(
  "%s: OpenShift's SDK builds, and sends a Route in its own group [slow]",
  sendRoute,
);
