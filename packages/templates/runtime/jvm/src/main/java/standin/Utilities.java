package standin;

import com.pulumi.deployment.InvokeOptions;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import javax.annotation.Nullable;

/** Reads the environment, and holds the provider plugin's version. */
public class Utilities {
    /** The version of the provider plugin that this SDK asks for. */
    public static String getVersion() {
        return "0.0.0";
    }

    /** Asks for the SDK's plugin version, unless the options name another. */
    public static InvokeOptions withVersion(@Nullable InvokeOptions options) {
        var given = options == null ? InvokeOptions.Empty : options;
        return given.getVersion().isPresent()
            ? given
            : new InvokeOptions(given.getParent().orElse(null), given.getProvider().orElse(null), getVersion());
    }

    /** The first of these environment variables that is set and not empty. */
    public static Optional<String> getEnv(String... names) {
        return Arrays.stream(names).map(System::getenv).filter(text -> text != null && !text.isEmpty()).findFirst();
    }

    /** Like getEnv, for the spellings of a boolean that the provider takes. */
    public static Optional<Boolean> getEnvBoolean(String... names) {
        return getEnv(names).filter(text -> text.matches("(?i)[01tf]|true|false")).map(text -> text.matches("(?i)[1t]|true"));
    }

    /** Like getEnv, for an integer. */
    public static Optional<Integer> getEnvInteger(String... names) {
        return getEnvNumber(Integer::valueOf, names);
    }

    /** Like getEnv, for any number. */
    public static Optional<Double> getEnvDouble(String... names) {
        return getEnvNumber(Double::valueOf, names);
    }

    private static <T> Optional<T> getEnvNumber(Function<String, T> parse, String... names) {
        try {
            return getEnv(names).map(parse);
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }
}
