// Reads integers that an Int can't hold, and tries to send one that a double can't.
package exact

import com.pulumi.Context
import com.pulumi.kubernetes.core.v1.kotlin.namespace
import com.pulumi.silos.farm.v1.kotlin.mill
import com.pulumi.silos.internal.Wire

private inline fun tried(step: () -> Any?): String =
    try {
        step().toString()
    } catch (error: ArithmeticException) {
        error.message!!
    }

suspend fun stack(ctx: Context) {
    val large = 1L shl 40
    val mill = mill("mill") {
        args {
            metadata { generation(large) }
            spec {
                miller("Ada")
                turns(-large)
                weights(Wire.untyped<List<Int>>(listOf(1L, large)))
                loads("rye" to Int.MAX_VALUE)
                gate(Wire.untyped<com.pulumi.core.Either<Int, String>>(large))
            }
        }
    }
    ctx.export("field", mill.spec.applyValue { tried { it.turns } })
    ctx.export("list", mill.spec.applyValue { tried { it.weights } })
    ctx.export("union", mill.spec.applyValue { tried { it.gate } })
    ctx.export("whole", mill.spec.applyValue { "${it.turnsAsLong} ${it.weightsAsLong} ${it.gateAsLong?.left()}" })
    ctx.export("others", mill.spec.applyValue { "${it.miller} ${it.loads}" })
    ctx.export("printed", mill.spec.applyValue { "turnsAsLong=${-large}" in it.toString() })
    ctx.export("fromBase", mill.metadata.applyValue { "${it.generationAsLong}: ${tried { it.generation }}" })

    val metadata = namespace("yard") { args { metadata { deletionGracePeriodSeconds(large); generation(7) } } }.metadata
    ctx.export("builtIn", metadata.applyValue { tried { it.deletionGracePeriodSeconds } })
    ctx.export("builtInWhole", metadata.applyValue { "${it.deletionGracePeriodSecondsAsLong} ${it.generation}" })
    ctx.export("rounded", tried { mill("rounded") { args { spec { turns((1L shl 53) + 1) } } } })
}
