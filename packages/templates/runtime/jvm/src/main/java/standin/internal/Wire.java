package standin.internal;

import com.google.gson.Gson;
import com.pulumi.core.Alias;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.ResourceArgs;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.description.annotation.AnnotationDescription;
import net.bytebuddy.dynamic.DynamicType;

/** What the generated classes share. */
public final class Wire {
    /** Marks the map of an object's fields that its schema does not list. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.FIELD)
    public @interface OtherFields {}

    private static final Map<List<String>, Class<? extends ResourceArgs>> ARGS_CLASSES = new ConcurrentHashMap<>();

    private Wire() {}

    /** The other tokens under which a stack may know a resource. */
    public static List<Output<Alias>> aliases(String... tokens) {
        return Arrays.stream(tokens).map(token -> Output.of(Alias.builder().type(token).build())).collect(Collectors.toList());
    }

    /** Sends data that the field's Java type can't hold, such as an integer beyond 32 bits. */
    @SuppressWarnings("unchecked")
    public static <T> Output<T> untyped(Object value) {
        return (Output<T>) Output.of(withoutLongs(value));
    }

    /** The runtime sends no Long, and every number is a double on the wire. */
    private static Object withoutLongs(Object value) {
        return value instanceof Long ? Integers.exact((Long) value) : Outputs.mapItems(value, Wire::withoutLongs);
    }

    /** Waits for a value that a resource's token is made of. */
    public static String known(Output<String> output) {
        var value = Internal.of(output).getValueNullable().join();
        if (value == null) {
            throw new IllegalArgumentException("apiVersion and kind must be known in a preview");
        }
        return value;
    }

    /** Returns the same arguments with each otherFields map joined to the fields beside it, at any depth. */
    public static ResourceArgs flatten(ResourceArgs args) {
        return argsOf(fieldsOf(args));
    }

    /** A provider's settings travel as text. The runtime's own JSON spells 50 as 50.0, which the provider refuses. */
    public static ResourceArgs settings(ResourceArgs args) {
        var values = fieldsOf(args);
        values.replaceAll((key, setting) -> resolved(setting)
            .applyValue(value -> value == null || value instanceof String ? value : new Gson().toJson(value)));
        return argsOf(values);
    }

    /** One output for a value and the outputs among its fields. */
    private static Output<Object> resolved(Object value) {
        if (value instanceof Output) {
            return ((Output<?>) value).apply(Wire::resolved);
        }
        if (!(value instanceof Map)) {
            return Output.ofNullable(value);
        }
        var fields = new TreeMap<Object, Object>();
        Output<Object> whole = Output.of(fields);
        for (var field : ((Map<?, ?>) value).entrySet()) {
            whole = whole.apply(earlier -> resolved(field.getValue()).applyValue(item -> {
                fields.put(field.getKey(), item);
                return fields;
            }));
        }
        return whole;
    }

    static ResourceArgs argsOf(Map<String, Object> values) {
        var keys = new ArrayList<>(values.keySet());
        try {
            var flat = ARGS_CLASSES.computeIfAbsent(keys, Wire::makeArgsClass).getConstructor().newInstance();
            for (int index = 0; index < keys.size(); index++) {
                var value = values.get(keys.get(index));
                flat.getClass().getField("field" + index).set(flat, value instanceof Output ? value : Output.ofNullable(value));
            }
            return flat;
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The runtime takes a resource's keys from annotated fields alone, so each set of keys needs a class. */
    private static Class<? extends ResourceArgs> makeArgsClass(List<String> keys) {
        DynamicType.Builder<ResourceArgs> builder = new ByteBuddy().subclass(ResourceArgs.class);
        for (int index = 0; index < keys.size(); index++) {
            var annotation = AnnotationDescription.Builder.ofType(Import.class).define("name", keys.get(index)).build();
            builder = builder.defineField("field" + index, Output.class, Modifier.PUBLIC).annotateField(annotation);
        }
        return builder.make().load(Wire.class.getClassLoader()).getLoaded();
    }

    static Map<String, Object> fieldsOf(ResourceArgs args) {
        var values = new TreeMap<String, Object>();
        var fields = new ArrayList<Field>();
        for (Class<?> type = args.getClass(); type != ResourceArgs.class; type = type.getSuperclass()) {
            fields.addAll(List.of(type.getDeclaredFields()));
        }
        for (var field : fields) {
            var key = field.getAnnotation(Import.class);
            if (key == null && !field.isAnnotationPresent(OtherFields.class)) {
                continue;
            }
            field.setAccessible(true);
            try {
                var value = plain(field.get(args));
                if (value != null && key != null) {
                    values.put(key.name(), value);
                } else if (value != null) {
                    ((Map<?, ?>) value).forEach((name, other) -> values.putIfAbsent((String) name, other));
                }
            } catch (IllegalAccessException error) {
                throw new IllegalStateException(error);
            }
        }
        return values;
    }

    static Object plain(Object value) {
        if (value instanceof Output) {
            return ((Output<?>) value).applyValue(Wire::plain);
        }
        if (value instanceof ResourceArgs) {
            return fieldsOf((ResourceArgs) value);
        }
        if (value instanceof Either) {
            return ((Either<?, ?>) value).either(Wire::plain, Wire::plain);
        }
        return value instanceof Long ? withoutLongs(value) : Outputs.mapItems(value, Wire::plain);
    }

    /** Sets an output's field from plain data. */
    public static void read(Object output, String name, Object value) {
        Outputs.read(output, name, value);
    }
}
