// Patches nested fields of a built-in kind and a custom one, and reads them back.
package patches

import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.crds.garden.v1.kotlin.planterPatch
import com.pulumi.exceptions.MissingRequiredPropertyException
import com.pulumi.kotlin.buildArgs
import com.pulumi.kubernetes.apps.v1.kotlin.deploymentPatch
import com.pulumi.kubernetes.core.v1.kotlin.inputs.ContainerArgsBuilder
import com.pulumi.kubernetes.core.v1.kotlin.inputs.ContainerPortPatchArgs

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
                            ports(listOf<ContainerPortPatchArgs>())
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
