// Captures the built-in schema from a real kube-apiserver that serves every API.
import { startApiServer } from "./api-server.ts";
import { saveStructure, structuresOf } from "./schema-structure.ts";

const METADATA = /\.meta\.v1\.(?:ObjectMeta|ListMeta|OwnerReference|ManagedFieldsEntry)$/;

const server = await startApiServer({ everyApi: true });
try {
  const { definitions } = JSON.parse(await server.kubectl("get", "--raw", "/openapi/v2"));
  const { major, minor } = JSON.parse(await server.kubectl("get", "--raw", "/version"));
  const all = Object.entries(structuresOf(definitions));
  saveStructure("kubernetes.json", `v${major}.${minor}`, all);
  // Every run needs these few, and should not have to load the rest.
  saveStructure(
    "metadata.json",
    `v${major}.${minor}`,
    all.filter(([name]) => METADATA.test(name)),
  );
} finally {
  await server.stop();
}
