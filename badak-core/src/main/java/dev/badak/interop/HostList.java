package dev.badak.interop;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSException;
import dev.badak.runtime.Messages;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Java list or array, which acts as an array. */
final class HostList extends HostContainer {
    /** How far beyond its end a store may grow a list. The gap is filled with nulls, as {@code unshift} needs. */
    private static final int MAX_GAP = 1 << 12;

    private final @Nullable List<@Nullable Object> list;

    @SuppressWarnings("unchecked") // Element types are erased.
    HostList(HostPrototype prototype, Object target) {
        super(prototype, target);
        this.list = type.role == HostClass.Role.LIST ? (List<@Nullable Object>) target : null;
    }

    @Override
    public boolean isArray() {
        return true;
    }

    @Override
    public long iterationLength() {
        try {
            return list != null ? list.size() : Array.getLength(target);
        } catch (RuntimeException e) {
            throw bridge().thrown(e);
        }
    }

    @Override
    public Object get(long index) {
        return index >= 0 && index < iterationLength() ? element((int) index) : super.get(index);
    }

    private Object element(int index) {
        try {
            if (list != null) {
                return bridge().toScript(list.get(index));
            }
        } catch (RuntimeException e) {
            throw bridge().thrown(e);
        }
        // Array.get is a native call.
        if (target instanceof Object[] objects) {
            return bridge().toScript(objects[index]);
        }
        if (target instanceof byte[] bytes) {
            return (int) bytes[index];
        }
        if (target instanceof int[] ints) {
            return ints[index];
        }
        return target instanceof double[] doubles
                ? Numbers.box(doubles[index])
                : bridge().toScript(Array.get(target, index));
    }

    @Override
    @Nullable
    Object read(PropertyKey key) {
        if (key == Keys.LENGTH) {
            return (int) iterationLength();
        }
        return key.isIndex() && key.index() < iterationLength() ? element((int) key.index()) : null;
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        return key == Keys.LENGTH
                ? PropertyDescriptor.of((int) iterationLength(), Attributes.WRITABLE)
                : super.getOwnProperty(key);
    }

    @Override
    boolean write(PropertyKey key, Object value) {
        if (key != Keys.LENGTH && !key.isIndex()) {
            return false;
        }
        checkWritable();
        if (key == Keys.LENGTH) {
            resize(Convert.toIndex(value, Messages.INVALID_ARRAY_LENGTH));
        } else {
            store(key.index(), type.element.convert(bridge(), value));
        }
        return true;
    }

    private void store(long index, @Nullable Object element) {
        long length = iterationLength();
        if (list == null && index >= length) {
            throw outOfBounds(index, length);
        }
        if (index > length) {
            resize(index);
        }
        try {
            if (list == null) {
                Array.set(target, (int) index, element);
            } else if (index < length) {
                list.set((int) index, element);
            } else {
                list.add(element);
            }
        } catch (RuntimeException e) {
            throw bridge().thrown(e);
        }
    }

    private void resize(long newLength) {
        long length = iterationLength();
        if (newLength == length) {
            return;
        }
        if (list == null || newLength > length + MAX_GAP) {
            throw outOfBounds(newLength, length);
        }
        try {
            if (newLength < length) {
                list.subList((int) newLength, (int) length).clear();
            } else {
                list.addAll(Collections.nCopies((int) (newLength - length), null));
            }
        } catch (RuntimeException e) {
            throw bridge().thrown(e);
        }
    }

    private static JSException outOfBounds(long index, long length) {
        return InteropMessages.BAD_INDEX.error(Numbers.box(index), Numbers.box(length));
    }

    /** Java has no holes, so an element stays. Array methods delete one only before they cut the length. */
    @Override
    public boolean delete(PropertyKey key) {
        return key != Keys.LENGTH;
    }

    @Override
    public List<PropertyKey> ownKeys() {
        List<PropertyKey> keys = new ArrayList<>();
        for (long index = 0, length = iterationLength(); index < length; index++) {
            Work.add(keys, PropertyKey.of(index));
        }
        keys.add(Keys.LENGTH);
        return keys;
    }
}
