// Reads integers that an Integer can't hold, and tries to send one that a double can't.
package exact;

import com.pulumi.Context;
import com.pulumi.kubernetes.core.v1.Namespace;
import com.pulumi.kubernetes.core.v1.NamespaceArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.silos.farm.v1.Mill;
import com.pulumi.silos.farm.v1.MillArgs;
import com.pulumi.silos.farm.v1.inputs.MillSpecArgs;
import com.pulumi.silos.internal.Wire;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

public class App {
    private static String tried(Supplier<Object> step) {
        try {
            return String.valueOf(step.get());
        } catch (ArithmeticException error) {
            return error.getMessage();
        }
    }

    public static void stack(Context ctx) {
        var large = 1L << 40;
        var mill = new Mill("mill", MillArgs.builder()
            .age(large)
            .spec(MillSpecArgs.builder()
                .miller("Ada")
                .turns(-large)
                .weights(Wire.untyped(List.of(1L, large)))
                .loads(Map.of("rye", Integer.MAX_VALUE))
                .gate(Wire.untyped(large))
                .build())
            .build());
        var spec = mill.spec();
        ctx.export("field", spec.applyValue(read -> tried(read::turns)));
        ctx.export("list", spec.applyValue(read -> tried(read::weights)));
        ctx.export("union", spec.applyValue(read -> tried(read::gate)));
        ctx.export("whole", spec.applyValue(read -> read.turnsAsLong().get() + " " + read.weightsAsLong() + " " + read.gateAsLong().get().left()));
        ctx.export("others", spec.applyValue(read -> read.miller().get() + " " + read.loads()));

        var meta = ObjectMetaArgs.builder().deletionGracePeriodSeconds(large).generation(7).build();
        var metadata = new Namespace("yard", NamespaceArgs.builder().metadata(meta).build()).metadata();
        ctx.export("builtIn", metadata.applyValue(one -> tried(one::deletionGracePeriodSeconds)));
        ctx.export("builtInWhole", metadata.applyValue(one -> one.deletionGracePeriodSecondsAsLong().get() + " " + one.generation().get()));
        ctx.export("rounded", tried(() -> MillSpecArgs.builder().turns((1L << 53) + 1)));
    }
}
