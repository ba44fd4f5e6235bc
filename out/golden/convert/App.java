package manifests;

import com.pulumi.Context;
import com.pulumi.Pulumi;
import com.pulumi.crds.garden.v1.Planter;
import com.pulumi.crds.garden.v1.PlanterArgs;
import com.pulumi.crds.garden.v1.enums.PlanterSpecLight;
import com.pulumi.crds.garden.v1.inputs.PlanterSpecArgs;
import com.pulumi.crds.garden.v1.inputs.PlanterSpecBackArgs;
import com.pulumi.kubernetes.core.v1.Namespace;
import com.pulumi.kubernetes.core.v1.NamespaceArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.resources.CustomResourceOptions;
import java.util.Map;

public class App {
    public static void main(String[] args) {
        Pulumi.run(App::stack);
    }

    public static void stack(Context ctx) {
        var balconyNamespace = new Namespace("balcony", NamespaceArgs.builder()
            .metadata(ObjectMetaArgs.builder()
                .name("balcony")
                .build())
            .build());

        new Planter("balcony/herbs", PlanterArgs.builder()
            .metadata(ObjectMetaArgs.builder()
                .name("herbs")
                .namespace("balcony")
                .build())
            .spec(PlanterSpecArgs.builder()
                .litres(20)
                .light(PlanterSpecLight.PartShade)
                .note("""
                    Water ${daily} in `summer`.
                    Say "hello" to $neighbour.
                    """)
                .front(
                    PlanterSpecBackArgs.builder()
                        .species("basil")
                        .build(),
                    PlanterSpecBackArgs.builder()
                        .species("thyme")
                        .build()
                )
                .otherFields(Map.<String, Object>of("drainage", Map.<String, Object>of("holes", 4)))
                .build())
            .build(), CustomResourceOptions.builder().dependsOn(balconyNamespace).build());
    }
}
