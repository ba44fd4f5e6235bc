package com.pulumi.kotlin.options

import com.pulumi.core.Output
import com.pulumi.kotlin.Buildable
import com.pulumi.kotlin.ConvertibleToJava
import com.pulumi.kotlin.KotlinResource
import com.pulumi.kotlin.PulumiTagMarker
import com.pulumi.kotlin.configure
import com.pulumi.kotlin.toKotlin
import com.pulumi.resources.ResourceArgs
import java.util.Optional
import kotlin.time.Duration
import kotlin.time.toJavaDuration
import kotlin.time.toKotlinDuration
import com.pulumi.core.Alias as JavaAlias
import com.pulumi.resources.CustomTimeouts as JavaTimeouts
import com.pulumi.resources.ResourceOptions as JavaOptions
import com.pulumi.resources.ResourceTransformation as JavaTransformation

/** What a resource was called before. A part that is left out is as it is now. */
public class Alias internal constructor(private val java: JavaAlias) : ConvertibleToJava<JavaAlias> {
    public val urn: String? get() = java.urn.orElse(null)
    public val name: Output<String>? get() = java.name.orElse(null)
    public val type: Output<String>? get() = java.type.orElse(null)
    public val stack: Output<String>? get() = java.stack.orElse(null)
    public val project: Output<String>? get() = java.project.orElse(null)
    public val parent: KotlinResource? get() = java.parent.orElse(null)?.toKotlin()
    public val parentUrn: Output<String>? get() = java.parentUrn.orElse(null)
    public val noParent: Boolean get() = java.hasNoParent()

    override fun toJava(): JavaAlias = java
}

/** Builder for [Alias]. */
@PulumiTagMarker
public class AliasBuilder internal constructor() : Buildable<Alias>() {
    /** The former name. */
    public var name: Output<String>? = null

    public fun name(value: Output<String>?) {
        name = value
    }

    public fun name(value: String?): Unit = name(value?.let { Output.of(it) })

    /** The former type. */
    public var type: Output<String>? = null

    public fun type(value: Output<String>?) {
        type = value
    }

    public fun type(value: String?): Unit = type(value?.let { Output.of(it) })

    /** The former stack. */
    public var stack: Output<String>? = null

    public fun stack(value: Output<String>?) {
        stack = value
    }

    public fun stack(value: String?): Unit = stack(value?.let { Output.of(it) })

    /** The former project. */
    public var project: Output<String>? = null

    public fun project(value: Output<String>?) {
        project = value
    }

    public fun project(value: String?): Unit = project(value?.let { Output.of(it) })

    /** The former parent. */
    public var parent: KotlinResource? = null

    public fun parent(value: KotlinResource?) {
        parent = value
    }

    /** The former parent's URN. */
    public var parentUrn: Output<String>? = null

    public fun parentUrn(value: Output<String>?) {
        parentUrn = value
    }

    public fun parentUrn(value: String?): Unit = parentUrn(value?.let { Output.of(it) })

    override fun build(): Alias {
        val builder = JavaAlias.builder().name(name).type(type).stack(stack).project(project)
        parent?.let { builder.parent(it.underlying) }
        parentUrn?.let { builder.parentUrn(it) }
        return Alias(builder.build())
    }
}

public suspend fun alias(block: suspend AliasBuilder.() -> Unit): Alias = AliasBuilder().configure(block)

/** The resource had no parent before. */
public fun noParent(): Alias = Alias(JavaAlias.noParent())

/** The resource had this URN before. */
public fun withUrn(urn: String): Alias = Alias(JavaAlias.withUrn(urn))

/** How long to wait for each operation. */
public class CustomTimeouts internal constructor(private val java: JavaTimeouts) : ConvertibleToJava<JavaTimeouts> {
    public val create: Duration? get() = java.create.orElse(null)?.toKotlinDuration()
    public val update: Duration? get() = java.update.orElse(null)?.toKotlinDuration()
    public val delete: Duration? get() = java.delete.orElse(null)?.toKotlinDuration()

    override fun toJava(): JavaTimeouts = java
}

/** Builder for [CustomTimeouts]. */
@PulumiTagMarker
public class CustomTimeoutsBuilder : Buildable<CustomTimeouts>() {
    /** How long to wait to create the resource. */
    public var create: Duration? = null

    public fun create(value: Duration?) {
        create = value
    }

    /** How long to wait to update the resource. */
    public var update: Duration? = null

    public fun update(value: Duration?) {
        update = value
    }

    /** How long to wait to delete the resource. */
    public var delete: Duration? = null

    public fun delete(value: Duration?) {
        delete = value
    }

    override fun build(): CustomTimeouts =
        CustomTimeouts(JavaTimeouts(create?.toJavaDuration(), update?.toJavaDuration(), delete?.toJavaDuration()))
}

public suspend fun customTimeouts(block: suspend CustomTimeoutsBuilder.() -> Unit): CustomTimeouts = CustomTimeoutsBuilder().configure(block)

/** Rewrites a resource's arguments and options before it is registered. Null leaves them as they are. */
public fun interface ResourceTransformation {
    public fun apply(args: JavaTransformation.Args): JavaTransformation.Result?
}

internal fun ResourceTransformation.toJava(): JavaTransformation = JavaTransformation { Optional.ofNullable(this.apply(it)) }

internal fun JavaTransformation.toKotlin(): ResourceTransformation = ResourceTransformation { this.apply(it).orElse(null) }

/** Builder for the result of a [ResourceTransformation]. */
@PulumiTagMarker
public class ResourceTransformationResultBuilder {
    /** The new arguments. */
    public var args: ResourceArgs? = null

    public fun args(value: ResourceArgs?) {
        args = value
    }

    /** The new options. */
    public var options: JavaOptions? = null

    public fun options(value: JavaOptions?) {
        options = value
    }
}

public fun transformationResult(block: ResourceTransformationResultBuilder.() -> Unit): JavaTransformation.Result =
    ResourceTransformationResultBuilder().apply(block).let { JavaTransformation.Result(it.args, it.options) }
