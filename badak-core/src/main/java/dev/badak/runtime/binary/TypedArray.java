package dev.badak.runtime.binary;

import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A <a href="https://tc39.es/ecma262/#sec-typedarray-exotic-objects">TypedArray exotic object</a>. */
public final class TypedArray extends JSObject {
    /** The length of a view that ends where its buffer does. */
    public static final int TRACKING = -1;

    public final ElementType type;
    public final ArrayBuffer buffer;

    /** In elements. */
    public final int offset;

    /** The length until the buffer is detached, or -1 if the buffer can change its length. */
    public final int fixedLength;

    private final int declaredLength;

    /** The range lies within the buffer. */
    public TypedArray(JSObject prototype, ElementType type, ArrayBuffer buffer, int offset, int length) {
        super(type.shape, prototype);
        this.type = type;
        this.buffer = buffer;
        this.offset = offset;
        this.fixedLength = buffer.isFixedLength() ? length : -1;
        this.declaredLength = length;
        buffer.admit(type);
    }

    /** Zeros, in a buffer of their own. */
    public static TypedArray allocate(Realm realm, JSObject prototype, ElementType type, long length) {
        return new TypedArray(prototype, type, ArrayBuffer.allocate(realm, length << type.shift), 0, (int) length);
    }

    public static TypedArray allocate(Realm realm, ElementType type, long length) {
        return allocate(realm, realm.intrinsic(type.constructor.instancePrototype()), type, length);
    }

    /** Zero when detached or out of bounds. */
    public int length() {
        return fixedLength >= 0 && !buffer.isDetached() ? fixedLength : Math.max(measure(), 0);
    }

    private int measure() {
        return buffer.viewLength(offset, declaredLength, type.shift);
    }

    /** ValidateTypedArray: the length, or an error that names the operation. */
    public int validLength(String operation) {
        int length = fixedLength >= 0 && !buffer.isDetached() ? fixedLength : measure();
        if (length < 0) {
            throw unusable(buffer, operation);
        }
        return length;
    }

    static JSException unusable(ArrayBuffer buffer, String operation) {
        return (buffer.isDetached() ? BinaryMessages.DETACHED : BinaryMessages.OUT_OF_BOUNDS).error(operation);
    }

    public boolean isOutOfBounds() {
        return measure() < 0;
    }

    public boolean tracksLength() {
        return declaredLength == TRACKING;
    }

    /** Where an element starts in the buffer. */
    public int bytePosition(int index) {
        return (offset + index) << type.shift;
    }

    /** Undefined when out of range. */
    public Object load(int index) {
        if (index < 0 || index >= length()) {
            return Undefined.VALUE;
        }
        Object data = buffer.data;
        int at = offset + index;
        return switch (type) {
            case INT8 -> Integer.valueOf(Storage.getByte(data, at));
            case UINT8, UINT8_CLAMPED -> Integer.valueOf(Storage.getByte(data, at) & 0xFF);
            case INT16 -> Integer.valueOf(Storage.getShort(data, at));
            case UINT16 -> Integer.valueOf(Storage.getShort(data, at) & 0xFFFF);
            case INT32 -> Integer.valueOf(Storage.getInt(data, at));
            case UINT32 -> Numbers.box(Integer.toUnsignedLong(Storage.getInt(data, at)));
            default -> type.toValue(bitsAt(index));
        };
    }

    /** TypedArraySetElement: converts the value, which may run a script, and then ignores an index out of range. */
    public void store(int index, Object value) {
        long bits = type.toBits(value);
        if (index >= 0 && index < length()) {
            setBits(index, bits);
        }
    }

    /** The sign-extended bits of an element that is in range. */
    public long bitsAt(int index) {
        return Storage.getBits(buffer.data, type.shift, offset + index);
    }

    public void setBits(int index, long bits) {
        Storage.putBits(buffer.data, type.shift, offset + index, bits);
    }

    @Override
    public Object get(long index) {
        return (int) index == index ? load((int) index) : Undefined.VALUE;
    }

    @Override
    public boolean trySet(int index, Object value) {
        if (type.isBigInt() ? value instanceof BigInteger : Numbers.isNumber(value)) {
            store(index, value);
            return true;
        }
        return false;
    }

    @Override
    public long iterationLength() {
        return validLength("Array Iterator.prototype.next");
    }

    /** The element that a numeric key names, or a negative number if no typed array has it. */
    private static int indexOf(PropertyKey key) {
        return key.isIndex() ? (int) key.index() : -1;
    }

    private static boolean isNumeric(PropertyKey key) {
        return (key.traits & PropertyKey.NUMERIC) != 0;
    }

    @Override
    public boolean preventExtensions() {
        return (buffer.isFixedLength() || (buffer.isShared() && !tracksLength())) && super.preventExtensions();
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        if (!isNumeric(key)) {
            return super.getOwnProperty(key);
        }
        return hasIntercepted(key) ? PropertyDescriptor.of(load(indexOf(key)), Attributes.DEFAULT) : null;
    }

    @Override
    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        if (!isNumeric(key)) {
            return super.defineOwnProperty(key, descriptor);
        }
        if (!hasIntercepted(key)
                || descriptor.isAccessor()
                || descriptor.denies(Attributes.CONFIGURABLE)
                || descriptor.denies(Attributes.ENUMERABLE)
                || descriptor.denies(Attributes.WRITABLE)) {
            return false;
        }
        if (descriptor.value != null) {
            store(indexOf(key), descriptor.value);
        }
        return true;
    }

    @Override
    protected boolean hasIntercepted(PropertyKey key) {
        return key.isIndex() && key.index() < length();
    }

    @Override
    protected Object getIntercepted(PropertyKey key, Object receiver) {
        return load(indexOf(key));
    }

    @Override
    protected boolean setIntercepted(PropertyKey key, Object value, Object receiver) {
        if (receiver == this) {
            store(indexOf(key), value);
            return true;
        }
        return !hasIntercepted(key) || setOnReceiver(key, value, receiver);
    }

    @Override
    public boolean delete(PropertyKey key) {
        return isNumeric(key) ? !hasIntercepted(key) : super.delete(key);
    }

    @Override
    public List<PropertyKey> ownKeys() {
        int length = length();
        List<PropertyKey> keys = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            Work.add(keys, PropertyKey.of(i));
        }
        addNamedKeys(keys);
        return keys;
    }
}
