package standin.internal;

import com.pulumi.core.Either;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Function;

/** The SDK types an integer as Integer, though the server's have 64 bits and Pulumi's wire holds doubles. */
public final class Integers {
    private Integers() {}

    /** What a Long is sent as. */
    public static Double exact(long value) {
        if (new BigDecimal((double) value).compareTo(BigDecimal.valueOf(value)) != 0) {
            throw new ArithmeticException("An integer beyond 2^53 can't be sent, since Pulumi would round it.");
        }
        return (double) value;
    }

    /** Returns what a getter holds, unless an integer of the whole value was too large for it. */
    public static <T> T checked(T held, Object whole, String getter, String wholeGetter) {
        mapNumbers(whole, number -> {
            if (number.longValue() != number.intValue()) {
                // The value stays out of the message, since it may be secret.
                throw new ArithmeticException(getter + " can't hold an integer beyond 32 bits; read " + wholeGetter + " instead.");
            }
            return number;
        });
        return held;
    }

    /** The same value with Integers. It is right only where checked lets it pass. */
    @SuppressWarnings("unchecked")
    public static <T> T narrowed(Object whole) {
        return (T) mapNumbers(whole, number -> number instanceof Long ? (Object) number.intValue() : number);
    }

    /** Reads a field of a base SDK's output with Longs. The published base has only the getter with Integers. */
    @SuppressWarnings("unchecked")
    public static <T> T whole(Object output, String getter, String wholeGetter) {
        try {
            try {
                return (T) mapNumbers(output.getClass().getMethod(wholeGetter).invoke(output), number -> number);
            } catch (NoSuchMethodException missing) {
                return (T) mapNumbers(output.getClass().getMethod(getter).invoke(output), number -> {
                    if (number.intValue() == Integer.MAX_VALUE || number.intValue() == Integer.MIN_VALUE) {
                        throw new ArithmeticException(getter + " may have been cut to 32 bits by the published base SDK; generate the base too.");
                    }
                    return number.longValue();
                });
            }
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** An Optional gives its value, or null. */
    private static Object mapNumbers(Object value, Function<Number, Object> convert) {
        if (value instanceof Optional) {
            return mapNumbers(((Optional<?>) value).orElse(null), convert);
        }
        if (value instanceof Either) {
            return ((Either<?, ?>) value).transform(left -> mapNumbers(left, convert), right -> mapNumbers(right, convert));
        }
        return value instanceof Number ? convert.apply((Number) value) : Outputs.mapItems(value, item -> mapNumbers(item, convert));
    }
}
