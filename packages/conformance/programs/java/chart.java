package main;

import com.google.gson.JsonNull;
import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.greenhouse.charts.greenhouse.Chart;
import com.pulumi.greenhouse.charts.greenhouse.ChartArgs;
import com.pulumi.greenhouse.charts.greenhouse.inputs.ValuesArgs;
import com.pulumi.greenhouse.charts.greenhouse.inputs.ValuesImageArgs;
import com.pulumi.greenhouse.greenhouse.v1.Seedling;
import com.pulumi.greenhouse.greenhouse.v1.SeedlingArgs;
import com.pulumi.greenhouse.greenhouse.v1.inputs.SeedlingSpecArgs;
import com.pulumi.kubernetes.apps.v1.Deployment;
import com.pulumi.kubernetes.apps.v1.DeploymentArgs;
import com.pulumi.kubernetes.apps.v1.inputs.DeploymentSpecArgs;
import com.pulumi.kubernetes.core.v1.inputs.*;
import com.pulumi.kubernetes.meta.v1.inputs.*;
import com.pulumi.resources.CustomResourceOptions;
import java.util.Map;

/** Installs a chart through its typed component, and then one of its custom resources. */
public class App {
    public static void stack(Context ctx) {
        var image = ValuesImageArgs.builder().pullPolicy("Always").tag(Output.ofNullable(ctx.config().get("unset").orElse(null))).build();
        var chart = new Chart("glass", ChartArgs.builder()
            .values(ValuesArgs.builder().panes(2).image(image).password(Output.ofSecret("private")).build())
            .extraValues(Map.of("vents", Map.of("north", JsonNull.INSTANCE)))
            .build());

        var frost = TolerationArgs.builder().key("frost").build();
        var seedling = SeedlingArgs.builder().spec(SeedlingSpecArgs.builder().tolerations(frost).build()).build();
        new Seedling("kale", seedling, CustomResourceOptions.builder().dependsOn(chart).build());
        var labels = Map.of("app", "sprinkler");
        var container = ContainerArgs.builder().name("main").image("nginx").build();
        new Deployment("sprinkler", DeploymentArgs.builder()
            .metadata(ObjectMetaArgs.builder().annotations(Map.of("pulumi.com/skipAwait", "true")).build())
            .spec(DeploymentSpecArgs.builder()
                .selector(LabelSelectorArgs.builder().matchLabels(labels).build())
                .template(PodTemplateSpecArgs.builder()
                    .metadata(ObjectMetaArgs.builder().labels(labels).build())
                    .spec(PodSpecArgs.builder().tolerations(frost).containers(container).build())
                    .build())
                .build())
            .build());
    }
}
