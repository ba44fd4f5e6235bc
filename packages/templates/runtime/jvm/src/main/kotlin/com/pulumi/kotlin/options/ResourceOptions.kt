package com.pulumi.kotlin.options

import com.pulumi.core.Output
import com.pulumi.kotlin.Buildable
import com.pulumi.kotlin.ConvertibleToJava
import com.pulumi.kotlin.KotlinProviderResource
import com.pulumi.kotlin.KotlinResource
import com.pulumi.kotlin.PulumiTagMarker
import com.pulumi.kotlin.toKotlin
import com.pulumi.resources.ProviderResource
import com.pulumi.resources.ComponentResourceOptions as JavaComponentOptions
import com.pulumi.resources.CustomResourceOptions as JavaCustomOptions
import com.pulumi.resources.ResourceOptions as JavaOptions

/** How Pulumi manages a resource. */
public abstract class ResourceOptions<T : JavaOptions> internal constructor(private val java: T) : ConvertibleToJava<T> {
    public val aliases: List<Output<Alias>>? get() = java.aliases.map { alias -> alias.applyValue { Alias(it) } }
    public val customTimeouts: CustomTimeouts? get() = java.customTimeouts.orElse(null)?.let { CustomTimeouts(it) }
    public val dependsOn: Output<List<KotlinResource>>? get() = java.dependsOn.applyValue { all -> all.map { it.toKotlin() } }
    public val id: Output<String>? get() = java.id.orElse(null)
    public val ignoreChanges: List<String>? get() = java.ignoreChanges
    public val parent: KotlinResource? get() = java.parent.orElse(null)?.toKotlin()
    public val pluginDownloadURL: String? get() = java.pluginDownloadURL.orElse(null)
    public val protect: Boolean get() = java.isProtect
    public val provider: KotlinProviderResource? get() = java.provider.orElse(null)?.toKotlin() as? KotlinProviderResource
    public val replaceOnChanges: List<String>? get() = java.replaceOnChanges
    public val resourceTransformations: List<ResourceTransformation>? get() = java.resourceTransformations.map { it.toKotlin() }
    public val retainOnDelete: Boolean get() = java.isRetainOnDelete
    public val urn: String? get() = java.urn.orElse(null)
    public val version: String? get() = java.version.orElse(null)

    override fun toJava(): T = java
}

/** The options of a resource that a provider manages. */
public class CustomResourceOptions internal constructor(java: JavaCustomOptions) : ResourceOptions<JavaCustomOptions>(java) {
    public constructor() : this(JavaCustomOptions.Empty)

    public val additionalSecretOutputs: List<String>? get() = toJava().additionalSecretOutputs
    public val deleteBeforeReplace: Boolean get() = toJava().deleteBeforeReplace
    public val importId: String? get() = toJava().importId.orElse(null)
}

/** The options of a component. */
public class ComponentResourceOptions(java: JavaComponentOptions) : ResourceOptions<JavaComponentOptions>(java) {
    public constructor() : this(JavaComponentOptions.Empty)

    public val providers: List<ProviderResource>? get() = toJava().providers
}

/** The options that every resource has. One that is left unset is inherited from the parent, where Pulumi does so. */
@PulumiTagMarker
public abstract class ResourceOptionsBuilder<T : ResourceOptions<*>> internal constructor() : Buildable<T>() {
    /** What the resource was called before. */
    public var aliases: List<Output<Alias>>? = null

    public fun aliases(value: List<Output<Alias>>?) {
        aliases = value
    }

    public fun aliases(vararg values: Output<Alias>): Unit = aliases(values.toList())

    public fun aliases(vararg values: Alias): Unit = aliases(values.map { Output.of(it) })

    public suspend fun aliases(vararg blocks: suspend AliasBuilder.() -> Unit): Unit = aliases(blocks.map { Output.of(alias(it)) })

    /** How long to wait for each operation. */
    public var customTimeouts: CustomTimeouts? = null

    public fun customTimeouts(value: CustomTimeouts?) {
        customTimeouts = value
    }

    public suspend fun customTimeouts(block: suspend CustomTimeoutsBuilder.() -> Unit) {
        customTimeouts = com.pulumi.kotlin.options.customTimeouts(block)
    }

    /** Resources that must exist first. */
    public var dependsOn: Output<List<KotlinResource>>? = null

    public fun dependsOn(value: Output<List<KotlinResource>>?) {
        dependsOn = value
    }

    public fun dependsOn(values: List<KotlinResource>?): Unit = dependsOn(values?.let { Output.of(it) })

    public fun dependsOn(vararg values: KotlinResource): Unit = dependsOn(values.toList())

    /** The id of an existing resource to read. */
    public var id: Output<String>? = null

    public fun id(value: Output<String>?) {
        id = value
    }

    public fun id(value: String?): Unit = id(value?.let { Output.of(it) })

    /** Fields whose changes cause no update. */
    public var ignoreChanges: List<String>? = null

    public fun ignoreChanges(value: List<String>?) {
        ignoreChanges = value
    }

    public fun ignoreChanges(vararg values: String): Unit = ignoreChanges(values.toList())

