package standin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.ResourceArgs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import standin.internal.Integers;
import standin.internal.Wire;

class WireTest {
    static class Args extends ResourceArgs {
        @Import(name = "name")
        private Output<String> name = Output.of("typed");

        @Wire.OtherFields
        private Map<String, Object> otherFields = Map.of("extra", true, "name", "other");
    }

    static class Result {
        private List<Either<Integer, String>> ports;
    }

    @Test
    void flattenJoinsOtherFieldsWithoutOverridingTypedOnes() throws ReflectiveOperationException {
        var flat = Wire.flatten(new Args());
        var fields = Arrays.stream(flat.getClass().getDeclaredFields())
            .collect(Collectors.toMap(field -> field.getAnnotation(Import.class).name(), field -> field));
        assertEquals(2, fields.size());
        assertEquals("typed", Wire.known(((Output<?>) fields.get("name").get(flat)).applyValue(String::valueOf)));
        assertEquals("true", Wire.known(((Output<?>) fields.get("extra").get(flat)).applyValue(String::valueOf)));
    }

    /** An output as the published SDK has it, with no getter for a Long. */
    public static class Published {
        public Optional<Integer> generation() {
            return Optional.of(7);
        }
    }

    @Test
    void wholeFallsBackOnTheGetterWithIntegers() {
        Long generation = Integers.whole(new Published(), "generation", "generationAsLong");
        assertEquals(7L, generation);
    }

    @Test
    void exactTakesEveryLongThatADoubleHolds() {
        assertEquals(0x1p60, Integers.exact(1L << 60));
        assertThrows(ArithmeticException.class, () -> Integers.exact(Long.MAX_VALUE));
    }

    @Test
    void readPutsEachValueOnItsSideOfAUnion() {
        var result = new Result();
        Wire.read(result, "ports", List.of(80.0, "admin"));
        assertEquals(80, result.ports.get(0).left());
        assertEquals("admin", result.ports.get(1).right());
    }
}
