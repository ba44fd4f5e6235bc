// Small objects for the tests of `convert`, and ways to look at what it makes of them.
import { cli, folderWith } from "./support.ts";

export const made = (kind, name, rest = {}, metadata = {}) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, ...metadata },
  ...rest,
});
const template = (spec = {}) => ({ spec: { containers: [{ name: "main" }], ...spec } });
export const job = (metadata) => ({ apiVersion: "batch/v1", kind: "Job", metadata, spec: { template: template() } });
export const deployment = (name, pod, metadata, spec) => ({
  ...made("Deployment", name, { spec: { selector: {}, template: template(pod), ...spec } }, metadata),
  apiVersion: "apps/v1",
});

export const codesOf = ({ stderr }) => stderr.match(/(?<=: )(?:error|warning) [\w-]+/g) ?? [];

/** Runs a TypeScript program against stand-ins, and returns each resource by its name. A secret reads as `{ secret: KEY }`. */
export function resourcesOf(program) {
  const resources = {};
  const sdk = (kind) =>
    new Proxy(function () {}, {
      get: (_target, key) => sdk(key),
      construct: (_target, [name, args, { dependsOn = [], ...options } = {}]) =>
        (resources[name] = { kind, name, args, options, dependsOn: dependsOn.map((one) => one.name) }),
    });
  class Config {
    requireSecret = (secret) => ({ secret });
    requireSecretNumber = (secretNumber) => ({ secretNumber });
  }
  const script = program.replace(/^import .*/gm, "").replaceAll(" as never", "");
  new Function("k8s", "crds", "pulumi", script)(sdk(), sdk(), { Config });
  return resources;
}

/** Converts to TypeScript. `files` has the manifests as `in.yaml`. */
export async function converted(files, ...args) {
  const result = await cli(folderWith(files), ["convert", "in.yaml", "--lang", "ts", ...args]);
  return { ...result, resources: resourcesOf(result.stdout) };
}
