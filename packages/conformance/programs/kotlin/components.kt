// Deploys the sources in SOURCES, each through one of the provider's own resources.
package components

import com.pulumi.Context
import com.pulumi.asset.StringAsset
import com.pulumi.kubernetes.core.v1.ConfigMap
import com.pulumi.kubernetes.helm.v3.kotlin.release
import com.pulumi.kubernetes.helm.v4.kotlin.chart
import com.pulumi.kubernetes.kustomize.v2.kotlin.directory
import com.pulumi.kubernetes.yaml.v2.kotlin.configFile
import com.pulumi.kubernetes.yaml.v2.kotlin.configGroup

suspend fun stack(ctx: Context) {
    val sources = System.getenv("SOURCES")
    val annotations = mapOf("pulumi.com/deletionPropagationPolicy" to "background")

    val file = configFile("file") { args { file("$sources/file.yaml") } }
    configGroup("group") { args { objs(mapOf("apiVersion" to "v1", "kind" to "ConfigMap", "metadata" to mapOf("name" to "from-group", "annotations" to annotations))) } }
    directory("directory") { args { directory("$sources/kustomization") } }
    chart("chart") { args { chart("$sources/chart"); valueYamlFiles(StringAsset("name: from-chart")) } }
    val release = release("release") { args { chart("$sources/chart"); values("name" to "from-release") } }

    ctx.export("fileIsTyped", file.resources!!.applyValue { it[0] is ConfigMap })
    ctx.export("releaseStatus", release.status.applyValue { it.status })
}
