package standin.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.pulumi.asset.StringAsset;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.ResourceArgs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns the arguments of a chart's typed component into those of the provider's Chart or Release. Outputs stay where
 * they are among the values, so that one secret or unknown value hides no other.
 */
public final class Charts {
    /** Stands for a value that is left out. An output of null is one, and JsonNull is a null. */
    private static final Object UNSET = new Object();

    /** YAML does not take these characters as they are. */
    private static final Pattern NOT_YAML = Pattern.compile("[\\x{7f}-\\x{9f}\\x{feff}\\x{fffe}\\x{ffff}]");

    private Charts() {}

    /** The pattern {@code confined} matches the paths that the chart puts only into Secrets. */
    public static ResourceArgs withChart(
            ResourceArgs args, String chart, String repo, String version, boolean isRelease, boolean plainHttp, String confined) {
        var inputs = Wire.fieldsOf(args);
        var layers = (List<?>) withKnownOutputs(List.of(inputs.getOrDefault("values", Map.of()), inputs.getOrDefault("extraValues", Map.of())));
        // A template among the values may put a secret elsewhere than the chart does.
        Predicate<String> isConfined = path -> Pattern.compile(confined).matcher(path).find() && !holds(layers,
            one -> one instanceof String && ((String) one).contains(".Values") && ((String) one).contains(path.replaceAll(".*[.]", "")));
        Object values = UNSET;
        for (var layer : layers) {
            var known = layer instanceof JsonNull ? Map.of() : layer;
            values = merge(values, isRelease ? known : guarded(known, "values", isConfined));
        }
        inputs.remove("extraValues");
        var isOneOutput = hasListOfNullAndOutput(values);
        var all = isOneOutput ? resolved(values) : resolved(values).asPlaintext();
        inputs.put("values", isOneOutput ? all.applyValue(known -> part(known, false)) : withoutNulls(values, "values"));
        var files = checkedIfSecret(inputs.get("valueYamlFiles"), known -> refuseExposed(!isRelease, "valueYamlFiles"));
        inputs.put("valueYamlFiles", files.apply(others -> all.applyValue(known -> withNullsFile(others, known))));
        var isDefaultChart = inputs.putIfAbsent("chart", chart) == null;
        if (isDefaultChart && !repo.isEmpty()) {
            inputs.put("repositoryOpts", merge(Map.of("repo", repo), inputs.getOrDefault("repositoryOpts", UNSET)));
        }
        if (isDefaultChart && plainHttp) {
            inputs.putIfAbsent("plainHttp", true);
        }
        inputs.putIfAbsent("version", version);
        return Wire.argsOf(inputs);
    }

    /** The values for a free-form field of a custom resource. They are one output, since JSON with a null can hold none. */
    public static Output<Map<String, Object>> plainValues(Object values, Object extraValues) {
        return resolved(Wire.plain(Arrays.asList(values, extraValues))).applyValue(layers -> {
            Object merged = Map.of();
            for (var layer : (List<?>) layers) {
                merged = layer instanceof JsonNull ? merged : merge(merged, layer);
            }
            var all = new TreeMap<String, Object>();
            ((Map<?, ?>) merged).forEach((key, value) -> {
                if (value instanceof JsonNull) {
                    throw new IllegalArgumentException("values." + key + " is a null, which Pulumi's Java runtime would drop at the"
                        + " top of the values; give it as YAML text, in Flux's valuesFrom or Argo CD's helm.values");
                }
                all.put(key.toString(), withNullsInJson(value));
            });
            return all;
        });
    }

    /** The runtime drops a null from a Map, and sends one in a JsonObject. */
    private static Object withNullsInJson(Object value) {
        var hasNullField = value instanceof Map && ((Map<?, ?>) value).containsValue(JsonNull.INSTANCE);
        return hasNullField ? asJson(value) : Outputs.mapItems(value, Charts::withNullsInJson);
    }

    private static JsonElement asJson(Object value) {
        if (value instanceof Map) {
            var object = new JsonObject();
            ((Map<?, ?>) value).forEach((key, item) -> object.add(key.toString(), asJson(item)));
            return object;
        }
        if (value instanceof List) {
            var array = new JsonArray();
            ((List<?>) value).forEach(item -> array.add(asJson(item)));
            return array;
        }
        return value instanceof JsonElement ? (JsonElement) value : new Gson().toJsonTree(value instanceof Enum ? valueOf(value) : value);
    }

    /** Gson would give the name of an enum's constant, which the chart does not know. */
    private static Object valueOf(Object constant) {
        try {
            return constant.getClass().getMethod("getValue").invoke(constant);
        } catch (ReflectiveOperationException error) {
            throw new IllegalArgumentException(constant.getClass().getName() + " is no enum of an SDK", error);
        }
    }

    /** A builder wraps each plain value in an output. One that is no secret, and depends on no resource, is unwrapped again. */
    private static Object withKnownOutputs(Object value) {
        if (!(value instanceof Output)) {
            return mapItems(value, "", (item, path) -> withKnownOutputs(item));
        }
        var data = Internal.of((Output<?>) value).getDataAsync();
        if (!data.isDone() || data.isCompletedExceptionally() || !data.join().isKnown()) {
            return value;
        }
        Object known = data.join().getValueNullable();
        if (!Internal.of(Output.ofNullable(known)).getDataAsync().join().equals(data.join())) {
            return value;
        }
        return known == null ? UNSET : withKnownOutputs(known);
    }

