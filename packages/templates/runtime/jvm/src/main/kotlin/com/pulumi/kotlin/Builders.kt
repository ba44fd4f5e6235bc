package com.pulumi.kotlin

import com.pulumi.core.Either
import com.pulumi.core.Output
import java.math.BigDecimal
import java.util.Optional
import kotlin.reflect.KClass

/** Keeps a nested block from calling the builder around it by mistake. */
@DslMarker
public annotation class PulumiTagMarker

/** A Kotlin value that stands for one of the Java SDK. */
public interface ConvertibleToJava<T> {
    public fun toJava(): T
}

/** A block left a required field out. */
public class PulumiNullFieldException(name: String) : RuntimeException("The required field '$name' was not set.")

/** Like `apply`, for a block that may suspend. */
public suspend inline fun <T> T.applySuspend(block: T.() -> Unit): T = apply(block)

/** A builder of a [T]. */
public abstract class Buildable<T> {
    protected abstract fun build(): T

    internal fun finish(): T = build()
}

/** Runs a block on a builder, and returns what it built. */
public suspend fun <T, B : Buildable<T>> B.configure(block: suspend B.() -> Unit): T {
    block()
    return finish()
}

/** Builds arguments where no setter takes a block, as in a list of lists. */
public suspend fun <T, B : BuilderBase<T>> buildArgs(builder: KClass<B>, block: suspend B.() -> Unit): T =
    builder.java.getConstructor().newInstance().configure(block)

/** Holds a builder's values by name, so that each of its many setters is a single call. */
@Suppress("UNCHECKED_CAST")
public abstract class BuilderBase<T> : Buildable<T>() {
    private val values = HashMap<String, Output<*>?>()

    protected fun assign(name: String, value: Output<*>?) {
        values[name] = value
    }

    protected fun assignValue(name: String, value: Any?): Unit = assign(name, value?.let { Output.of(it) })

    /** The runtime sends no Long, and every number is a double on the wire. */
    protected fun assignLong(name: String, value: Long) {
        if (BigDecimal(value.toDouble()).compareTo(BigDecimal(value)) != 0) {
            throw ArithmeticException("$name holds an integer beyond 2^53, which Pulumi would round.")
        }
        assignValue(name, if (value.toInt().toLong() == value) value.toInt() else value.toDouble())
    }

    protected suspend fun <V, B : BuilderBase<V>> assignBuilt(name: String, builder: B, block: suspend B.() -> Unit): Unit =
        assignValue(name, builder.configure(block))

    protected suspend fun <V, B : BuilderBase<V>> assignBuiltList(name: String, builder: Class<B>, blocks: List<suspend B.() -> Unit>): Unit =
        assignValue(name, blocks.map { buildArgs(builder.kotlin, it) })

    protected suspend fun <V, B : BuilderBase<V>> assignBuiltMap(name: String, builder: Class<B>, blocks: List<Pair<String, suspend B.() -> Unit>>): Unit =
        assignValue(name, blocks.associate { (key, block) -> key to buildArgs(builder.kotlin, block) })

    /** Adds one entry to a map. */
    protected suspend fun <V, B : BuilderBase<V>> assignEntry(name: String, key: String, builder: B, block: suspend B.() -> Unit) {
        val entry = key to builder.configure(block)
        assign(name, assigned<Map<String, V>>(name)?.applyValue { it + entry } ?: Output.of(mapOf(entry)))
    }

    /** The value of an optional field. */
    public fun <V> assigned(name: String): Output<V>? = values[name] as Output<V>?

    /** The value of a required field. */
    public fun <V> demanded(name: String): Output<V> = assigned(name) ?: throw PulumiNullFieldException(name)
}

/** Replaces the Kotlin arguments and enums in a value by the Java SDK's, at any depth. */
@Suppress("UNCHECKED_CAST")
public fun <J> Output<*>?.toJavaOutput(): Output<J>? = this?.applyValue { javaValueOf(it) } as Output<J>?

private fun javaValueOf(value: Any?): Any? = when (value) {
    is ConvertibleToJava<*> -> value.toJava()
    is List<*> -> value.map(::javaValueOf)
    is Map<*, *> -> value.mapValues { javaValueOf(it.value) }
    is Either<*, *> -> value.transform({ javaValueOf(it) }, { javaValueOf(it) })
    else -> value
}

/** Converts an output's value, unless the server left it out. */
@Suppress("UNCHECKED_CAST")
public fun <J : Any, K> Output<J>.mapPresent(convert: (J) -> K): Output<K> = applyValue { value: J? -> value?.let(convert) } as Output<K>

/** Converts an optional output's value. An absent one is null. */
@Suppress("UNCHECKED_CAST")
public fun <J : Any, K> Output<Optional<J>>.mapOptional(convert: (J) -> K): Output<K> = applyValue { it.orElse(null)?.let(convert) } as Output<K>
