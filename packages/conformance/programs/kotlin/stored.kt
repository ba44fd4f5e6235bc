// Reads the core types of a custom object that has numbers in them.
package stored

import com.pulumi.Context
import com.pulumi.greenhouse.greenhouse.v1.kotlin.boiler

suspend fun stack(ctx: Context) {
    val boiler = boiler("boiler") { args { spec { tolerations { key("frost") } } } }
    val spec = boiler.spec
    ctx.export("spare", boiler.spare.applyValue { it.limits })
    ctx.export("limits", spec.applyValue { it.resources?.limits })
    ctx.export("claim", spec.applyValue { it.claim?.resources?.requests })
    ctx.export("others", spec.applyValue {
        val file = it.files!![0]
        "${file.resourceFieldRef?.divisor} ${file.path} ${file.mode} ${it.valve?.left()}"
    })
    val toleration = spec.applyValue { it.tolerations!![0] }
    ctx.export("seconds", toleration.applyValue { "${it.tolerationSecondsAsLong}" })
    ctx.export("narrow", toleration.applyValue { runCatching { "${it.tolerationSeconds}" }.getOrElse(Throwable::message) })
}
