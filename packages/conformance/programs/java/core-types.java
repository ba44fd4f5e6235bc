package main;

import com.pulumi.Context;
import com.pulumi.kubernetes.apps.v1.Deployment;
import com.pulumi.kubernetes.apps.v1.DeploymentArgs;
import com.pulumi.kubernetes.apps.v1.inputs.DeploymentSpecArgs;
import com.pulumi.kubernetes.core.v1.inputs.*;
import com.pulumi.kubernetes.meta.v1.inputs.LabelSelectorArgs;
import com.pulumi.prometheus.monitoring.v1.Prometheus;
import com.pulumi.prometheus.monitoring.v1.PrometheusArgs;
import com.pulumi.prometheus.monitoring.v1.inputs.PrometheusSpecArgs;

public class App {
    public static void stack(Context ctx) {
        var toleration = TolerationArgs.builder().key("frost").build();
        var container = ContainerArgs.builder().name("sidecar").image("nginx").build();
        var pod = PodSpecArgs.builder().tolerations(toleration).containers(container).build();
        var template = PodTemplateSpecArgs.builder().spec(pod).build();

        var deployment = DeploymentSpecArgs.builder().selector(LabelSelectorArgs.Empty).template(template).build();
        new Deployment("web", DeploymentArgs.builder().spec(deployment).build());
        var spec = PrometheusSpecArgs.builder().tolerations(toleration).containers(container).build();
        new Prometheus("metrics", PrometheusArgs.builder().spec(spec).build());
    }
}
