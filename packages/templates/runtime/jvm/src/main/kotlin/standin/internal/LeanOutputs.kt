package standin.internal

import com.pulumi.core.Either
import com.pulumi.core.Output
import com.pulumi.core.annotations.CustomType
import com.pulumi.kotlin.mapPresent
import com.pulumi.resources.Resource
import java.lang.reflect.Method
import java.util.Optional
import kotlin.reflect.KClass

/** `view` is the class for the objects in the value. */
private fun wrap(value: Any?, view: KClass<*>?): Any? = when {
    value is Optional<*> -> wrap(value.orElse(null), view)
    value == null || view == null -> value
    value is List<*> -> value.map { wrap(it, view) }
    value is Map<*, *> -> value.mapValues { wrap(it.value, view) }
    value is Either<*, *> -> value.transform({ wrap(it, view) }, { wrap(it, view) })
    value.javaClass.isAnnotationPresent(CustomType::class.java) -> view.java.getConstructor(Any::class.java).newInstance(value)
    else -> value
}

/** An output of a Java resource. */
@Suppress("UNCHECKED_CAST")
internal fun <T> Resource.readOutput(getter: String, view: KClass<*>? = null): Output<T> =
    (javaClass.getMethod(getter).call(this) as Output<Any>).mapPresent { wrap(it, view) as T }

/** A view of an output of the Java SDK, which may be a Patch variant. Views with equal fields are equal. */
public abstract class LeanOutput(private val source: Any) {
    @Suppress("UNCHECKED_CAST")
    protected fun <T> read(getter: String, view: KClass<*>? = null): T =
        wrap(source.javaClass.getMethod(getter).call(source), view) as T

    /** Reads a field of a base SDK's type whole, whichever getters that SDK has. */
    protected fun <T> read(getter: String, wholeGetter: String): T = standin.internal.Integers.whole(source, getter, wholeGetter)

    /** A property that can't hold its integer counts for nothing, since another one has it whole. */
    private fun valueOf(getter: Method): Any? =
        try {
            getter.call(this)
        } catch (tooLarge: ArithmeticException) {
            "(too large)"
        }

    private fun fields(): Map<String, Any?> =
        javaClass.declaredMethods
            .filterNot { it.isSynthetic }
            .associate { it.name.removePrefix("get").replaceFirstChar(Char::lowercase) to valueOf(it) }
            .toSortedMap()

    override fun equals(other: Any?): Boolean = other is LeanOutput && other.javaClass == javaClass && other.fields() == fields()

    override fun hashCode(): Int = fields().hashCode()

    override fun toString(): String = fields().entries.joinToString(prefix = "${javaClass.simpleName}(", postfix = ")")
}
