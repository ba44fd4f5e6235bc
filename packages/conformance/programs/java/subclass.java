// Gives a custom kind typed arguments and an output, as the published SDK lets a user do.
package subclass;

import com.pulumi.Context;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.core.annotations.Import;
import com.pulumi.kubernetes.apiextensions.CustomResource;
import com.pulumi.kubernetes.apiextensions.CustomResourceArgs;
import com.pulumi.kubernetes.apiextensions.CustomResourceArgsBase;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import java.util.Map;

public class App {
    static class Scarecrow extends CustomResource {
        @Export(name = "hat", refs = {String.class})
        private Output<String> hat;

        Scarecrow(String name, ScarecrowArgs args) {
            super(name, args);
        }
    }

    static class ScarecrowArgs extends CustomResourceArgsBase {
        @Import(name = "hat")
        private Output<String> hat;

        static class Builder extends CustomResourceArgsBase.Builder<ScarecrowArgs, Builder> {
            Builder() {
                super(new ScarecrowArgs());
                apiVersion("farm.example.com/v1").kind("Scarecrow");
            }

            Builder hat(String hat) {
                $.hat = Output.of(hat);
                return this;
            }
        }
    }

    public static void stack(Context ctx) {
        var metadata = ObjectMetaArgs.builder().name("field").build();
        var typed = new Scarecrow("typed", new ScarecrowArgs.Builder().metadata(metadata).hat("straw").otherField("arms", 2).build());
        var first = CustomResourceArgs.builder().apiVersion("farm.example.com/v1").kind("Scarecrow").otherField("arms", 1).build();
        CustomResourceArgsBase plain = CustomResourceArgs.builder(first).otherFields(Map.of("legs", 1)).build();
        new CustomResource("plain", plain);
        ctx.export("hat", typed.hat);
    }
}
