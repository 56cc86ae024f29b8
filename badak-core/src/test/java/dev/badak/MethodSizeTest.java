package dev.badak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.badak.runtime.Realm;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;

/** HotSpot never compiles a method of more than 8,000 bytes, and does not say so. */
class MethodSizeTest {
    private static final int HUGE_METHOD_LIMIT = 8000;

    @Test
    void everyMethodCanBeCompiled() throws IOException, URISyntaxException {
        Path classes = Path.of(
                Realm.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Map<String, Integer> sizes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(classes.toRealPath())) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                measure(new ClassReader(Files.readAllBytes(file)), sizes);
            }
        }
        assertFalse(sizes.isEmpty());
        // A class initialiser runs once.
        sizes.keySet().removeIf(method -> method.contains("<clinit>"));
        assertEquals(
                List.of(),
                sizes.entrySet().stream()
                        .filter(size -> size.getValue() > HUGE_METHOD_LIMIT)
                        .toList());
    }

    /** ASM's visitors hide the length of code, so this walks the fields and then the methods of the class file. */
    private static void measure(ClassReader reader, Map<String, Integer> sizes) {
        char[] buffer = new char[reader.getMaxStringLength()];
        int offset = reader.header + 8 + 2 * reader.getInterfaces().length;
        for (int table = 0; table < 2; table++) {
            int members = reader.readUnsignedShort(offset);
            offset += 2;
            for (; members > 0; members--) {
                String name = reader.readUTF8(offset + 2, buffer) + reader.readUTF8(offset + 4, buffer);
                int attributes = reader.readUnsignedShort(offset + 6);
                offset += 8;
                for (; attributes > 0; attributes--) {
                    if (reader.readUTF8(offset, buffer).equals("Code")) {
                        sizes.put(reader.getClassName() + '.' + name, reader.readInt(offset + 10));
                    }
                    offset += 6 + reader.readInt(offset + 2);
                }
            }
        }
    }
}
