// An output that checks its integers has the members of a data class, as the published SDK's has.
package members

import com.pulumi.Context
import com.pulumi.kubernetes.core.v1.kotlin.outputs.Toleration

suspend fun stack(ctx: Context) {
    val frost = Toleration(key = "frost", tolerationSeconds = 5)
    val (_, key, _, seconds) = frost
    val large = frost.copy(tolerationSecondsAsLong = 1L shl 40).copy(key = "hail")
    val facts = listOf(key, seconds, frost == frost.copy(), frost == large, setOf(frost, frost.copy()).size, large.tolerationSecondsAsLong)
    ctx.export("facts", "$facts ${large.copy(tolerationSeconds = 6).tolerationSeconds}")
}
