// Reads the core types of a custom object that has numbers in them.
package stored;

import com.pulumi.Context;
import com.pulumi.greenhouse.greenhouse.v1.Boiler;
import com.pulumi.greenhouse.greenhouse.v1.BoilerArgs;
import com.pulumi.greenhouse.greenhouse.v1.inputs.BoilerSpecArgs;
import com.pulumi.kubernetes.core.v1.inputs.TolerationArgs;
import java.util.List;

public class App {
    public static void stack(Context ctx) {
        // Only the output of a toleration is the extension's own class, so a list of the base's inputs fits.
        var tolerations = List.of(TolerationArgs.builder().key("frost").build());
        var boiler = new Boiler("boiler", BoilerArgs.builder().spec(BoilerSpecArgs.builder().tolerations(tolerations).build()).build());
        var spec = boiler.spec();
        ctx.export("spare", boiler.spare().applyValue(spare -> spare.limits()));
        ctx.export("limits", spec.applyValue(read -> read.resources().get().limits()));
        ctx.export("claim", spec.applyValue(read -> read.claim().get().resources().get().requests()));
        ctx.export("others", spec.applyValue(read -> {
            var file = read.files().get(0);
            return file.resourceFieldRef().get().divisor().orElse(null) + " " + file.path() + " " + file.mode().get() + " " + read.valve().get().left();
        }));
        ctx.export("seconds", spec.applyValue(read -> read.tolerations().get(0).tolerationSecondsAsLong().get().toString()));
        ctx.export("narrow", spec.applyValue(read -> {
            try {
                return read.tolerations().get(0).tolerationSeconds().get().toString();
            } catch (ArithmeticException error) {
                return error.getMessage();
            }
        }));
    }
}
