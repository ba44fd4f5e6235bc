package standin.internal

import com.pulumi.core.Output
import com.pulumi.kotlin.BuilderBase
import com.pulumi.kotlin.PulumiTagMarker
import com.pulumi.kotlin.configure
import com.pulumi.kotlin.toJavaOutput
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.ParameterizedType
import java.lang.reflect.Type
import kotlin.reflect.KClass

/** Runs a reflective call, which then throws what the called code threw. */
internal inline fun <T> unwrapping(call: () -> T): T =
    try {
        call()
    } catch (failure: InvocationTargetException) {
        throw failure.targetException
    }

internal fun Method.call(target: Any?, vararg arguments: Any?): Any? = unwrapping { invoke(target, *arguments) }

/** Runs a block on a new builder. `type` is the Java class to build, which in a Patch is not the builder's own. */
@Suppress("UNCHECKED_CAST")
internal suspend fun buildAs(type: Class<*>, builder: KClass<*>, block: Any): Any {
    val made = builder.java.getConstructor().newInstance() as LeanBuilder<Any>
    made.javaType = type
    return made.configure(block as suspend LeanBuilder<Any>.() -> Unit)
}

/** Fills a builder of the Java SDK by reflection, which spares the compiler a class and a conversion for each type. */
@PulumiTagMarker
public abstract class LeanBuilder<T>(type: KClass<*>) : BuilderBase<T>() {
    internal var javaType: Class<*> = type.java
    internal var otherValues: Map<String, Any>? = null

    /** The class of a field's object, or of the objects in its list or map. */
    private fun javaTypeOf(name: String): Class<*> {
        val setter = javaType.getMethod("builder").returnType.getMethod(name, Output::class.java)
        val layers = generateSequence<Type>(setter.genericParameterTypes[0]) { (it as? ParameterizedType)?.actualTypeArguments?.last() }
        return layers.last() as Class<*>
    }

    // These take a block as Any, since the setter that calls one has checked its type already.
    internal suspend fun assignBlock(name: String, builder: KClass<*>, block: Any): Unit =
        assignValue(name, buildAs(javaTypeOf(name), builder, block))

    internal suspend fun assignBlocks(name: String, builder: KClass<*>, vararg blocks: Any): Unit =
        assignValue(name, blocks.map { buildAs(javaTypeOf(name), builder, it) })

    internal suspend fun assignBlockEntry(name: String, key: String, builder: KClass<*>, block: Any) {
        val entry = key to buildAs(javaTypeOf(name), builder, block)
        assign(name, assigned<Map<String, Any>>(name)?.applyValue { it + entry } ?: Output.of(mapOf(entry)))
    }

    @Suppress("UNCHECKED_CAST")
    override fun build(): T {
        val target = javaType.getMethod("builder").call(null)!!
        for (setter in target.javaClass.methods) {
            if (setter.parameterTypes.singleOrNull() != Output::class.java) continue
            assigned<Any>(setter.name)?.let { setter.call(target, it.toJavaOutput<Any>()) }
        }
        otherValues?.let { target.javaClass.getMethod("otherFields", Map::class.java).call(target, it) }
        return target.javaClass.getMethod("build").call(target) as T
    }
}

/** The builder of an object that takes keys which its schema does not list. */
public abstract class OpenLeanBuilder<T>(type: KClass<*>) : LeanBuilder<T>(type) {
    /** Fields that the schema does not list. A value may be an Output. */
    public fun otherFields(value: Map<String, Any>?) {
        otherValues = value
    }

    /** Fields that the schema does not list. A value may be an Output. */
    public fun otherFields(vararg values: Pair<String, Any>): Unit = otherFields(values.toMap())
}
