package main

import com.google.gson.JsonNull
import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.greenhouse.argoproj.v1alpha1.kotlin.application
import com.pulumi.greenhouse.charts.greenhouse.kotlin.Release
import com.pulumi.greenhouse.helm.v2.kotlin.helmRelease

/** Hands a chart's typed values to Flux and to Argo CD. NULL_AT says where a null joins them. */
suspend fun stack(ctx: Context) {
    val nulls = when (System.getenv("NULL_AT")) {
        "top" -> mapOf("resources" to JsonNull.INSTANCE)
        "nested" -> mapOf("vents" to mapOf("north" to JsonNull.INSTANCE))
        else -> emptyMap()
    }
    val extra = mapOf("image" to mapOf("tag" to Output.of("2")), "shade" to mapOf("pull_policy" to false))
    val all = Release.values(extra + nulls) {
        panes(2)
        image {
            pullPolicy("Always")
            tag("1")
        }
        password(Output.ofSecret("private"))
        tolerations {
            key("frost")
            tolerationSeconds(5)
        }
    }
    ctx.export("plain", Release.values { door { openWidth(90) } })

    helmRelease("flux") { args { spec { values(all) } } }
    application("argo") { args { spec { source { helm { valuesObject(all) } } } } }
}