    /** The resource that this one belongs to. */
    public var parent: KotlinResource? = null

    public fun parent(value: KotlinResource?) {
        parent = value
    }

    /** Where to get the provider plugin. */
    public var pluginDownloadURL: String? = null

    public fun pluginDownloadURL(value: String?) {
        pluginDownloadURL = value
    }

    /** Refuse to delete the resource. */
    public var protect: Boolean? = null

    public fun protect(value: Boolean?) {
        protect = value
    }

    /** The provider that manages the resource. */
    public var provider: KotlinProviderResource? = null

    public fun provider(value: KotlinProviderResource?) {
        provider = value
    }

    /** Fields whose changes replace the resource. */
    public var replaceOnChanges: List<String>? = null

    public fun replaceOnChanges(value: List<String>?) {
        replaceOnChanges = value
    }

    public fun replaceOnChanges(vararg values: String): Unit = replaceOnChanges(values.toList())

    /** Functions that rewrite the resource and its children. */
    public var resourceTransformations: List<ResourceTransformation>? = null

    public fun resourceTransformations(value: List<ResourceTransformation>?) {
        resourceTransformations = value
    }

    public fun resourceTransformations(vararg values: ResourceTransformation): Unit = resourceTransformations(values.toList())

    /** Leave the object in place when the resource is deleted. */
    public var retainOnDelete: Boolean? = null

    public fun retainOnDelete(value: Boolean?) {
        retainOnDelete = value
    }

    /** The URN of a registered resource to read. */
    public var urn: String? = null

    public fun urn(value: String?) {
        urn = value
    }

    /** The version of the provider plugin. */
    public var version: String? = null

    public fun version(value: String?) {
        version = value
    }

    /** Options that these are laid over. */
    public var mergeWith: T? = null

    public fun mergeWith(value: T?) {
        mergeWith = value
    }
}

/** Builder for [CustomResourceOptions]. */
public class CustomResourceOptionsBuilder : ResourceOptionsBuilder<CustomResourceOptions>() {
    /** Outputs to store as secrets. */
    public var additionalSecretOutputs: List<String>? = null

    public fun additionalSecretOutputs(value: List<String>?) {
        additionalSecretOutputs = value
    }

    public fun additionalSecretOutputs(vararg values: String): Unit = additionalSecretOutputs(values.toList())

    /** Delete the old object before its replacement is made. */
    public var deleteBeforeReplace: Boolean? = null

    public fun deleteBeforeReplace(value: Boolean?) {
        deleteBeforeReplace = value
    }

    /** The id of an existing object to adopt. */
    public var importId: String? = null

    public fun importId(value: String?) {
        importId = value
    }

    override fun build(): CustomResourceOptions {
        val own = JavaCustomOptions.builder()
            .aliases(aliases?.map { alias -> alias.applyValue { it.toJava() } })
            .customTimeouts(customTimeouts?.toJava())
            .dependsOn(dependsOn?.applyValue { all -> all.map { it.underlying } })
            .id(id)
            .ignoreChanges(ignoreChanges)
            .parent(parent?.underlying)
            .pluginDownloadURL(pluginDownloadURL)
            .protect(protect)
            .provider(provider?.underlying as ProviderResource?)
            .replaceOnChanges(replaceOnChanges)
            .resourceTransformations(resourceTransformations?.map { it.toJava() })
            .retainOnDelete(retainOnDelete)
            .urn(urn)
            .version(version)
            .additionalSecretOutputs(additionalSecretOutputs)
            .deleteBeforeReplace(deleteBeforeReplace)
            .importId(importId)
        return CustomResourceOptions(mergeWith?.let { JavaCustomOptions.merge(it.toJava(), own.build()) } ?: own.build())
    }
}

/** Builder for [ComponentResourceOptions]. */
public class ComponentResourceOptionsBuilder : ResourceOptionsBuilder<ComponentResourceOptions>() {
    /** The providers for the component's children. */
    public var providers: List<KotlinProviderResource>? = null

    public fun providers(value: List<KotlinProviderResource>?) {
        providers = value
    }

    public fun providers(vararg values: KotlinProviderResource): Unit = providers(values.toList())

    override fun build(): ComponentResourceOptions {
        val own = JavaComponentOptions.builder()
            .aliases(aliases?.map { alias -> alias.applyValue { it.toJava() } })
            .customTimeouts(customTimeouts?.toJava())
            .dependsOn(dependsOn?.applyValue { all -> all.map { it.underlying } })
            .id(id)
            .ignoreChanges(ignoreChanges)
            .parent(parent?.underlying)
            .pluginDownloadURL(pluginDownloadURL)
            .protect(protect)
            .provider(provider?.underlying as ProviderResource?)
            .replaceOnChanges(replaceOnChanges)
            .resourceTransformations(resourceTransformations?.map { it.toJava() })
            .retainOnDelete(retainOnDelete)
            .urn(urn)
            .version(version)
            .providers(providers?.map { it.underlying as ProviderResource })
        return ComponentResourceOptions(mergeWith?.let { JavaComponentOptions.merge(it.toJava(), own.build()) } ?: own.build())
    }
}
