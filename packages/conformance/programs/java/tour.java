// The same program is written in each language. It runs under mocks and on a real API server.
package tour;

import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.crds.garden.v1.*;
import com.pulumi.crds.garden.v1.enums.*;
import com.pulumi.crds.garden.v1.inputs.PlanterSpecArgs;
import com.pulumi.crds.garden.v1.inputs.PlanterSpecBackArgs;
import com.pulumi.kubernetes.*;
import com.pulumi.kubernetes.apiextensions.*;
import com.pulumi.kubernetes.apiextensions.v1.CustomResourceDefinition;
import com.pulumi.kubernetes.apiextensions.v1.CustomResourceDefinitionArgs;
import com.pulumi.kubernetes.apiextensions.v1.inputs.*;
import com.pulumi.kubernetes.apps.v1.*;
import com.pulumi.kubernetes.apps.v1.inputs.DeploymentSpecArgs;
import com.pulumi.kubernetes.core.v1.*;
import com.pulumi.kubernetes.core.v1.SecretArgs;
import com.pulumi.kubernetes.core.v1.ServiceArgs;
import com.pulumi.kubernetes.core.v1.enums.*;
import com.pulumi.kubernetes.core.v1.inputs.*;
import com.pulumi.kubernetes.inputs.*;
import com.pulumi.kubernetes.meta.v1.inputs.*;
import com.pulumi.resources.CustomResourceOptions;
import java.util.Map;

public class App {
    // The test cluster has no controllers, so nothing there becomes ready or is collected.
    private static ObjectMetaArgs named(String name) {
        return ObjectMetaArgs.builder().name(name).annotations(Map.of("pulumi.com/skipAwait", "true", "pulumi.com/deletionPropagationPolicy", "background")).build();
    }

    public static void stack(Context ctx) {
        var labels = Map.of("app", "web");
        var provider = new Provider("cluster", ProviderArgs.builder()
            .namespace("default")
            .enableServerSideApply(true)
            .kubeClientSettings(KubeClientSettingsArgs.builder().burst(50).build())
            .build());
        var options = CustomResourceOptions.builder().provider(provider).build();

        var deployment = new Deployment("web", DeploymentArgs.builder()
            .metadata(named("web"))
            .spec(DeploymentSpecArgs.builder()
                .replicas(Integer.valueOf(System.getenv().getOrDefault("REPLICAS", "2")))
                .selector(LabelSelectorArgs.builder().matchLabels(labels).build())
                .template(PodTemplateSpecArgs.builder()
                    .metadata(ObjectMetaArgs.builder().labels(labels).build())
                    .spec(PodSpecArgs.builder().containers(ContainerArgs.builder().name("web").image("nginx").build()).build())
                    .build())
                .build())
            .build(), options);

        var service = new Service("web", ServiceArgs.builder()
            .metadata(named("web"))
            .spec(ServiceSpecArgs.builder()
                .type(ServiceSpecType.ClusterIP)
                .ports(
                    ServicePortArgs.builder().name("http").port(80).targetPort(8080).build(),
                    ServicePortArgs.builder().name("admin").port(81).targetPort("admin").build())
                .build())
            .build(), options);

        var secret = new Secret("web", SecretArgs.builder().metadata(named("web")).data(Map.of("password", "aHVzaC1odXNo")).build(), options);

        var patch = new ConfigMapPatch("theirs", ConfigMapPatchArgs.builder()
            .metadata(ObjectMetaPatchArgs.builder().name("theirs").build())
            .data(Map.of("ours", "added"))
            .build(), options);

        var namespace = Namespace.get("default", Output.of("default"), options);

        var root = JSONSchemaPropsArgs.builder()
            .type("object")
            .$ref(Output.ofNullable(System.getenv("SCHEMA_REF")))
            .x_kubernetes_preserve_unknown_fields(true)
            .properties(Map.of("tags", JSONSchemaPropsArgs.builder().type("array").items(JSONSchemaPropsArgs.builder().type("string").build()).build()))
            .build();
        var definition = new CustomResourceDefinition("planters", CustomResourceDefinitionArgs.builder()
            .metadata(named("planters.garden.example.com"))
            .spec(CustomResourceDefinitionSpecArgs.builder()
                .group("garden.example.com")
                .scope("Namespaced")
                .names(CustomResourceDefinitionNamesArgs.builder().kind("Planter").plural("planters").build())
                .versions(CustomResourceDefinitionVersionArgs.builder()
                    .name("v1")
                    .served(true)
                    .storage(true)
                    .schema(CustomResourceValidationArgs.builder().openAPIV3Schema(root).build())
                    .build())
                .build())
            .build(), options);
        var afterDefinition = CustomResourceOptions.builder().provider(provider).dependsOn(definition).build();
        var afterStatus = deployment.status().applyValue(status -> "deployed");

        var planter = new Planter("herbs", PlanterArgs.builder()
            .metadata(named("herbs"))
            .spec(PlanterSpecArgs.builder()
                .litres(20)
                .light(PlanterSpecLight.Sun)
                .note(afterStatus)
                .front(PlanterSpecBackArgs.builder().species("basil").build())
                .otherFields(Map.of("drainage", Map.of("holes", 4)))
                .build())
            .build(), afterDefinition);

        new CustomResource("flowers", CustomResourceArgs.builder()
            .apiVersion("garden.example.com/v1")
            .kind("Planter")
            .metadata(named("flowers"))
            .otherFields(Map.of("spec", Map.of("litres", 5)))
            .build(), afterDefinition);

        var schema = definition.spec().applyValue(spec -> spec.versions().get(0).schema().get().openAPIV3Schema().get());
        ctx.export("image", deployment.spec().applyValue(spec -> spec.template().spec().get().containers().get(0).image().get()));
        ctx.export("app", deployment.spec().applyValue(spec -> spec.selector().matchLabels().get("app")));
        ctx.export("numberPort", service.spec().applyValue(spec -> spec.ports().get(0).targetPort().get().left()));
        ctx.export("namedPort", service.spec().applyValue(spec -> spec.ports().get(1).targetPort().get().right()));
        ctx.export("password", secret.data().applyValue(data -> data.get("password")));
        ctx.export("patched", patch.data().applyValue(data -> data.get().get("ours")));
        ctx.export("phase", namespace.status().applyValue(status -> status.get().phase().get()));
        ctx.export("preserves", schema.applyValue(value -> value.x_kubernetes_preserve_unknown_fields().get()));
        ctx.export("reference", schema.applyValue(value -> value.$ref().orElse("")));
        ctx.export("itemType", schema.applyValue(value -> value.properties().get("tags").items().get().left().type().get()));
        ctx.export("species", planter.spec().applyValue(spec -> spec.front().get(0).species()));
        ctx.export("afterStatus", afterStatus);
    }
}
