package example

import com.pulumi.Context
import com.pulumi.kotlin.Pulumi
import com.pulumi.kubernetes.apps.v1.kotlin.deployment

fun main() {
    Pulumi.run(::stack)
}

suspend fun stack(ctx: Context) {
    val web = deployment("web") {
        args {
            spec {
                selector { matchLabels("app" to "web") }
                template {
                    metadata { labels("app" to "web") }
                    spec {
                        containers {
                            name("web")
                            image("nginx")
                        }
                    }
                }
            }
        }
        opts { protect(false) }
    }
    ctx.export("image", web.spec.applyValue { it.template.spec?.containers?.first()?.image })
}
