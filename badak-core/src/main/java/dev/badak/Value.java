package dev.badak;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A JavaScript value, and the realm that it lives in. Handed back to that realm, it is the value itself again.
 *
 * <p>The conversions do not coerce: a string is no number, and 1.5 is no {@code int}. A value that does not fit throws
 * a {@link BadakException} with a {@code TypeError}. Two values are equal if {@code Object.is} says so.
 */
public sealed interface Value permits RealmValue {
    /** What {@code typeof} gives. */
    String typeOf();

    /** Whether this is {@code undefined}. */
    boolean isUndefined();

    /** Whether this is {@code null} or {@code undefined}. */
    boolean isNullish();

    /** The value of a boolean. */
    boolean asBoolean();

    /** The value of a whole number in the range of {@code int}. */
    int asInt();

    /** The value of a whole number or a BigInt in the range of {@code long}. */
    long asLong();

    /** The value of a number. */
    double asDouble();

    /** The value of a string. */
    String asString();

    /**
     * Converts to a Java type: a primitive, an enum, a record, an array, a collection, or an interface, which a function
     * or an object then implements. {@code null} and {@code undefined} give null, unless the type is primitive.
     */
    <T> @Nullable T as(Class<T> type);

    /** Converts to a generic type, elements included: {@code as(new TypeOf<List<Order>>() {})}. */
    <T> @Nullable T as(TypeOf<T> type);

    /**
     * The nearest Java value: null, a {@link Boolean}, a {@link Number}, a {@link String}, the Java object that this
     * stands for, a future for a promise, or a live {@link java.util.List} or {@link java.util.Map} view.
     */
    @Nullable
    Object toJava();

    /**
     * Awaits this value, and converts the result. A rejection completes the future with a {@link BadakException}. What
     * is no promise completes it at once.
     */
    <T> CompletableFuture<T> toFuture(Class<T> type);

    /** Reads a property. */
    Value get(String key);

    /** Reads an element. */
    Value get(int index);

    /** Assigns to a property, as strict code does. */
    void set(String key, @Nullable Object value);

    /** Calls this function, with {@code undefined} as its {@code this}. */
    Value call(@Nullable Object... arguments);

    /** Calls a method of this value. */
    Value invoke(String method, @Nullable Object... arguments);

    /** Calls this constructor, as {@code new} does. */
    Value construct(@Nullable Object... arguments);

    /** Shows the value as {@code console.log} does. */
    @Override
    String toString();
}
