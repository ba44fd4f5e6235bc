package manifests

import com.pulumi.Context
import com.pulumi.crds.garden.v1.kotlin.enums.PlanterSpecLight
import com.pulumi.crds.garden.v1.kotlin.planter
import com.pulumi.kotlin.Pulumi
import com.pulumi.kubernetes.core.v1.kotlin.namespace

fun main() {
    Pulumi.run(::stack)
}

suspend fun stack(ctx: Context) {
    val balconyNamespace = namespace("balcony") {
        args {
            metadata {
                name("balcony")
            }
        }
    }

    planter("balcony/herbs") {
        args {
            metadata {
                name("herbs")
                namespace("balcony")
            }
            spec {
                litres(20)
                light(PlanterSpecLight.PartShade)
                note("""
                    |Water ${'$'}{daily} in `summer`.
                    |Say "hello" to ${'$'}neighbour.
                    |
                    """.trimMargin())
                front(
                    {
                        species("basil")
                    },
                    {
                        species("thyme")
                    },
                )
                otherFields(mapOf<String, Any>("drainage" to mapOf<String, Any>("holes" to 4)))
            }
        }
        opts { dependsOn(balconyNamespace) }
    }
}
