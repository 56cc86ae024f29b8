package dev.badak.interop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.runtime.JSException;
import java.io.IOException;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Results as the Java type asked for. */
class ConversionTest {
    private final Playground realm = new Playground(HostPolicy.DEFAULT);

    record Line(String item, long count, Optional<BigDecimal> price) {}

    record Order<T>(T id, List<Line> lines, Map<Integer, Set<java.time.DayOfWeek>> days, Instant placed) {}

    record Positive(int value) {
        Positive {
            Objects.checkIndex(0, value);
        }
    }

    record Chain(Chain next) {}

    interface Pricing {
        long price(String item);

        default String label(String item) {
            return item + ": " + price(item);
        }

        default String currency() {
            return "EUR";
        }
    }

    /** Its components lend their generic types. */
    record Generic(Order<Long> order, UnaryOperator<Long> operator, CompletableFuture<List<Long>> future) {}

    private static Type generic(int component) {
        return Generic.class.getRecordComponents()[component].getGenericType();
    }

    @Test
    void recordsAndGenericCollections() {
        Object order = realm.evalAs("""
                ({id: 7, lines: [{item: 'tea', count: 2, price: 1.1}, {item: 'cup', count: 1}],
                  days: {1: ['MONDAY']}, placed: new Date(5)})""", generic(0));
        List<Line> lines =
                List.of(new Line("tea", 2, Optional.of(new BigDecimal("1.1"))), new Line("cup", 1, Optional.empty()));
        assertEquals(
                new Order<>(7L, lines, Map.of(1, Set.of(java.time.DayOfWeek.MONDAY)), Instant.ofEpochMilli(5)), order);
    }

    @Test
    void scalars() {
        assertEquals(2.0, realm.eval("2", double.class));
        assertEquals(1L << 60, realm.eval("2 ** 60", long.class));
        assertEquals(0, realm.eval("-0", int.class));
        assertEquals("1e+21", realm.eval("1e21", String.class));
        assertNull(realm.eval("undefined", String.class));
        assertArrayEquals(new double[] {1, 2.5}, realm.eval("[1, 2.5]", double[].class));
        assertThrows(JSException.class, () -> realm.eval("2 ** 31", int.class));
        assertThrows(JSException.class, () -> realm.eval("1", boolean.class));
    }

    @Test
    void aRecordThatCannotBeBuiltIsAnErrorOfTheScript() {
        JSException refused = assertThrows(JSException.class, () -> realm.eval("({value: 0})", Positive.class));
        assertInstanceOf(IndexOutOfBoundsException.class, Bridge.causeOf(refused.value));
        JSException cyclic = assertThrows(JSException.class, () -> realm.eval("var c = {}; c.next = c", Chain.class));
        assertTrue(cyclic.getMessage().startsWith("RangeError"));
    }

    @Test
    void untypedResults() {
        assertEquals(Map.of("a", List.of(1, "b", Map.of())), realm.eval("({a: [1, 'b', {}]})"));
        assertEquals(Map.of(1, Set.of(2)), realm.eval("new Map([[1, new Set([2])]])"));
        assertArrayEquals(new byte[] {1, -1}, (byte[]) realm.eval("new Uint8Array([1, 255]).buffer"));
        assertEquals("ab", realm.eval("new String('ab')"));
    }

    @Test
    @SuppressWarnings("unchecked") // The script gives these types.
    void viewsAreLive() {
        Map<String, Object> object = (Map<String, Object>) realm.eval("var o = {list: [3, 1, 2], gone: 1}; o");
        List<Object> list = (List<Object>) object.get("list");
        list.sort(null);
        list.remove(0);
        list.add(List.of(4));
        object.keySet().remove("gone");
        object.put("__proto__", 1);
        assertNull(object.get("toString"));
        assertEquals("{\"list\":[2,3,[4]],\"__proto__\":1}", realm.eval("JSON.stringify(o)"));
    }

    @Test
    void anotherRealmSeesOnlyAViewsInterfaces() {
        Playground other = new Playground(HostPolicy.DEFAULT).put("o", realm.eval("({a: [1]})"));
        assertEquals("1,undefined,undefined", other.eval("[o.a[0], typeof o.bridge, typeof o.a.value].join()"));
    }

    @Test
    void interfacesKeepTheirDefaultMethods() {
        assertEquals("tea: 3", realm.eval("item => item.length", Pricing.class).label("tea"));
        Pricing pricing = realm.eval("({base: 4, price() { return this.base }, currency: () => 'IDR'})", Pricing.class);
        assertEquals("tea: 4 IDR", pricing.label("tea") + " " + pricing.currency());
        assertTrue(pricing.toString().contains("Pricing"));
    }

    @Test
    @SuppressWarnings("unchecked") // The type is passed as a value.
    void aFunctionsResultFollowsTheTypeArguments() {
        UnaryOperator<Long> twice = (UnaryOperator<Long>) realm.evalAs("var f = n => n * 2; f", generic(1));
        assertEquals(8L, twice.andThen(twice).apply(2L));
        assertEquals(twice, realm.evalAs("f", generic(1)));
    }

    @Test
    void promisesAndFuturesConvertBothWays() throws Exception {
        CompletableFuture<Integer> input = new CompletableFuture<>();
        Future<?> output =
                (Future<?>) realm.put("input", input).evalAs("(async () => [await input + 1])()", generic(2));
        assertFalse(output.isDone());
        Thread completer = new Thread(() -> input.complete(1));
        completer.start();
        completer.join();
        assertTrue(output.isDone());
        assertEquals(List.of(2L), output.get());
        assertSame(input, realm.eval("input"));
    }

    @Test
    void failuresCrossToo() throws Exception {
        IOException failure = new IOException("disk");
        realm.put("input", CompletableFuture.failedFuture(failure).thenApply(value -> value));
        assertEquals("disk", ((Future<?>) realm.eval("input.catch(e => e.message)")).get());
        Future<?> passed = (Future<?>) realm.eval("input.then(v => v)");
        ExecutionException thrown = assertThrows(ExecutionException.class, passed::get);
        assertSame(failure, Bridge.causeOf(((JSException) thrown.getCause()).value));
    }
}
