package main

import com.google.gson.JsonNull
import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.greenhouse.charts.greenhouse.kotlin.chart
import com.pulumi.greenhouse.greenhouse.v1.kotlin.seedling
import com.pulumi.kubernetes.apps.v1.kotlin.deployment
import com.pulumi.kubernetes.core.v1.kotlin.inputs.TolerationArgs

/** Installs a chart through its typed component, and then one of its custom resources. */
suspend fun stack(ctx: Context) {
    val glass = chart("glass") {
        args {
            values {
                panes(2)
                image { pullPolicy("Always") }
                password(Output.ofSecret("private"))
            }
            extraValues("vents" to mapOf("north" to JsonNull.INSTANCE))
        }
    }

    val frost = TolerationArgs(key = Output.of("frost"))
    seedling("kale") {
        args { spec { tolerations(frost) } }
        opts { dependsOn(glass) }
    }
    deployment("sprinkler") {
        args {
            metadata { annotations("pulumi.com/skipAwait" to "true") }
            spec {
                selector { matchLabels("app" to "sprinkler") }
                template {
                    metadata { labels("app" to "sprinkler") }
                    spec {
                        tolerations(frost)
                        containers {
                            name("main")
                            image("nginx")
                        }
                    }
                }
            }
        }
    }
}
