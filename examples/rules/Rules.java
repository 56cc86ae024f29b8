import dev.badak.BadakException;
import dev.badak.Engine;
import dev.badak.RealmOptions;
import dev.badak.Script;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A rules engine for rules that somebody else wrote. Each rule is compiled once, and sees each order in a realm of its
 * own, so no rule can disturb another, and one that breaks or never ends costs only its own verdict.
 *
 * <pre>java -cp badak-cli/target/badak.jar examples/rules/Rules.java</pre>
 */
public final class Rules {
    public record Line(String product, int quantity, double price) {}

    public record Order(String id, String country, List<Line> lines) {}

    public enum Action {
        REVIEW,
        DISCOUNT
    }

    /** What a rule gives, if it has anything to say. */
    public record Verdict(Action action, String reason) {}

    private static final Engine ENGINE = Engine.create(RealmOptions.builder()
            .timeLimit(Duration.ofSeconds(2))
            .memoryLimit(16 << 20)
            .build());

    private static final List<Script> RULES = List.of(
            ENGINE.compile("large-export.js", """
                    const total = order.lines.reduce((sum, line) => sum + line.quantity * line.price, 0);
                    if (total > 1000 && order.country !== 'ID')
                        ({ action: 'REVIEW', reason: `${total} going to ${order.country}` });
                    """), ENGINE.compile("bulk.js", """
                    const bulk = order.lines.find(line => line.quantity >= 100);
                    bulk && { action: 'DISCOUNT', reason: `${bulk.quantity} of ${bulk.product}` };
                    """), ENGINE.compile("careless.js", """
                    if (order.country === 'DE') order.customer.vip;
                    while (order.lines.length === 0);
                    """));

    public static void main(String[] arguments) {
        List<Order> orders = List.of(
                new Order("A-1", "DE", List.of(new Line("teak table", 2, 640))),
                new Order("A-2", "ID", List.of(new Line("rattan basket", 120, 4.5))),
                new Order("A-3", "ID", List.of()));
        for (Order order : orders) {
            for (Script rule : RULES) {
                try {
                    Verdict verdict = ENGINE.eval(rule, Map.of("order", order)).as(Verdict.class);
                    if (verdict != null) {
                        System.out.println(order.id() + " " + verdict.action() + ": " + verdict.reason());
                    }
                } catch (BadakException failure) {
                    System.out.println(order.id() + " skips " + rule.name() + ": " + failure.getMessage());
                }
            }
        }
    }
}
