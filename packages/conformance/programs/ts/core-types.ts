import * as k8s from "@pulumi/kubernetes";
import * as prometheus from "@pulumi/prometheus";

const toleration: k8s.types.input.core.v1.Toleration = { key: "frost" };
const container: k8s.types.input.core.v1.Container = { name: "sidecar", image: "nginx" };
const spec = { tolerations: [toleration], containers: [container] };

new k8s.apps.v1.Deployment("web", { spec: { selector: {}, template: { spec } } });
new prometheus.monitoring.v1.Prometheus("metrics", { spec });
