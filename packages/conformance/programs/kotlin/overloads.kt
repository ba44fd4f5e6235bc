// Calls each overload that the published Kotlin SDK gives a builder, and checks what it builds.
package overloads

import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.kotlin.ConvertibleToJava
import com.pulumi.kotlin.buildArgs
import com.pulumi.kotlin.export
import com.pulumi.kubernetes.core.v1.kotlin.inputs.TolerationPatchArgs
import com.pulumi.kubernetes.core.v1.kotlin.inputs.TolerationPatchArgsBuilder
import com.pulumi.kubernetes.node.v1.kotlin.inputs.SchedulingPatchArgs
import com.pulumi.kubernetes.node.v1.kotlin.inputs.SchedulingPatchArgsBuilder
import com.pulumi.kubernetes.node.v1.kotlin.runtimeClassPatch

suspend fun stack(ctx: Context) {
    val toleration = TolerationPatchArgs(key = Output.of("gpu"))
    val block: suspend TolerationPatchArgsBuilder.() -> Unit = { key("gpu") }
    val selector = mapOf("disk" to "ssd")
    val forms = listOf<suspend SchedulingPatchArgsBuilder.() -> Unit>(
        { nodeSelector(Output.of(selector)); tolerations(Output.of(listOf(toleration))) },
        { nodeSelector(selector); tolerations(*arrayOf(Output.of(toleration))) },
        { nodeSelector("disk" to "ssd"); tolerations(listOf(Output.of(toleration))) },
        { nodeSelector(value = selector); tolerations(listOf(toleration)) },
        { nodeSelector(selector); tolerations(listOf(block)) },
        { nodeSelector(selector); tolerations(*arrayOf(block)) },
        { nodeSelector(selector); tolerations { key("gpu") } },
        { nodeSelector(selector); tolerations(toleration) },
    )
    forms.forEachIndexed { index, form ->
        val built = buildArgs(SchedulingPatchArgsBuilder::class, form)
        val (nodeSelector: Output<Map<String, String>>?, tolerations: Output<List<TolerationPatchArgs>>?) = built
        val copy: ConvertibleToJava<com.pulumi.kubernetes.node.v1.inputs.SchedulingPatchArgs> = SchedulingPatchArgs(nodeSelector, tolerations)
        check(copy == built.copy() && copy.toJava().tolerations().isPresent)
        runtimeClassPatch("form$index") { args { scheduling(form) } }
    }
    ctx.export("forms", forms.size)
}
