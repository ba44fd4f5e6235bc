package main;

import com.google.gson.JsonNull;
import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.greenhouse.argoproj.v1alpha1.Application;
import com.pulumi.greenhouse.argoproj.v1alpha1.ApplicationArgs;
import com.pulumi.greenhouse.argoproj.v1alpha1.inputs.*;
import com.pulumi.greenhouse.charts.greenhouse.Release;
import com.pulumi.greenhouse.charts.greenhouse.inputs.*;
import com.pulumi.greenhouse.helm.v2.HelmRelease;
import com.pulumi.greenhouse.helm.v2.HelmReleaseArgs;
import com.pulumi.greenhouse.helm.v2.inputs.HelmReleaseSpecArgs;
import java.util.HashMap;
import java.util.Map;

/** Hands a chart's typed values to Flux and to Argo CD. NULL_AT says where a null joins them. */
public class App {
    public static void stack(Context ctx) {
        var extra = new HashMap<String, Object>(Map.of("image", Map.of("tag", Output.of("2")), "shade", Map.of("pull_policy", false)));
        switch (System.getenv().getOrDefault("NULL_AT", "")) {
            case "top" -> extra.put("resources", JsonNull.INSTANCE);
            case "nested" -> extra.put("vents", Map.of("north", JsonNull.INSTANCE));
            default -> {}
        }
        var values = Release.values(ValuesArgs.builder()
            .panes(2)
            .image(ValuesImageArgs.builder().pullPolicy("Always").tag("1").build())
            .password(Output.ofSecret("private"))
            .nameOverride(Output.ofNullable(ctx.config().get("unset").orElse(null)))
            .tolerations(TolerationArgs.builder().key("frost").tolerationSeconds(5).build())
            .build(), extra);
        ctx.export("plain", Release.values(ValuesArgs.builder().door(ValuesDoorArgs.builder().openWidth(90).build()).build()));

        new HelmRelease("flux", HelmReleaseArgs.builder().spec(HelmReleaseSpecArgs.builder().values(values).build()).build());
        var helm = ApplicationSpecSourceHelmArgs.builder().valuesObject(values).build();
        var spec = ApplicationSpecArgs.builder().source(ApplicationSpecSourceArgs.builder().helm(helm).build()).build();
        new Application("argo", ApplicationArgs.builder().spec(spec).build());
    }
}
