package dev.badak.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.badak.builtins.console.Inspector;
import dev.badak.runtime.JSException;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class HostObjectTest {
    public enum Colour {
        RED,
        GREEN {
            @Override
            public String toString() {
                return "green";
            }
        }
    }

    public record Point(int x, double y) {}

    static final class Hidden implements Consumer<Point> {
        private int total;

        public int total() {
            return total;
        }

        @Override
        public void accept(Point point) {
            total += point.x();
        }

        public int size;

        public int size() {
            return -size;
        }
    }

    public static class Account {
        public String owner = "Ana";
        private int balance;

        public int getBalance() {
            return balance;
        }

        public void setBalance(int balance) {
            this.balance = balance;
        }

        public boolean isEmpty() {
            return balance == 0;
        }

        public Account self() {
            return this;
        }
    }

    public static class Samples {
        public Object echo(Object value) {
            return value;
        }

        public String classOf(Object value) {
            return value == null ? "null" : value.getClass().getSimpleName();
        }

        public long id(long value) {
            return value;
        }

        public long largest() {
            return Long.MAX_VALUE;
        }

        public char initial(char value) {
            return value;
        }

        public float half(float value) {
            return value / 2;
        }

        public short narrow(byte value) {
            return value;
        }

        public boolean not(boolean value) {
            return !value;
        }

        public String five(int a, int b, int c, int d, int e) {
            return "" + a + b + c + d + e;
        }

        public String pick(int value) {
            return "int";
        }

        public String pick(long value) {
            return "long";
        }

        public String pick(double value) {
            return "double";
        }

        public String pick(String value) {
            return "String";
        }

        public String pick(Object value) {
            return "Object";
        }

        public String pick(List<?> value) {
            return "List";
        }

        public String pick(Map<?, ?> value) {
            return "Map";
        }

        public String pick(Runnable value) {
            return "Runnable";
        }

        public String pick(Colour value) {
            return "Colour";
        }

        public String join(String separator, Object... parts) {
            return Stream.of(parts).map(String::valueOf).collect(java.util.stream.Collectors.joining(separator));
        }

        public int sum(int... values) {
            return Arrays.stream(values).sum();
        }

        public Colour colour(Colour colour) {
            return colour;
        }

        public Point point(Point point) {
            return point;
        }

        public Object hidden() {
            return new Hidden();
        }

        public byte[] bytes(byte[] bytes) {
            return bytes;
        }

        public BigDecimal price(BigDecimal price) {
            return price;
        }

        public Set<String> set(Set<String> set) {
            return set;
        }

        public LocalDate day() {
            return LocalDate.of(2024, 2, 29);
        }

        public IntBinaryOperator adder() {
            return Integer::sum;
        }

        public int apply(IntBinaryOperator operator) {
            return operator.applyAsInt(6, 7);
        }

        public StringBuilder builder() {
            return new StringBuilder();
        }

        public void fail(String message) throws IOException {
            throw new IOException(message);
        }
    }

    @TestFactory
    Stream<DynamicTest> beans() {
        return Playground.table(HostPolicy.DEFAULT, Account::new, """
                x.balance = 5; return [x.balance, x.getBalance(), x.empty] ==> 5,5,false
                x.owner += '!'; return x.owner ==> Ana!
                x.self() === x && new Set([x, x.self()]).size ==> 1
                JSON.stringify(x) ==> {"owner":"Ana","balance":0,"empty":true}
                Object.keys({...x}) ==> owner,balance,empty
                var keys = []; for (var k in x) keys.push(k); return keys ==> owner,balance,empty
                x.other = 1; return x.other ==> undefined
                Reflect.set(x, 'empty', true) || Reflect.setPrototypeOf(x, {}) || Reflect.set(x, 0, 1) ==> false
                Object.prototype.toString.call(x) ==> [object Account]
                x.balance = 1.5; return 0 ==> TypeError: Cannot convert 1.5 to the Java type int
                x.getBalance.call({}) ==> TypeError: Method dev.badak.interop.HostObjectTest$Account.getBalance called on…
                x.setBalance() ==> TypeError: dev.badak.interop.HostObjectTest$Account.setBalance cannot take the arguments (); it takes (int)
                """);
    }

    @TestFactory
    Stream<DynamicTest> recordComponentsAreBothReadAndCalled() {
        return Playground.table(HostPolicy.DEFAULT, () -> new Point(1, 2.5), """
                [x.x, x.y, x.x(), x.y()] ==> 1,2.5,1,2.5
                ['x', 'y'].map(k => x[k] + x[k]()) ==> 2,5
                [x?.x(), x.x?.(), (x?.y)(), x.x(...[])] ==> 1,1,2.5,1
                var {y} = x; return y ==> 2.5
                JSON.stringify(x) ==> {"x":1,"y":2.5}
                """);
    }

    @TestFactory
    Stream<DynamicTest> calls() {
        return Playground.table(HostPolicy.DEFAULT, Samples::new, """
                [1, 0.5 * 4, 2 ** 40, 1.5, -0, 'a'.repeat(99) + x.id(1), true, 1n, null, undefined].map(v => x.classOf(v)) ==> Integer,Integer,Long,Double,Double,String,Boolean,BigInteger,null,null
                [[], {}, () => 1, Symbol(), -0, 2n ** 80n, new Error()].every(v => Object.is(x.echo(v), v)) ==> true
                [typeof x.id(2 ** 53 - 1), typeof x.id(2n ** 53n), x.largest(), x.id(5n) === 5] ==> number,bigint,9223372036854775807,true
                x.id(2n ** 63n) ==> TypeError: Cannot convert 9223372036854775808 to the Java type long
                x.id(null) ==> TypeError: Cannot convert null to the Java type long
                x.id('1') ==> TypeError: Cannot convert "1" to the Java type long
                x.id(NaN) ==> TypeError: Cannot convert NaN to the Java type long
                [x.initial('a'), x.half(3), x.narrow(255), x.not(true), x.five(1, 2, 3, 4, 5)] ==> a,1.5,-1,false,12345
                [1, 2 ** 40, 1.5, 'RED', true, [], {}, () => 1, x.colour('RED'), x, null].map(v => x.pick(v)) ==> int,long,double,String,Object,List,Map,Runnable,Colour,Object,String
                [x.join('-'), x.join('-', 1), x.join('-', 1, 'b'), x.join('-', [1, 2]), x.join('-', 1, 2, 3, 4, 5)] ==> ,1,1-b,1-2,1-2-3-4-5
                [x.sum(), x.sum(1), x.sum(1, 2), x.sum([3, 4]), x.sum(new Int32Array([5, 6]))] ==> 0,1,3,7,11
                [x.colour('RED') === x.colour('RED'), x.colour('RED') == 'RED', x.colour('GREEN').name()] ==> true,true,GREEN
                x.colour('BLUE') ==> TypeError: Cannot convert "BLUE" to the Java type…
                JSON.stringify([x.colour('GREEN'), x.day(), x.set(['a', 'a', 'b']), x.price(0.1)]) ==> ["GREEN","2024-02-29",["a","b"],0.1]
                [typeof x.day(), x.day().plusDays(1).monthValue, x.price(0.1).add(0.2), x.price(2) + 1] ==> object,3,0.3,3
                x.point({x: 1, y: 2}) ==> Point[x=1, y=2.0]
                x.point({y: 2}) ==> TypeError: Cannot convert undefined to the Java type int, for x of Point
                var h = x.hidden(); h.accept({x: 3, y: 0}); h({x: 4, y: 0}); h.size = 2; return [h.total(), h.size, h.size()] ==> 7,2,-2
                var b = x.bytes(new Uint8Array([0, 1, 200]).subarray(1)); return [b.length, ...b, ...new Uint8Array(b)] ==> 2,1,-56,1,200
                [...x.set(new Set('ab'))] ==> a,b
                [typeof x.adder(), x.adder()(1, 2), x.adder().applyAsInt(3, 4), x.apply(x.adder()), x.apply((a, b) => a * b)] ==> function,3,7,13,42
                var b = x.builder().append(1).append(1.5).append('a').append(true); b.setLength(b.length() - 1); return b ==> 11.5atru
                x.fail('disk') ==> java.io.IOException: disk
                try { x.fail('disk') } catch (e) { return [e instanceof Error, e.getMessage(), e, e.stack.includes('at test'), x.classOf(e)] } ==> true,disk,java.io.IOException: disk,true,IOException
                var mine = {}; try { x.apply(() => { throw mine }) } catch (e) { return e === mine } ==> true
                function again() { return x.apply(again) } return again() ==> RangeError: Maximum call stack size exceeded
                """);
    }

    @TestFactory
    Stream<DynamicTest> lists() {
        return Playground.table(HostPolicy.DEFAULT, () -> new ArrayList<>(List.of(3L, 1L, 2L)), """
                [Array.isArray(x), x.length, x[0], x[3], x[-1], x.size(), x.get(1), 2 in x, 3 in x] ==> true,3,3,,,3,1,true,false
                JSON.stringify([x, x.map(v => v * 2), [0].concat(x), Object.keys(x)]) ==> [[3,1,2],[6,2,4],[0,3,1,2],["0","1","2"]]
                x.push(4); x.unshift(8, 9); x.splice(2, 2); x.pop(); x[0] = 7; x.add(5); return x ==> [7, 9, 2, 5]
                var seen = []; x.sort((a, b) => a - b).forEach((v, i) => seen.push(v + ':' + i)); return [seen, x.indexOf(2)] ==> 1:0,2:1,3:2,1
                x.remove(0); x.removeIf(v => v & 1); return x ==> [2]
                x.stream().sorted((a, b) => (a - b) / 10).map(v => v + 1).toList() ==> [2, 3, 4]
                x.length = 1; return x ==> [3]
                x[1e9] = 0; return 0 ==> RangeError: Index 1000000000 is out of bounds for length 3
                x.stream().toList().push(1) ==> java.lang.UnsupportedOperationException: null
                var a = x.toArray(); a[0] = 'z'; return [Array.isArray(a), a.length, a] ==> true,3,z,1,2
                x.toArray().push(1) ==> RangeError: Index 3 is out of bounds for length 3
                [...x.iterator()] ==> 3,1,2
                """);
    }

    @TestFactory
    Stream<DynamicTest> maps() {
        return Playground.table(
                HostPolicy.DEFAULT, () -> new TreeMap<>(Map.of("a", 1, "size", "XL", "get", List.of(2))), """
                [x.a, x.size, x.size(), x.get, x.get('a'), x.missing, x.notify, x.empty] ==> 1,XL,3,[2],1,,,
                ['size', 'a', 'get'].map(k => k === 'size' ? x[k]() + x[k] : x[k]) ==> 3XL,1,[2]
                [{size: () => 0}, x].map(m => m.size() + typeof m.size) ==> 0function,3string
                JSON.stringify([x, {...x}.size, Object.keys(x)]) ==> [{"a":1,"get":[2],"size":"XL"},"XL",["a","get","size"]]
                x.b = {c: 1}; x.put('n', null); delete x.get; x.size = 'S'; return [x, x.b.c, x.n === null, 'n' in x] ==> {a=1, b={c=1}, n=null, size=S},1,true,true
                Object.assign(x, {a: 2}).a ==> 2
                var all = []; for (var [k, v] of x) all.push(k); x.forEach((k, v) => all.push(v)); return all ==> a,get,size,1,[2],XL
                [...x.entrySet()].map(e => e.key) ==> a,get,size
                Object.freeze(x) ==> TypeError…
                """);
    }

    @TestFactory
    Stream<DynamicTest> mapsWithOtherKeys() {
        return Playground.table(
                HostPolicy.DEFAULT,
                () -> List.of(new TreeMap<>(Map.of(5L, "five")), new EnumMap<>(Map.of(Colour.GREEN, 1))),
                """
                JSON.stringify(x) ==> [{"5":"five"},{"GREEN":1}]
                x[0][6] = 'six'; x[1].RED = 2; return [x, x[0].a, x[1].BLUE] ==> [{5=five, 6=six}, {RED=2, green=1}],,
                """);
    }

    @Test
    void aHotMethodIsNoLongerCalledByReflection() {
        Supplier<Boolean> probe = () -> StackWalker.getInstance(StackWalker.Option.SHOW_REFLECT_FRAMES)
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("callReflectively")));
        Playground realm = new Playground(HostPolicy.DEFAULT).put("probe", probe);
        assertEquals(true, realm.eval("probe.get()"));
        assertEquals(false, realm.eval("for (var i = 0; i < " + Overloads.HOT + "; i++) probe.get(); probe.get()"));
    }

    @Test
    void anUncaughtExceptionIsFoundBehindTheThrownValue() {
        Playground realm = new Playground(HostPolicy.DEFAULT).put("x", new Samples());
        JSException thrown = assertThrows(JSException.class, () -> realm.eval("x.fail('disk')"));
        assertInstanceOf(IOException.class, Bridge.causeOf(thrown.value));
    }

    @Test
    void theConsoleShowsContentsAndJavasOwnText() {
        Playground realm = new Playground(HostPolicy.DEFAULT);
        Object value = List.of(new Point(1, 2), Map.of("a", Colour.RED), new int[] {1});
        assertEquals(
                "[ Point[x=1, y=2.0], { a: RED }, [ 1 ] ]",
                realm.enter(() -> Inspector.inspect(realm.bridge.toScript(value))));
    }

    @Test
    void identityHoldsAmongManyWrappers() {
        List<Account> accounts = Stream.generate(Account::new).limit(5000).toList();
        Playground realm = new Playground(HostPolicy.DEFAULT).put("all", accounts);
        realm.eval("var kept = all.filter((account, i) => i % 100 === 0)");
        System.gc();
        realm.put("others", Stream.generate(Account::new).limit(20_000).toList());
        assertEquals(true, realm.eval("[...others].every((account, i) => account === others[i])"));
        assertEquals(true, realm.eval("kept.every((account, i) => account === all[i * 100])"));
    }

    @Test
    void neitherThePolicyNorTheEngineKeepsAClassLoaded() throws Exception {
        Playground survivor = new Playground(HostPolicy.DEFAULT);
        WeakReference<ClassLoader> loader = useAnIsolatedClass();
        for (int i = 0; i < 20 && !loader.refersTo(null); i++) {
            System.gc();
        }
        assertNull(loader.get());
        assertEquals(2, survivor.eval("1 + 1"));
    }

    @SuppressWarnings("UnnecessaryStringBuilder") // The script appends to it.
    private static WeakReference<ClassLoader> useAnIsolatedClass() throws Exception {
        java.net.URL classes =
                Account.class.getProtectionDomain().getCodeSource().getLocation();
        try (var loader = new java.net.URLClassLoader(new java.net.URL[] {classes}, null)) {
            Object account =
                    loader.loadClass(Account.class.getName()).getConstructor().newInstance();
            Playground realm =
                    new Playground(HostPolicy.DEFAULT).put("x", account).put("list", new ArrayList<>());
            assertEquals(3000, realm.eval("for (var i = 0; i < 3000; i++) { x.balance++; list.remove(x) } x.balance"));
            return new WeakReference<>(loader);
        }
    }
}
