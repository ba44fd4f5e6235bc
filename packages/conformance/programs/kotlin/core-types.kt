package main

import com.pulumi.Context
import com.pulumi.kubernetes.apps.v1.Deployment
import com.pulumi.kubernetes.apps.v1.DeploymentArgs
import com.pulumi.kubernetes.apps.v1.inputs.DeploymentSpecArgs
import com.pulumi.kubernetes.core.v1.inputs.*
import com.pulumi.kubernetes.meta.v1.inputs.LabelSelectorArgs
import com.pulumi.prometheus.monitoring.v1.kotlin.prometheus

/** The base's Java classes, which are all that the published base has. The chart program passes a Kotlin one. */
suspend fun stack(ctx: Context) {
    val toleration = TolerationArgs.builder().key("frost").build()
    val container = ContainerArgs.builder().name("sidecar").image("nginx").build()
    val pod = PodSpecArgs.builder().tolerations(toleration).containers(container).build()
    val template = PodTemplateSpecArgs.builder().spec(pod).build()

    val deployment = DeploymentSpecArgs.builder().selector(LabelSelectorArgs.Empty).template(template).build()
    Deployment("web", DeploymentArgs.builder().spec(deployment).build())
    prometheus("metrics") {
        args {
            spec {
                tolerations(toleration)
                containers(container)
            }
        }
    }
}
