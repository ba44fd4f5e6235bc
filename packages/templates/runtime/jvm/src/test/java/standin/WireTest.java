package standin;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.ResourceArgs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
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

    @Test
    void readPutsEachValueOnItsSideOfAUnion() {
        var result = new Result();
        Wire.read(result, "ports", List.of(80.0, "admin"));
        assertEquals(80, result.ports.get(0).left());
        assertEquals("admin", result.ports.get(1).right());
    }
}
