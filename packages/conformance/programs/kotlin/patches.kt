// Patches nested fields of a built-in kind and a custom one, and reads them back.
package patches

import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.crds.garden.v1.kotlin.planterPatch
import com.pulumi.exceptions.MissingRequiredPropertyException
import com.pulumi.kotlin.buildArgs
import com.pulumi.kubernetes.apiextensions.kotlin.CustomResource
import com.pulumi.kubernetes.apiextensions.kotlin.customResourcePatch
import com.pulumi.kubernetes.apps.v1.kotlin.deploymentPatch
import com.pulumi.kubernetes.core.v1.kotlin.namespace
import com.pulumi.kubernetes.core.v1.kotlin.inputs.ContainerArgsBuilder
import com.pulumi.kubernetes.core.v1.kotlin.inputs.ContainerPortArgs

suspend fun stack(ctx: Context) {
    val web = deploymentPatch("web") {
        args {
            metadata { name("web") }
            spec {
                template {
                    spec {
                        containers {
                            name("web")
                            image(Output.format("nginx:%d", 2))
                            ports(listOf<ContainerPortArgs>())
                            readinessProbe { tcpSocket { port(80) } }
                        }
                    }
                }
            }
        }
    }
    val herbs = planterPatch("herbs") {
        args {
            metadata { name("herbs") }
            spec { front { species("mint") }; otherFields("holes" to 4) }
        }
    }
    val probe = mapOf("tcpSocket" to mapOf("port" to 80))
    val container = mapOf("name" to "web", "image" to "nginx:2", "ports" to listOf<Any>(), "readinessProbe" to probe)
    customResourcePatch("untyped") {
        args {
            apiVersion("apps/v1")
            kind("Deployment")
            metadata { name("web") }
            otherFields("spec" to mapOf("template" to mapOf("spec" to mapOf("containers" to listOf(container)))))
        }
    }
    check(namespace("bare").pulumiResourceType == "kubernetes:core/v1:Namespace")
    val found = CustomResource.get("found", "garden.example.com/v1", "Planter", Output.of("default/herbs"))
    check(found.pulumiResourceType == "kubernetes:garden.example.com/v1:Planter")
    val nameless = runCatching { buildArgs(ContainerArgsBuilder::class) { image("nginx") } }
    check(nameless.exceptionOrNull() is MissingRequiredPropertyException)

    val read = web.spec!!.applyValue { it.template.spec!!.containers[0] }
    val socket = read.applyValue {
        check(it.readinessProbe == it.readinessProbe && it.readinessProbe != it.livenessProbe)
        check("image=nginx:2" in it.toString())
        it.readinessProbe!!.tcpSocket!!.port.left()
    }
    ctx.export("read", Output.format("%s %d %s", read.applyValue { it.image }, socket, herbs.spec!!.applyValue { it.front!![0].species }))
}
