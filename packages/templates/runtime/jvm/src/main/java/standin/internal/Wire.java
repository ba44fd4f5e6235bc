package standin.internal;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.pulumi.core.Alias;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.CustomType;
import com.pulumi.core.annotations.Import;
import com.pulumi.core.internal.Internal;
import com.pulumi.resources.ResourceArgs;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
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

    /** Sends data as it is, for a value that the field's Java type can't hold, such as an integer beyond 32 bits. */
    @SuppressWarnings("unchecked")
    public static <T> Output<T> untyped(Object value) {
        return (Output<T>) Output.of(value);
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

    private static ResourceArgs argsOf(Map<String, Object> values) {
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

    private static Map<String, Object> fieldsOf(ResourceArgs args) {
        var values = new TreeMap<String, Object>();
        for (var field : args.getClass().getDeclaredFields()) {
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

    private static Object plain(Object value) {
        if (value instanceof Output) {
            return ((Output<?>) value).applyValue(Wire::plain);
        }
        if (value instanceof ResourceArgs) {
            return fieldsOf((ResourceArgs) value);
        }
        if (value instanceof Either) {
            return ((Either<?, ?>) value).either(Wire::plain, Wire::plain);
        }
        // The runtime sends no Long, and every number is a double on the wire.
        return value instanceof Long ? (Object) ((Long) value).doubleValue() : mapItems(value, Wire::plain);
    }

    private static Object mapItems(Object value, UnaryOperator<Object> convert) {
        if (value instanceof List) {
            return ((List<?>) value).stream().map(convert).collect(Collectors.toList());
        }
        if (value instanceof Map) {
            var entries = new TreeMap<Object, Object>();
            ((Map<?, ?>) value).forEach((key, item) -> entries.put(key, convert.apply(item)));
            return entries;
        }
        return value;
    }

    /** Sets an output's field from plain data. The runtime can't do so for an Either that holds an object. */
    public static void read(Object output, String name, Object value) {
        try {
            var field = output.getClass().getDeclaredField(name);
            field.setAccessible(true);
            field.set(output, decode(value, field.getGenericType()));
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    private static Object decode(Object given, Type type) {
        var value = given instanceof Optional ? ((Optional<?>) given).orElse(null) : given;
        if (value == null) {
            return null;
        }
        if (type instanceof ParameterizedType) {
            var parameters = ((ParameterizedType) type).getActualTypeArguments();
            if (((ParameterizedType) type).getRawType() != Either.class) {
                return mapItems(value, item -> decode(item, parameters[parameters.length - 1]));
            }
            // Each union of the SDK has its object, or else its number, on the left.
            var isLeft = parameters[0] == Integer.class ? value instanceof Number : value instanceof Map;
            return isLeft ? Either.ofLeft(decode(value, parameters[0])) : Either.ofRight(decode(value, parameters[1]));
        }
        if (type == Integer.class) {
            return ((Number) value).intValue();
        }
        if (type == JsonElement.class) {
            return new Gson().toJsonTree(value);
        }
        var target = (Class<?>) type;
        return target.isAnnotationPresent(CustomType.class) ? decodeObject((Map<?, ?>) value, target) : value;
    }

    private static Object decodeObject(Map<?, ?> data, Class<?> type) {
        try {
            var builder = type.getMethod("builder").invoke(null);
            for (var method : builder.getClass().getDeclaredMethods()) {
                var setter = method.getAnnotation(CustomType.Setter.class);
                if (setter != null && data.containsKey(setter.value())) {
                    method.setAccessible(true);
                    method.invoke(builder, decode(data.get(setter.value()), method.getGenericParameterTypes()[0]));
                }
            }
            return builder.getClass().getMethod("build").invoke(builder);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
