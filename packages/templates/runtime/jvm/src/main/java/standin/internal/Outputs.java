package standin.internal;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.TypeShape;
import com.pulumi.core.annotations.CustomType;
import com.pulumi.core.annotations.Import;
import com.pulumi.deployment.Deployment;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.InvokeArgs;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Reads what the runtime's converter would lose: other keys, integers beyond 32 bits, an object in an Either, and a
 * quantity that a custom object has as a number.
 */
public final class Outputs {
    private Outputs() {}

    /** Sets an output's field from plain data. */
    public static void read(Object output, String name, Object value) {
        try {
            var field = output.getClass().getDeclaredField(name);
            field.setAccessible(true);
            field.set(output, decode(value, field.getGenericType()));
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** Turns a resource's output of plain data into what its getter returns. */
    @SuppressWarnings("unchecked")
    public static <T> Output<T> decoded(Output<?> data, Class<?> resource, String getter) {
        try {
            var type = ((ParameterizedType) resource.getMethod(getter).getGenericReturnType()).getActualTypeArguments()[0];
            return data.applyValue(value -> (T) decode(value, type));
        } catch (NoSuchMethodException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The same for a getter with Integers. Its output fails if only wholeGetter can hold the value. */
    public static <T> Output<T> decoded(Output<?> data, Class<?> resource, String getter, String wholeGetter) {
        var name = resource.getSimpleName() + "." + getter;
        return decoded(data.applyValue(value -> Integers.checked(value, value, name, wholeGetter)), resource, getter);
    }

    private static final class StateArgs extends InvokeArgs {
        @Import(name = "urn")
        private Output<String> urn;
    }

    /** The runtime keeps only the outputs that a class declares, so this asks the engine for the others. */
    public static Output<Map<String, Object>> otherFields(CustomResource resource, String... declared) {
        var args = new StateArgs();
        args.urn = resource.urn();
        var answer = Deployment.getInstance().invoke("pulumi:pulumi:getResource", TypeShape.map(String.class, Object.class), args);
        return answer.applyValue(found -> {
            var others = entriesOf(found.get("state"));
            others.keySet().removeIf(key -> key.startsWith("__") || List.of(declared).contains(key));
            return others;
        });
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> entriesOf(Object data) {
        var value = unwrapped(data);
        return value instanceof Map ? (Map<String, Object>) value : new TreeMap<>();
    }

    /** A copy of data, without the Optionals in which some releases of the runtime hold values. */
    private static Object unwrapped(Object data) {
        return data instanceof Optional ? unwrapped(((Optional<?>) data).orElse(null)) : mapItems(data, Outputs::unwrapped);
    }

    static Object mapItems(Object value, UnaryOperator<Object> convert) {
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

    /** Gives null for data that is absent or of another type. */
    private static Object decode(Object given, Type type) {
        var value = given instanceof Optional ? ((Optional<?>) given).orElse(null) : given;
        if (type instanceof ParameterizedType) {
            return decodeGeneric(value, (ParameterizedType) type);
        }
        var target = (Class<?>) type;
        var isWhole = value instanceof Number && ((Number) value).doubleValue() % 1 == 0;
        if (isWhole && target == Integer.class) {
            return ((Number) value).intValue();
        }
        if (isWhole && target == Long.class) {
            return ((Number) value).longValue();
        }
        if (value instanceof Number && target == String.class) {
            // The shortest form of a large whole number would end in zeros, in place of its last digits.
            var number = ((Number) value).doubleValue();
            return (isWhole ? new BigDecimal(number) : BigDecimal.valueOf(number).stripTrailingZeros()).toPlainString();
        }
        if (value != null && target == JsonElement.class) {
            return new Gson().toJsonTree(unwrapped(value));
        }
        if (value instanceof Map && target.isAnnotationPresent(CustomType.class)) {
            return decodeObject(entriesOf(value), target);
        }
        return target.isInstance(value) ? unwrapped(value) : null;
    }

    private static Object decodeGeneric(Object given, ParameterizedType type) {
        var parameters = type.getActualTypeArguments();
        var target = (Class<?>) type.getRawType();
        if (target == Optional.class) {
            return Optional.ofNullable(decode(given, parameters[0]));
        }
        if (target != Either.class) {
            return target.isInstance(given) ? mapItems(given, item -> decode(item, parameters[parameters.length - 1])) : null;
        }
        var value = given instanceof Either ? ((Either<?, ?>) given).<Object>either(left -> left, right -> right) : given;
        var left = decodeSide(value, parameters[0]);
        if (left != null) {
            return Either.ofLeft(left);
        }
        var right = decodeSide(value, parameters[1]);
        return right == null ? null : Either.ofRight(right);
    }

    /** A number is no text where the type has a choice. */
    private static Object decodeSide(Object value, Type side) {
        return value instanceof Number && side == String.class ? null : decode(value, side);
    }

    private static Object decodeObject(Map<String, Object> data, Class<?> type) {
        try {
            var builder = type.getMethod("builder").invoke(null);
            for (var method : builder.getClass().getDeclaredMethods()) {
                var setter = method.getAnnotation(CustomType.Setter.class);
                if (setter == null) {
                    continue;
                }
                // The published SDK gives no key where it is the method's name, but a schema may have an empty key.
                var key = setter.value().isEmpty() && !data.containsKey("") ? method.getName() : setter.value();
                var value = decode(data.remove(key), method.getGenericParameterTypes()[0]);
                // The published setters of required fields refuse null.
                if (value != null) {
                    method.setAccessible(true);
                    method.invoke(builder, value);
                }
            }
            var result = builder.getClass().getMethod("build").invoke(builder);
            for (var field : type.getDeclaredFields()) {
                if (field.isAnnotationPresent(Wire.OtherFields.class)) {
                    field.setAccessible(true);
                    field.set(result, data);
                }
            }
            return result;
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
