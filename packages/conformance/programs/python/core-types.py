import pulumi_kubernetes as k8s
import pulumi_prometheus as prometheus

tolerations = [k8s.core.v1.TolerationArgs(key="frost")]
containers = [k8s.core.v1.ContainerArgs(name="sidecar", image="nginx")]
pod = k8s.core.v1.PodSpecArgs(tolerations=tolerations, containers=containers)
template = k8s.core.v1.PodTemplateSpecArgs(spec=pod)
selector = k8s.meta.v1.LabelSelectorArgs()

k8s.apps.v1.Deployment("web", spec=k8s.apps.v1.DeploymentSpecArgs(selector=selector, template=template))
spec = prometheus.monitoring.v1.PrometheusSpecArgs(tolerations=tolerations, containers=containers)
prometheus.monitoring.v1.Prometheus("metrics", spec=spec)
