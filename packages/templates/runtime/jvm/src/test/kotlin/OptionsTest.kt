import com.pulumi.kotlin.configure
import com.pulumi.kotlin.options.CustomResourceOptionsBuilder
import kotlinx.coroutines.runBlocking
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class OptionsTest {
    @Test
    fun optionsOverrideThoseThatTheyMergeWith(): Unit = runBlocking {
        val earlier = CustomResourceOptionsBuilder().configure {
            version("1.0.0")
            ignoreChanges("a")
        }
        val merged = CustomResourceOptionsBuilder().configure {
            version("2.0.0")
            ignoreChanges("b")
            mergeWith(earlier)
        }
        assertEquals("2.0.0", merged.version)
        assertEquals(listOf("a", "b"), merged.ignoreChanges)
    }
}
