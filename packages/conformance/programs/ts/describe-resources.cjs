// Declares every resource of an SDK under mocks, and prints what each asks of the engine.
const { createRequire } = require("node:module");

const sdkRequire = createRequire(`${process.argv[2]}/`);
const pulumi = sdkRequire("@pulumi/pulumi");
const sdk = require(process.argv[2]);
const described = {};

/** Answers for any argument, so that no required one is missing. */
const anyArguments = new Proxy(
  {},
  { get: (_, key) => (String(key).endsWith("Settings") ? {} : "given"), ownKeys: () => [] },
);

function visit(namespace, prefix) {
  for (const [name, value] of Object.entries(namespace)) {
    if (typeof value === "object" && name !== "types") visit(value, `${prefix}${name}.`);
    else if (value?.__pulumiType && !(prefix + name).match(/^(?:yaml|kustomize)\.[A-Z]|^helm\.v3\.Chart/))
      void new value(prefix + name, anyArguments);
  }
}

async function main() {
  await pulumi.runtime.setMocks({ newResource: ({ name }) => ({ id: name, state: {} }), call: () => ({}) });
  await pulumi.runtime.runInPulumiStack(async () => {
    pulumi.runtime.registerStackTransformation(({ type, name, props, opts }) => {
      const kindOf = (value) => (pulumi.Output.isInstance(value) ? "an output" : (value ?? null));
      described[name] = {
        type,
        version: opts.version,
        aliases: [...new Set(opts.aliases?.map((alias) => alias.type))].sort(),
        secrets: opts.additionalSecretOutputs ?? [],
        inputs: Object.keys(props)
          .sort()
          .map((key) => [key, kindOf(props[key])]),
      };
    });
    visit(sdk, "");
  });
  console.log(JSON.stringify(described));
}

void main();
