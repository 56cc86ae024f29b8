package dev.badak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.badak.testing.Programs;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;

/** An application that is a named module uses both APIs, and everything that generates classes. */
class ModulePathTest {
    private static final String MAIN = """
            package app;

            import dev.badak.*;
            import java.util.*;

            public class Main {
                public record Point(int x, int y) {}

                public interface Greeter {
                    String name();

                    default String greet() { return "hello " + name(); }
                }

                public static void main(String[] arguments) throws Exception {
                    Realm realm = Engine.create().newRealm(RealmOptions.builder()
                            .allowClasses("java.util.*").memoryLimit(64 << 20).build());
                    realm.set("point", new Point(1, 2));
                    System.out.println(realm.eval(\"""
                            let x = 0;
                            for (let i = 0; i < 3e6; i++) x += point.y() + /^\\\\p{L}+$/u.test('abc');
                            ({ x, y: new (Java.extend(Java.type('java.util.ArrayList'), { size: () => 7 }))().size() })
                            \""").as(Point.class));
                    System.out.println(realm.eval("({ name: () => 'module' })").as(Greeter.class).greet());
                    System.out.println(new javax.script.ScriptEngineManager().getEngineByName("js").eval("6 * 7"));
                    System.out.println(new TreeSet<>(Engine.class.getModule().getDescriptor().exports()));
                }
            }
            """;

    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    @Test
    void worksAsANamedModule(@TempDir Path folder) throws Exception {
        assumeTrue(Files.exists(homeOf(Engine.class).resolve("module-info.class")), "built without module-info");
        String modules = homeOf(Engine.class) + File.pathSeparator + homeOf(ClassWriter.class);
        Path info = Files.writeString(
                folder.resolve("module-info.java"), "module app { requires dev.badak; exports app; }");
        Path main = Files.writeString(folder.resolve("Main.java"), MAIN);
        String classes = folder.resolve("classes").toString();
        assertEquals(
                0,
                ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-p", modules, "-d", classes, info.toString(), main.toString()));
        assertEquals(
                "Point[x=9000000, y=7]\nhello module\n42\n[dev.badak, dev.badak.jsr223]\n",
                Programs.java(List.of("-p", modules + File.pathSeparator + classes, "-m", "app/app.Main")));
    }
}
