package dev.badak.interop;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.PropertyKey;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A live view of an array. Any thread may use it, and enters the realm for each operation. */
final class ScriptList extends AbstractList<@Nullable Object> implements RandomAccess, ScriptView {
    private final Bridge bridge;
    private final JSObject array;

    ScriptList(Bridge bridge, JSObject array) {
        this.bridge = bridge;
        this.array = array;
    }

    @Override
    public Bridge bridge() {
        return bridge;
    }

    @Override
    public Object value() {
        return array;
    }

    @Override
    public int size() {
        return bridge.gate.enter(this::length);
    }

    private int length() {
        bridge.realm.agent.poll();
        return Containers.checkedLength(array.iterationLength());
    }

    @Override
    public @Nullable Object get(int index) {
        return bridge.gate.<@Nullable Object>enter(() -> element(index));
    }

    private @Nullable Object element(int index) {
        return bridge.toJava(array.get(Objects.checkIndex(index, length())));
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object element) {
        return bridge.gate.<@Nullable Object>enter(() -> {
            Object previous = element(index);
            array.put(index, bridge.toScript(element));
            return previous;
        });
    }

    @Override
    public void add(int index, @Nullable Object element) {
        bridge.gate.enter(() -> splice(Objects.checkIndex(index, length() + 1), 0, bridge.toScript(element)));
    }

    @Override
    public @Nullable Object remove(int index) {
        return bridge.gate.<@Nullable Object>enter(() -> {
            Object previous = element(index);
            splice(index, 1);
            return previous;
        });
    }

    @Override
    protected void removeRange(int from, int to) {
        bridge.gate.enter(() -> splice(from, to - from));
    }

    private Object splice(Object... arguments) {
        modCount++;
        Object splice = bridge.realm.original(Intrinsic.ARRAY_PROTOTYPE, PropertyKey.of("splice"));
        return ((JSObject) splice).apply(array, arguments);
    }
}
