package standin.internal

import com.pulumi.core.Either
import com.pulumi.core.Output
import com.pulumi.core.annotations.CustomType
import com.pulumi.kotlin.BuilderBase
import com.pulumi.kotlin.toJavaOutput
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.util.Optional

private fun Method.call(target: Any, vararg arguments: Any?): Any? =
    try {
        invoke(target, *arguments)
    } catch (failure: InvocationTargetException) {
        throw failure.targetException
    }

/** Fills a builder of the Java SDK by reflection, which spares the compiler a class and a conversion for each type. */
public abstract class LeanBuilder<T>(internal val target: Any) : BuilderBase<T>() {
    @Suppress("UNCHECKED_CAST")
    override fun build(): T {
        for (setter in target.javaClass.methods) {
            if (setter.parameterTypes.singleOrNull() != Output::class.java) continue
            assigned<Any>(setter.name)?.let { setter.call(target, it.toJavaOutput<Any>()) }
        }
        return target.javaClass.getMethod("build").call(target) as T
    }
}

/** The builder of an object that takes keys which its schema does not list. */
public abstract class OpenLeanBuilder<T>(target: Any) : LeanBuilder<T>(target) {
    /** Fields that the schema does not list. A value may be an Output. */
    public fun otherFields(value: Map<String, Any>?) {
        target.javaClass.getMethod("otherFields", Map::class.java).call(target, value)
    }

    /** Fields that the schema does not list. A value may be an Output. */
    public fun otherFields(vararg values: Pair<String, Any>): Unit = otherFields(values.toMap())
}

/** A view of an output of the Java SDK, which may be a Patch variant. Views with equal fields are equal. */
public abstract class LeanOutput(private val source: Any) {
    /** `view` is the class for the objects in the value. */
    @Suppress("UNCHECKED_CAST")
    protected fun <T> read(getter: String, view: Class<out LeanOutput>? = null): T =
        wrap(source.javaClass.getMethod(getter).call(source), view) as T

    private fun wrap(value: Any?, view: Class<out LeanOutput>?): Any? = when {
        value is Optional<*> -> wrap(value.orElse(null), view)
        value == null || view == null -> value
        value is List<*> -> value.map { wrap(it, view) }
        value is Map<*, *> -> value.mapValues { wrap(it.value, view) }
        value is Either<*, *> -> value.transform({ wrap(it, view) }, { wrap(it, view) })
        value.javaClass.isAnnotationPresent(CustomType::class.java) -> view.getConstructor(Any::class.java).newInstance(value)
        else -> value
    }

    private fun fields(): Map<String, Any?> =
        javaClass.declaredMethods
            .filterNot { it.isSynthetic }
            .associate { it.name.removePrefix("get").replaceFirstChar(Char::lowercase) to it.call(this) }
            .toSortedMap()

    override fun equals(other: Any?): Boolean = other is LeanOutput && other.javaClass == javaClass && other.fields() == fields()

    override fun hashCode(): Int = fields().hashCode()

    override fun toString(): String = fields().entries.joinToString(prefix = "${javaClass.simpleName}(", postfix = ")")
}
