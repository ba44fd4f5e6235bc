// The same program is written in each language. It runs under mocks and on a real API server.
package tour

import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.crds.garden.v1.kotlin.enums.PlanterSpecLight
import com.pulumi.crds.garden.v1.kotlin.planter
import com.pulumi.kubernetes.apiextensions.kotlin.customResource
import com.pulumi.kubernetes.apiextensions.v1.kotlin.customResourceDefinition
import com.pulumi.kubernetes.apiextensions.v1.kotlin.inputs.JSONSchemaPropsArgs
import com.pulumi.kubernetes.apps.v1.kotlin.deployment
import com.pulumi.kubernetes.core.v1.kotlin.Namespace
import com.pulumi.kubernetes.core.v1.kotlin.configMapPatch
import com.pulumi.kubernetes.core.v1.kotlin.enums.ServiceSpecType
import com.pulumi.kubernetes.core.v1.kotlin.secret
import com.pulumi.kubernetes.core.v1.kotlin.service
import com.pulumi.kubernetes.kotlin.kubernetesProvider

// The test cluster has no controllers, so nothing there becomes ready or is collected.
private val noWait = mapOf("pulumi.com/skipAwait" to "true", "pulumi.com/deletionPropagationPolicy" to "background")

suspend fun stack(ctx: Context) {
    val cluster = kubernetesProvider("cluster") {
        args {
            namespace("default")
            enableServerSideApply(true)
            kubeClientSettings { burst(50) }
        }
    }

    val deployment = deployment("web") {
        args {
            metadata { name("web"); annotations(noWait) }
            spec {
                replicas((System.getenv("REPLICAS") ?: "2").toInt())
                selector { matchLabels("app" to "web") }
                template {
                    metadata { labels("app" to "web") }
                    spec { containers { name("web"); image("nginx") } }
                }
            }
        }
        opts { provider(cluster) }
    }

    val service = service("web") {
        args {
            metadata { name("web"); annotations(noWait) }
            spec {
                type(ServiceSpecType.ClusterIP)
                ports({ name("http"); port(80); targetPort(8080) }, { name("admin"); port(81); targetPort("admin") })
            }
        }
        opts { provider(cluster) }
    }

    val secret = secret("web") {
        args {
            metadata { name("web"); annotations(noWait) }
            data("password" to "aHVzaC1odXNo")
        }
        opts {
            provider(cluster)
            parent(deployment)
            aliases({ name("former") })
        }
    }
    check(deployment.pulumiChildResources == setOf(secret))

    val patch = configMapPatch("theirs") {
        args {
            metadata { name("theirs") }
            data("ours" to "added")
        }
        opts { provider(cluster) }
    }

    val namespace = Namespace.get("default", Output.of("default")) { provider(cluster) }

    val definition = customResourceDefinition("planters") {
        args {
            metadata { name("planters.garden.example.com"); annotations(noWait) }
            spec {
                group("garden.example.com")
                scope("Namespaced")
                names { kind("Planter"); plural("planters") }
                versions {
                    name("v1")
                    served(true)
                    storage(true)
                    schema {
                        openAPIV3Schema {
                            type("object")
                            ref(System.getenv("SCHEMA_REF"))
                            x_kubernetes_preserve_unknown_fields(true)
                            properties("tags") { type("array"); items(JSONSchemaPropsArgs(type = Output.of("string"))) }
                        }
                    }
                }
            }
        }
        opts { provider(cluster) }
    }
    val afterStatus = deployment.status!!.applyValue { "deployed" }

    val planter = planter("herbs") {
        args {
            metadata { name("herbs"); annotations(noWait) }
            spec {
                litres(20)
                light(PlanterSpecLight.Sun)
                note(afterStatus)
                front { species("basil") }
                otherFields("drainage" to mapOf("holes" to 4))
            }
        }
        opts { provider(cluster); dependsOn(definition) }
    }

    customResource("flowers") {
        args {
            apiVersion("garden.example.com/v1")
            kind("Planter")
            metadata { name("flowers"); annotations(noWait) }
            otherFields("spec" to mapOf("litres" to 5))
        }
        opts { provider(cluster); dependsOn(definition) }
    }

    val schema = definition.spec.applyValue { it.versions[0].schema!!.openAPIV3Schema!! }
    ctx.export("image", deployment.spec.applyValue { it.template.spec!!.containers[0].image })
    ctx.export("app", deployment.spec.applyValue { it.selector.matchLabels!!["app"] })
    ctx.export("numberPort", service.spec.applyValue { it.ports!![0].targetPort!!.left() })
    ctx.export("namedPort", service.spec.applyValue { it.ports!![1].targetPort!!.right() })
    ctx.export("password", secret.data.applyValue { it["password"] })
    ctx.export("patched", patch.data!!.applyValue { it["ours"] })
    ctx.export("phase", namespace.status!!.applyValue { it.phase })
    ctx.export("preserves", schema.applyValue { it.x_kubernetes_preserve_unknown_fields })
    ctx.export("reference", schema.applyValue { it.ref.orEmpty() })
    ctx.export("itemType", schema.applyValue { it.properties!!.getValue("tags").items!!.left().type })
    ctx.export("species", planter.spec.applyValue { it.front!![0].species })
    ctx.export("afterStatus", afterStatus)
}
