package com.pulumi.kotlin

import com.pulumi.core.Output
import com.pulumi.resources.ComponentResource
import com.pulumi.resources.CustomResource
import com.pulumi.resources.ProviderResource
import com.pulumi.resources.Resource
import java.util.concurrent.ConcurrentHashMap

/** Wraps a Java resource in its Kotlin class. */
public interface ResourceMapper<out T : KotlinResource> {
    public fun supportsMappingOfType(javaResource: Resource): Boolean

    public fun map(javaResource: Resource): T
}

private val mappers: MutableSet<ResourceMapper<KotlinResource>> = ConcurrentHashMap.newKeySet()

/** A resource whose class the program has not used from Kotlin. */
private class OtherResource(javaResource: Resource) : KotlinResource(javaResource, null)

internal fun Resource.toKotlin(): KotlinResource = mappers.find { it.supportsMappingOfType(this) }?.map(this) ?: OtherResource(this)

/** A resource, over the Java one that the runtime knows. */
public abstract class KotlinResource internal constructor(internal val underlying: Resource, mapper: ResourceMapper<KotlinResource>?) {
    init {
        mapper?.let(mappers::add)
    }

    protected open val javaResource: Resource
        get() = underlying

    public val pulumiResourceName: String
        get() = underlying.pulumiResourceName()

    public val pulumiResourceType: String
        get() = underlying.pulumiResourceType()

    public val urn: Output<String>
        get() = underlying.urn()

    public val pulumiChildResources: Set<KotlinResource>
        get() = underlying.pulumiChildResources().map { it.toKotlin() }.toSet()

    override fun equals(other: Any?): Boolean = other is KotlinResource && other.underlying === underlying

    override fun hashCode(): Int = underlying.hashCode()
}

/** A resource that a provider manages. */
public abstract class KotlinCustomResource protected constructor(javaResource: CustomResource, mapper: ResourceMapper<KotlinResource>) :
    KotlinResource(javaResource, mapper) {
    public val id: Output<String>
        get() = (underlying as CustomResource).id()
}

/** A resource that groups others. */
public abstract class KotlinComponentResource protected constructor(javaResource: ComponentResource, mapper: ResourceMapper<KotlinResource>) :
    KotlinResource(javaResource, mapper)

/** A configured provider. */
public abstract class KotlinProviderResource protected constructor(javaResource: ProviderResource, mapper: ResourceMapper<KotlinResource>) :
    KotlinResource(javaResource, mapper)
