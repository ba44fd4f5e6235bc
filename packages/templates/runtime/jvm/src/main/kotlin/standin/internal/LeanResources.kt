package standin.internal

import com.pulumi.core.Output
import com.pulumi.kotlin.Buildable
import com.pulumi.kotlin.KotlinResource
import com.pulumi.kotlin.PulumiTagMarker
import com.pulumi.kotlin.ResourceMapper
import com.pulumi.kotlin.configure
import com.pulumi.kotlin.options.ComponentResourceOptions
import com.pulumi.kotlin.options.ComponentResourceOptionsBuilder
import com.pulumi.kotlin.options.CustomResourceOptions
import com.pulumi.kotlin.options.CustomResourceOptionsBuilder
import com.pulumi.kotlin.options.ResourceOptions
import com.pulumi.resources.Resource
import kotlin.reflect.KClass

/** The block of a resource's function. `A` and `O` are its arguments and options, and `B` and `OB` their builders. */
@PulumiTagMarker
public abstract class LeanResourceBuilder<A, B, O : ResourceOptions<*>, OB : Buildable<O>>(
    private val argsType: KClass<*>,
    private val argsBuilder: KClass<*>,
    private val newOptions: () -> OB,
    public var opts: O,
) {
    public var name: String? = null
    public var args: A? = null

    /** The resource's name, which is unique in the stack. */
    public fun name(value: String) {
        name = value
    }

    /** The object's fields. */
    @Suppress("UNCHECKED_CAST")
    public suspend fun args(block: suspend B.() -> Unit) {
        args = buildAs(argsType.java, argsBuilder, block) as A
    }

    /** How Pulumi manages the resource. */
    public suspend fun opts(block: suspend OB.() -> Unit) {
        opts = newOptions().configure(block)
    }
}

public class LeanCustomBuilder<A, B> internal constructor(argsType: KClass<*>, argsBuilder: KClass<*>) :
    LeanResourceBuilder<A, B, CustomResourceOptions, CustomResourceOptionsBuilder>(
        argsType,
        argsBuilder,
        ::CustomResourceOptionsBuilder,
        CustomResourceOptions(),
    )

public class LeanComponentBuilder<A, B> internal constructor(argsType: KClass<*>, argsBuilder: KClass<*>) :
    LeanResourceBuilder<A, B, ComponentResourceOptions, ComponentResourceOptionsBuilder>(
        argsType,
        argsBuilder,
        ::ComponentResourceOptionsBuilder,
        ComponentResourceOptions(),
    )

/** The companion of a resource's class. It makes the Java resource, and wraps it. */
public abstract class LeanKind<R : KotlinResource>(type: KClass<*>, private val argsType: KClass<*>) : ResourceMapper<R> {
    internal val javaType: Class<*> = type.java

    override fun supportsMappingOfType(javaResource: Resource): Boolean = javaType.isInstance(javaResource)

    @Suppress("UNCHECKED_CAST")
    override fun map(javaResource: Resource): R = javaClass.declaringClass.getConstructor(javaType).newInstance(javaResource) as R

    internal fun create(name: String?, args: Any? = null, options: Any? = null): R {
        val constructor = javaType.constructors.single { it.parameterCount == 3 && it.parameterTypes[1].isAssignableFrom(argsType.java) }
        return map(unwrapping { constructor.newInstance(name, args, options) } as Resource)
    }

    internal suspend fun <B : LeanResourceBuilder<*, *, *, *>> declare(name: String, builder: B, block: suspend B.() -> Unit): R {
        builder.name(name)
        builder.block()
        return create(builder.name, builder.args, builder.opts.toJava())
    }
}

private suspend fun <R : KotlinResource> LeanKind<R>.read(opts: suspend CustomResourceOptionsBuilder.() -> Unit, vararg arguments: Any): R {
    val get = javaType.methods.single { it.name == "get" && it.parameterCount == arguments.size + 1 }
    return map(get.call(null, *arguments, CustomResourceOptionsBuilder().configure(opts).toJava()) as Resource)
}

public abstract class ReadableLeanKind<R : KotlinResource>(type: KClass<*>, argsType: KClass<*>) : LeanKind<R>(type, argsType) {
    /** Reads an existing object into the stack without managing it. Its id is `namespace/name`, or `name`. */
    public suspend fun get(name: String, id: Output<String>, opts: suspend CustomResourceOptionsBuilder.() -> Unit = {}): R =
        read(opts, name, id)
}

public abstract class UntypedLeanKind<R : KotlinResource>(type: KClass<*>, argsType: KClass<*>) : LeanKind<R>(type, argsType) {
    /** Reads an existing object into the stack without managing it. Its id is `namespace/name`, or `name`. */
    public suspend fun get(name: String, apiVersion: String, kind: String, id: Output<String>, opts: suspend CustomResourceOptionsBuilder.() -> Unit = {}): R =
        read(opts, name, apiVersion, kind, id)
}
