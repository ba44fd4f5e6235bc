// Sends integers beyond 32 bits and keys that the schema does not list, and reads each back.
package roundtrip

import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.silos.farm.v1.kotlin.silo

suspend fun stack(ctx: Context) {
    val large = 1L shl 40
    val silo = silo("silo") {
        args {
            metadata { name("silo"); annotations("pulumi.com/deletionPropagationPolicy" to "background") }
            serial(large + 1)
            spec {
                grains(large)
                bins { grains(large + 2); otherFields("lid" to mapOf("colour" to "red")) }
            }
            otherFields("owner" to "the farm")
        }
    }
    val first = silo.spec.applyValue { it.bins[0] }
    // The schema's own field grainsAsLong keeps its name.
    ctx.export("read", Output.format("%d %d %d", silo.spec.applyValue { it.grainsAsLong_ }, silo.serialAsLong, first.applyValue { it.grainsAsLong }))
    ctx.export("nested", first.applyValue { (it.otherFields["lid"] as Map<*, *>)["colour"] })
    ctx.export("top", silo.otherFields.applyValue { it["owner"] })
}
