// Runs one program: against the engine, or under mocks, where it prints the requests and outputs as one line of JSON.
const pulumi = require("@pulumi/pulumi");

const [mode, name] = process.argv.slice(2);
const load = async () => ({ ...require(`./programs/${name}.js`) });

async function describe(value) {
  const output = pulumi.output(value);
  const [known, secret] = [await output.isKnown, await output.isSecret];
  return known ? { known, secret, value: await output.promise() } : { known, secret };
}

async function underMocks() {
  const preview = mode === "preview";
  const result = { requests: [], calls: [], outputs: {}, options: {} };
  const newResource = async ({ type, name: resourceName, inputs, provider, id }) => {
    // An asset holds its text as a promise.
    const files = inputs.valueYamlFiles?.value ?? inputs.valueYamlFiles ?? [];
    for (const asset of files) asset.text = await asset.text;
    if (type !== "pulumi:pulumi:Stack")
      result.requests.push({ type, name: resourceName, inputs, provider: provider ?? "", id: id ?? "" });
    const state = preview && !id ? inputs : { ...inputs, status: { phase: "Active", observedGeneration: 1 } };
    return { id: id || `${resourceName}-id`, state };
  };
  // ANSWERS holds the objects of each manifest by its text, and those of the other functions by their tokens.
  const call = ({ token, inputs, provider }) => {
    result.calls.push({ token, inputs, provider: provider ?? "" });
    return { result: JSON.parse(process.env.ANSWERS)[inputs.text ?? token] };
  };
  await pulumi.runtime.setMocks({ newResource, call }, "project", "stack", preview);
  await pulumi.runtime.runInPulumiStack(async () => {
    pulumi.runtime.registerStackTransformation(({ type, name: resourceName, props, opts }) => {
      const { version, aliases, additionalSecretOutputs, ignoreChanges } = opts;
      result.options[`${type} ${resourceName}`] = {
        version,
        aliases,
        additionalSecretOutputs,
        ignoreChanges,
        keys: Object.keys(props).sort(),
      };
    });
    try {
      for (const [key, value] of Object.entries(await load())) result.outputs[key] = await describe(value);
    } catch (error) {
      result.error = error.message;
    }
  });
  process.once("beforeExit", () => console.log(JSON.stringify(result)));
}

async function againstEngine() {
  const { env } = process;
  pulumi.runtime.resetOptions(
    env.PULUMI_PROJECT,
    env.PULUMI_STACK,
    8,
    env.PULUMI_ENGINE,
    env.PULUMI_MONITOR,
    env.PULUMI_DRY_RUN === "true",
    "organization",
  );
  await pulumi.runtime.runInPulumiStack(load);
  await pulumi.runtime.disconnect();
}

void (mode === "engine" ? againstEngine() : underMocks());
