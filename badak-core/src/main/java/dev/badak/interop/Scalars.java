package dev.badak.interop;

import dev.badak.builtins.date.DateObject;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.values.NumberText;
import dev.badak.values.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Conversions of primitives and dates to the Java type asked for. Each gives null for a value that does not fit. */
final class Scalars {
    private static final Set<Class<?>> NUMERIC = Set.of(
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class);

    private Scalars() {}

    static boolean isNumeric(Class<?> boxed) {
        return NUMERIC.contains(boxed);
    }

    /** What a number, string, boolean or BigInt is when no type is asked for. */
    static @Nullable Object natural(Object value) {
        return switch (Kind.of(value)) {
            case INT -> (Object) (int) Numbers.unbox(value);
            case LONG -> (Object) (long) Numbers.unbox(value);
            case STRING -> value.toString();
            case DOUBLE, BOOLEAN, BIG_INT -> value;
            default -> null;
        };
    }

    static @Nullable Object convert(Object value, Class<?> boxed) {
        Object natural = natural(value);
        if (natural == null || boxed.isInstance(natural)) {
            return natural;
        }
        if (boxed == String.class) {
            return Convert.toString(value);
        }
        if (natural instanceof String text) {
            return boxed == Character.class && text.length() == 1 ? (Object) text.charAt(0) : constant(boxed, text);
        }
        return natural instanceof Number number && isNumeric(boxed) ? fromNumber(number, boxed) : null;
    }

    static @Nullable Object constant(Class<?> type, String name) {
        for (Object constant : type.isEnum() ? type.getEnumConstants() : JSObject.NO_VALUES) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        return null;
    }

    private static @Nullable Object fromNumber(Number number, Class<?> boxed) {
        if (boxed == Double.class) {
            return number.doubleValue();
        }
        if (boxed == Float.class) {
            return number.floatValue();
        }
        if (number instanceof Integer || number instanceof Long) {
            return fromWhole(number.longValue(), boxed);
        }
        if (number instanceof Double fraction && !Double.isFinite(fraction)) {
            return null;
        }
        BigDecimal exact = number instanceof BigInteger big
                ? new BigDecimal(big)
                : new BigDecimal(NumberText.toString(number.doubleValue()));
        if (boxed == BigDecimal.class) {
            return exact;
        }
        if (exact.scale() > 0) {
            return null;
        }
        BigInteger whole = number instanceof BigInteger big ? big : new BigDecimal(number.doubleValue()).toBigInteger();
        return boxed == BigInteger.class ? whole : whole.bitLength() < 64 ? fromWhole(whole.longValue(), boxed) : null;
    }

    private static @Nullable Object fromWhole(long whole, Class<?> boxed) {
        if (boxed == Long.class) {
            return whole;
        }
        if (boxed == Integer.class) {
            return (int) whole == whole ? (Object) (int) whole : null;
        }
        if (boxed == Short.class) {
            return (short) whole == whole ? (Object) (short) whole : null;
        }
        if (boxed == Byte.class) {
            // Scripts think of bytes as unsigned.
            return whole >= Byte.MIN_VALUE && whole <= 0xFF ? (Object) (byte) whole : null;
        }
        return boxed == BigInteger.class ? BigInteger.valueOf(whole) : BigDecimal.valueOf(whole);
    }

    static boolean isTime(Class<?> type) {
        return type.isAssignableFrom(Instant.class)
                || type == Date.class
                || type == ZonedDateTime.class
                || type == OffsetDateTime.class;
    }

    static @Nullable Object toTime(DateObject date, Class<?> type, ZoneId zone) {
        if (Double.isNaN(date.time())) {
            return null;
        }
        Instant instant = Instant.ofEpochMilli((long) date.time());
        if (type == ZonedDateTime.class) {
            return instant.atZone(zone);
        }
        if (type == OffsetDateTime.class) {
            return OffsetDateTime.ofInstant(instant, zone);
        }
        return type == Date.class ? Date.from(instant) : instant;
    }
}
