package standin.internal;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonNull;
import com.pulumi.asset.StringAsset;
import com.pulumi.core.Output;
import com.pulumi.resources.ResourceArgs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns the arguments of a chart's typed component into those of the provider's Chart or Release. */
public final class Charts {
    private Charts() {}

    public static ResourceArgs withChart(ResourceArgs args, String chart, String repo, String version, boolean isRelease) {
        var inputs = Wire.fieldsOf(args);
        var values = merged(inputs.get("values"), inputs.remove("extraValues"));
        inputs.put("values", values.applyValue(all -> part(all, false)));
        inputs.put("valueYamlFiles", resolved(inputs.get("valueYamlFiles")).apply(files -> values.applyValue(all -> withNullsFile(files, all))));
        if (inputs.putIfAbsent("chart", chart) == null && !repo.isEmpty()) {
            inputs.put("repositoryOpts", merged(Map.of("repo", repo), inputs.get("repositoryOpts")));
        }
        inputs.putIfAbsent("version", version);
        if (isRelease) {
            inputs.put("allowNullValues", true);
        }
        return Wire.argsOf(inputs);
    }

    /** One output for a value and all the outputs in it. A null becomes JsonNull, which collections can hold. */
    private static Output<Object> resolved(Object value) {
        if (value instanceof Output) {
            return ((Output<?>) value).apply(Charts::resolved);
        }
        if (value instanceof List) {
            var items = ((List<?>) value).stream().map(Charts::resolved).collect(Collectors.toList());
            return Output.all(items).applyValue(all -> all);
        }
        if (!(value instanceof Map)) {
            return Output.of(value == null ? JsonNull.INSTANCE : value);
        }
        var entries = new TreeMap<Object, Object>((Map<?, ?>) value);
        return resolved(new ArrayList<>(entries.values())).applyValue(items -> {
            var next = ((List<?>) items).iterator();
            entries.replaceAll((key, unresolved) -> next.next());
            return entries;
        });
    }

    private static Output<Object> merged(Object earlier, Object later) {
        var layers = List.of(earlier == null ? Map.of() : earlier, later == null ? Map.of() : later);
        return resolved(layers).applyValue(pair -> merge(((List<?>) pair).get(0), ((List<?>) pair).get(1)));
    }

    private static Object merge(Object earlier, Object later) {
        if (!(earlier instanceof Map && later instanceof Map)) {
            return later;
        }
        var all = new TreeMap<Object, Object>((Map<?, ?>) earlier);
        ((Map<?, ?>) later).forEach((key, value) -> all.merge(key, value, Charts::merge));
        return all;
    }

    private static List<Object> withNullsFile(Object files, Object values) {
        var all = new ArrayList<Object>(files instanceof List ? (List<?>) files : List.of());
        if (holdsNull(values)) {
            all.add(new StringAsset(new GsonBuilder().serializeNulls().create().toJson(part(values, true))));
        }
        return all;
    }

    /** Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any. */
    private static Map<Object, Object> part(Object values, boolean wantsNulls) {
        var kept = new TreeMap<Object, Object>();
        ((Map<?, ?>) values).forEach((key, value) -> {
            if (value instanceof Map && holdsNull(value)) {
                kept.put(key, part(value, wantsNulls));
            } else if (holdsNull(value) == wantsNulls) {
                kept.put(key, value);
            }
        });
        return kept;
    }

    private static boolean holdsNull(Object value) {
        if (value instanceof Map) {
            return ((Map<?, ?>) value).values().stream().anyMatch(Charts::holdsNull);
        }
        return value instanceof List ? ((List<?>) value).stream().anyMatch(Charts::holdsNull) : value instanceof JsonNull;
    }
}
