import dev.badak.Engine;
import dev.badak.Realm;
import dev.badak.Script;
import dev.badak.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Renders React components on the server. React is parsed once, and each thread loads it into a realm of its own, so
 * that pages render in parallel.
 *
 * <pre>
 * npm ci --prefix examples/react
 * java -cp badak-cli/target/badak.jar examples/react/RenderPage.java examples/react
 * </pre>
 */
public final class RenderPage {
    public record Product(String name, double price) {}

    /** What page.js exports. */
    public interface Page {
        String render(String title, List<Product> products);
    }

    private static final Map<String, String> FILES = Map.of(
            "react", "node_modules/react/cjs/react.production.js",
            "react-dom", "node_modules/react-dom/cjs/react-dom.production.js",
            "react-dom/server", "node_modules/react-dom/cjs/react-dom-server-legacy.browser.production.js",
            "page", "page.js");

    private final Engine engine = Engine.create();
    private final Map<String, Script> modules = new HashMap<>();
    private final ThreadLocal<Page> pages = ThreadLocal.withInitial(this::load);

    RenderPage(Path folder) throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            String text = Files.readString(folder.resolve(file.getValue()));
            modules.put(
                    file.getKey(), engine.compile(file.getValue(), "(function (exports, require) {" + text + "\n})"));
        }
    }

    private Page load() {
        return require(engine.newRealm(), new HashMap<>(), "page").as(Page.class);
    }

    /** As much of CommonJS as React needs. */
    private Value require(Realm realm, Map<String, Value> loaded, String name) {
        Value exports = loaded.get(name);
        if (exports == null) {
            exports = realm.eval("({})");
            loaded.put(name, exports);
            Function<String, Value> require = other -> require(realm, loaded, other);
            realm.eval(modules.get(name)).call(exports, require);
        }
        return exports;
    }

    String render(String title, List<Product> products) {
        return pages.get().render(title, products);
    }

    public static void main(String[] arguments) throws IOException {
        RenderPage renderer = new RenderPage(Path.of(arguments.length > 0 ? arguments[0] : "."));
        System.out.println(
                renderer.render("Tea & coffee", List.of(new Product("Toraja", 14), new Product("Java <green>", 6.5))));
    }
}