    /** Changes each entry of a map or a list. In a list, what is unset is a null. */
    private static Object mapItems(Object value, String path, BiFunction<Object, String, Object> change) {
        if (value instanceof List) {
            var items = new ArrayList<Object>();
            for (var item : (List<?>) value) {
                var changed = change.apply(item == null ? JsonNull.INSTANCE : item, path + "." + items.size());
                items.add(changed == UNSET ? JsonNull.INSTANCE : changed);
            }
            return items;
        }
        if (!(value instanceof Map)) {
            return value;
        }
        var entries = new TreeMap<Object, Object>();
        ((Map<?, ?>) value).forEach((key, item) -> {
            var changed = change.apply(item == null ? JsonNull.INSTANCE : item, path + "." + key.toString().replace('.', ' '));
            if (changed != UNSET) {
                entries.put(key, changed);
            }
        });
        return entries;
    }

    /** One output for a value and all the outputs in it. */
    private static Output<Object> resolved(Object value) {
        if (value instanceof Output) {
            return ((Output<?>) value).apply(Charts::resolved);
        }
        if (!(value instanceof List || value instanceof Map)) {
            return Output.of(value == null ? UNSET : value);
        }
        var items = new ArrayList<Output<Object>>();
        mapItems(value, "", (item, path) -> items.add(resolved(item)));
        return Output.all(items).applyValue(known -> {
            var next = known.iterator();
            return mapItems(value, "", (item, path) -> next.next());
        });
    }

    private static Object merge(Object earlier, Object later) {
        if (earlier instanceof Map && later instanceof Map) {
            var all = new TreeMap<Object, Object>((Map<?, ?>) earlier);
            ((Map<?, ?>) later).forEach((key, value) -> all.merge(key, value, Charts::merge));
            return all;
        }
        if (earlier != UNSET && (later instanceof Output || (earlier instanceof Output && later instanceof Map))) {
            return resolved(earlier).apply(before -> resolved(later).applyValue(after -> merge(before, after)));
        }
        return later == UNSET ? earlier : later;
    }

    private static Output<Object> checkedIfSecret(Object value, Consumer<Object> check) {
        var output = resolved(value);
        return output.applyValue(known -> {
            if (Internal.of(output).isSecret().join()) {
                check.accept(known);
            }
            return known;
        });
    }

    private static List<String> scalarPaths(Object value, String path) {
        var paths = new ArrayList<String>();
        mapItems(value, path, (item, at) -> paths.addAll(scalarPaths(item, at)));
        var isScalar = !(value instanceof Map || value instanceof List || value instanceof JsonNull || value == UNSET);
        return isScalar ? List.of(path) : paths;
    }

    private static void refuseExposed(boolean isExposed, String path) {
        if (isExposed) {
            throw new IllegalArgumentException(path + " is a secret, and the chart may render it outside a Secret,"
                + " where a Chart leaves it in the state in clear; use a Release");
        }
    }

    private static Object guarded(Object value, String path, Predicate<String> isConfined) {
        if (!(value instanceof Output)) {
            return mapItems(value, path, (item, at) -> guarded(item, at, isConfined));
        }
        return checkedIfSecret(value, known -> scalarPaths(known, path).forEach(at -> refuseExposed(!isConfined.test(at), at)));
    }

    /** Such a list travels in the values file, and only if all the values are one output does the provider keep it secret. */
    private static boolean hasListOfNullAndOutput(Object value) {
        if (value instanceof Map) {
            return ((Map<?, ?>) value).values().stream().anyMatch(Charts::hasListOfNullAndOutput);
        }
        return holdsNull(value) && holds(value, Output.class::isInstance);
    }

    private static Object withoutNulls(Object value, String path) {
        if (!(value instanceof Output || value instanceof List)) {
            return value instanceof JsonNull ? UNSET : mapItems(value, path, Charts::withoutNulls);
        }
        var checked = checkedIfSecret(value, known -> {
            if (!scalarPaths(part(known, true), path).isEmpty()) {
                throw new IllegalArgumentException(path + " is a secret that holds a list with a null; make only the list's own secrets secret");
            }
        });
        return checked.applyValue(known -> part(known, false) == UNSET ? null : part(known, false));
    }

    private static List<Object> withNullsFile(Object files, Object values) {
        var all = new ArrayList<Object>(files instanceof List ? (List<?>) files : List.of());
        if (holdsNull(values)) {
            var text = new GsonBuilder().serializeNulls().create().toJson(part(values, true));
            all.add(new StringAsset(NOT_YAML.matcher(text).replaceAll(
                found -> Matcher.quoteReplacement(String.format("\\u%04x", (int) found.group().charAt(0))))));
        }
        return all;
    }

    /** Pulumi drops nulls on the way to the provider. So they go in a values file, with the lists that hold any. */
    private static Object part(Object value, boolean wantsNulls) {
        if (value instanceof Map && holdsNull(value)) {
            return mapItems(value, "", (item, path) -> part(item, wantsNulls));
        }
        return holdsNull(value) == wantsNulls ? value : UNSET;
    }

    private static boolean holds(Object value, Predicate<Object> isMeant) {
        if (value instanceof Map) {
            return ((Map<?, ?>) value).values().stream().anyMatch(item -> holds(item, isMeant));
        }
        return value instanceof List ? ((List<?>) value).stream().anyMatch(item -> holds(item, isMeant)) : isMeant.test(value);
    }

    private static boolean holdsNull(Object value) {
        return holds(value, JsonNull.class::isInstance);
    }
}
