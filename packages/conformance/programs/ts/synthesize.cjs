// Synthesizes one app through the bindings in a folder, and prints its JSON and its HCL.
const { createRequire } = require("node:module");

const cdktf = createRequire(`${process.argv[2]}/`)("cdktf");
const bindings = require(process.argv[2]);

function build() {
  const stack = new cdktf.TerraformStack(cdktf.Testing.app(), "stack");
  const provider = new bindings.provider.KubernetesProvider(stack, "kubernetes", {
    configPath: process.env.KUBECONFIG,
    alias: process.env.ALIAS,
  });
  const namespace = new bindings.dataKubernetesNamespaceV1.DataKubernetesNamespaceV1(stack, "default", {
    metadata: { name: "default" },
    provider,
  });
  const slice = new bindings.endpointSliceV1.EndpointSliceV1(stack, "slice", {
    metadata: { name: "web", namespace: namespace.metadata.name, labels: { app: "web" } },
    addressType: "IPv4",
    endpoint: [{ addresses: ["10.0.0.7"], hostname: "one", condition: { ready: true } }],
    port: [{ name: "http", port: "80", appProtocol: "http" }],
    provider,
  });
  if (process.env.SLICE_ONLY) return stack;

  const deployment = new bindings.deployment.Deployment(stack, "web", {
    metadata: {
      name: slice.metadata.name,
      annotations: { first: slice.endpoint.get(0).hostname, uid: slice.metadata.uid },
    },
    spec: {
      replicas: "2",
      selector: { matchLabels: slice.metadata.labels },
      template: {
        metadata: {},
        spec: {
          container: [
            { name: "web", image: "nginx", args: slice.endpoint.get(0).addresses, port: [{ containerPort: 80 }] },
          ],
        },
      },
    },
    timeouts: { create: "1m" },
    dependsOn: [slice],
    lifecycle: { ignoreChanges: ["spec"] },
  });
  deployment.spec.template.spec.putDnsConfig({ searches: ["example.com"] });
  deployment.waitForRollout = false;
  deployment.spec.resetReplicas();
  deployment.addOverride("spec.min_ready_seconds", 5);

  const names = cdktf.TerraformIterator.fromList(
    new cdktf.TerraformVariable(stack, "names", { type: "list(string)" }).listValue,
  );
  void new bindings.configMap.ConfigMap(stack, "each", { forEach: names, metadata: { name: names.value } });
  const ports = cdktf.TerraformIterator.fromList([{ port: 80 }, { port: 443 }]);
  const service = new bindings.service.Service(stack, "service", {
    metadata: { name: "web" },
    spec: { port: ports.dynamic({ port: ports.getNumber("port") }) },
  });
  service.importFrom("default/web");
  bindings.secret.Secret.generateConfigForImport(stack, "imported", "default/old");
  void new cdktf.TerraformOutput(stack, "address", {
    value: service.status.get(0).loadBalancer.get(0).ingress.get(0).ip,
  });
  return stack;
}

console.log(JSON.stringify({ json: JSON.parse(cdktf.Testing.synth(build())), hcl: cdktf.Testing.synthHcl(build()) }));
