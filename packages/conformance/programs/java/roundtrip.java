// Sends integers beyond 32 bits and keys that the schema does not list, and reads each back.
package roundtrip;

import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.silos.farm.v1.Silo;
import com.pulumi.silos.farm.v1.SiloArgs;
import com.pulumi.silos.farm.v1.inputs.SiloSpecArgs;
import com.pulumi.silos.farm.v1.inputs.SiloSpecBinsArgs;
import java.util.Map;

public class App {
    public static void stack(Context ctx) {
        var large = 1L << 40;
        var silo = new Silo("silo", SiloArgs.builder()
            .metadata(ObjectMetaArgs.builder().name("silo").annotations(Map.of("pulumi.com/deletionPropagationPolicy", "background")).build())
            .serial(large + 1)
            .spec(SiloSpecArgs.builder()
                .grains(large)
                .bins(SiloSpecBinsArgs.builder().grains(large + 2).otherFields(Map.of("lid", Map.of("colour", "red"))).build())
                .build())
            .otherFields(Map.of("owner", "the farm"))
            .build());
        var first = silo.spec().applyValue(spec -> spec.bins().get(0));
        // The schema's own field grainsAsLong keeps its name.
        var grains = silo.spec().applyValue(spec -> spec.grainsAsLong_());
        ctx.export("read", Output.format("%d %d %d", grains, silo.serialAsLong(), first.applyValue(bin -> bin.grainsAsLong())));
        ctx.export("nested", first.applyValue(bin -> bin.otherFields().size() == 1 ? ((Map<?, ?>) bin.otherFields().get("lid")).get("colour") : "too many"));
        ctx.export("top", silo.otherFields().applyValue(others -> others.get("owner")));
    }
}
