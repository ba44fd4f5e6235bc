package driver;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSerializer;
import com.pulumi.Context;
import com.pulumi.Log;
import com.pulumi.Pulumi;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.ResourceTransformation;
import com.pulumi.serialization.internal.Serializer;
import com.pulumi.test.Mocks;
import com.pulumi.test.TestOptions;
import com.pulumi.test.internal.PulumiTestInternal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Runs one program: against the engine, or under mocks, where it prints the requests and outputs as one line of JSON. */
public class Driver {
    public static void main(String[] arguments) throws Exception {
        var stack = Class.forName(arguments[1] + ".App").getMethod("stack", Context.class);
        Consumer<Context> program = context -> {
            try {
                stack.invoke(null, context);
            } catch (ReflectiveOperationException error) {
                throw new IllegalStateException(String.valueOf(error.getCause()), error.getCause());
            }
        };
        if (arguments[0].equals("engine")) {
            Pulumi.run(program);
            return;
        }

        var preview = arguments[0].equals("preview");
        List<Object> requests = new CopyOnWriteArrayList<>();
        // These mocks drop secrecy, so the engine's part is played here: it marks the outputs that a resource's options name.
        Map<String, List<String>> secretOutputs = new ConcurrentHashMap<>();
        ResourceTransformation noteSecrets = args -> {
            if (args.options() instanceof CustomResourceOptions options) {
                secretOutputs.put(args.resource().pulumiResourceType(), options.getAdditionalSecretOutputs());
            }
            return Optional.empty();
        };
        // They drop null fields too. With SERIALIZED set, each custom resource's arguments are also given as the runtime serializes them.
        Map<String, CompletableFuture<Object>> serialized = new ConcurrentHashMap<>();
        ResourceTransformation noteArguments = args -> {
            if (System.getenv("SERIALIZED") != null && args.options() instanceof CustomResourceOptions) {
                serialized.put(args.resource().pulumiResourceName(), new Serializer(Log.ignore()).serializeAsync("args", args.args(), false));
            }
            return Optional.empty();
        };
        Mocks mocks = args -> {
            var id = Objects.toString(args.id, "");
            requests.add(Map.of("type", args.type, "name", args.name, "inputs", args.inputs, "provider", Objects.toString(args.provider, ""), "id", id));
            var state = new HashMap<>(args.inputs);
            secretOutputs.getOrDefault(args.type, List.of()).forEach(key -> state.computeIfPresent(key, (name, value) -> Output.ofSecret(value)));
            if (!preview || !id.isEmpty()) {
                state.put("status", Map.of("phase", "Active", "observedGeneration", 1));
            }
            // STORED holds fields that the server has in place of those that were sent.
            state.putAll(new Gson().fromJson(System.getenv().getOrDefault("STORED", "{}"), Map.class));
            return CompletableFuture.completedFuture(Mocks.ResourceResult.of(Optional.of(args.name + "-id"), state));
        };
        Map<String, String> config = new Gson().fromJson(System.getenv().getOrDefault("PULUMI_CONFIG", "{}"), Map.class);
        var run = PulumiTestInternal.builder().config(config).mocks(mocks).options(TestOptions.builder().preview(preview).resourceTransformations(List.of(noteSecrets, noteArguments)).build()).build().runTest(program);
        var outputs = new HashMap<String, Object>();
        if (run.exitCode() == 0) {
            run.outputs().forEach((name, output) -> {
                var data = Internal.of(output).getDataAsync().join();
                outputs.put(name, Map.of("known", data.isKnown(), "secret", data.isSecret(), "value", Optional.ofNullable(data.getValueNullable())));
            });
        }
        var result = new HashMap<String, Object>(Map.of("requests", requests, "outputs", outputs));
        if (run.exitCode() != 0) {
            result.put("error", run.errors() + " " + run.exceptions());
        } else if (!serialized.isEmpty()) {
            var texts = new HashMap<String, String>();
            serialized.forEach((name, data) -> texts.put(name, new GsonBuilder().serializeNulls().create().toJson(data.join())));
            result.put("serialized", texts);
        }
        JsonSerializer<Optional<?>> unwrap = (value, type, context) -> context.serialize(value.orElse(null));
        System.out.println(new GsonBuilder().registerTypeAdapter(Optional.class, unwrap).create().toJson(result));
        System.exit(0);
    }
}
