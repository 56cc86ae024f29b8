package dev.badak.interop;

import dev.badak.builtins.date.DateObject;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Nesting;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** Converts values to one Java type, and says how well a value suits it. No conversion loses information in silence. */
final class Converter {
    /** From this cost on, the value changes its nature. Java's own rules would not call such an overload. */
    static final int COERCION = 100;

    static final int UNFIT = 1 << 16;

    static final Converter ANY = new Converter(Object.class, List.of());

    private static final List<Class<?>> FOR_INT =
            List.of(int.class, long.class, Integer.class, Long.class, double.class, Double.class, float.class);
    private static final List<Class<?>> FOR_LONG = List.of(long.class, Long.class, double.class, Double.class);
    private static final List<Class<?>> FOR_DOUBLE = List.of(double.class, Double.class, float.class);
    private static final List<Class<?>> FOR_BIG_INT = List.of(BigInteger.class, long.class, Long.class);

    /** The cost of a supertype of what a value becomes unasked. */
    private static final int GENERAL = 10;

    final Class<?> type;
    private final Class<?> boxed;

    /** For the type arguments, or an array's component. */
    private final List<Converter> arguments;

    private Converter(Class<?> type, List<Converter> arguments) {
        this.type = type;
        this.boxed = Types.boxed(type);
        this.arguments = arguments;
    }

    static Converter of(Type type) {
        return of(type, Map.of());
    }

    static Converter of(Type type, Map<Type, Converter> variables) {
        if (type instanceof Class<?> plain) {
            return plain == Object.class
                    ? ANY
                    : new Converter(plain, plain.isArray() ? List.of(of(plain.getComponentType())) : List.of());
        }
        if (type instanceof ParameterizedType generic) {
            List<Converter> arguments = new ArrayList<>();
            for (Type argument : generic.getActualTypeArguments()) {
                arguments.add(of(argument, variables));
            }
            return new Converter((Class<?>) generic.getRawType(), arguments);
        }
        if (type instanceof GenericArrayType array) {
            Converter component = of(array.getGenericComponentType(), variables);
            return new Converter(component.type.arrayType(), List.of(component));
        }
        if (type instanceof WildcardType wildcard) {
            return of(wildcard.getUpperBounds()[0], variables);
        }
        Converter known = variables.get(type);
        // Erased, because a bound may mention its own variable.
        Type bound = ((TypeVariable<?>) type).getBounds()[0];
        return known != null ? known : of(bound instanceof ParameterizedType p ? p.getRawType() : bound, variables);
    }

    Converter argument(int index) {
        return index < arguments.size() ? arguments.get(index) : ANY;
    }

    /** What the type variables of this type and of its interfaces stand for. */
    Map<Type, Converter> variables() {
        Map<Type, Converter> variables = new HashMap<>();
        TypeVariable<?>[] own = type.getTypeParameters();
        for (int i = 0; i < own.length && i < arguments.size(); i++) {
            variables.put(own[i], arguments.get(i));
        }
        for (Type implemented : type.isInterface() ? type.getGenericInterfaces() : new Type[0]) {
            variables.putAll(of(implemented, variables).variables());
        }
        return variables;
    }

    /** Lower is better. It depends only on the value's {@link Kind#tokenOf token}. */
    int cost(Object value) {
        HostObject host = HostObject.behind(value);
        if (host != null && boxed.isInstance(host.target)) {
            return 0;
        }
        Kind kind = Kind.of(value);
        if (host == null) {
            return cost(kind);
        }
        boolean copies = kind == Kind.ARRAY || kind == Kind.FUNCTION || (host instanceof HostMap && type.isRecord());
        return copies
                ? COERCION + cost(kind)
                : type == String.class && host.target instanceof CharSequence ? COERCION : UNFIT;
    }

    private int cost(Kind kind) {
        return switch (kind) {
            case NULL -> type.isPrimitive() ? UNFIT : type == String.class ? 0 : type == Object.class ? 1 : 2;
            case BOOLEAN -> type == boolean.class ? 0 : scalarCost(Boolean.class);
            case INT -> numberCost(FOR_INT, Integer.class);
            case LONG -> numberCost(FOR_LONG, Long.class);
            case DOUBLE -> numberCost(FOR_DOUBLE, Double.class);
            case BIG_INT -> numberCost(FOR_BIG_INT, BigInteger.class);
            case STRING -> boxed == Character.class || type.isEnum() ? COERCION : scalarCost(String.class);
            case SYMBOL -> type == Object.class ? GENERAL : UNFIT;
            default -> objectCost(kind);
        };
    }

    private int scalarCost(Class<?> natural) {
        if (type == natural) {
            return 1;
        }
        return type.isAssignableFrom(natural) ? GENERAL : type == String.class ? COERCION + GENERAL : UNFIT;
    }

    private int numberCost(List<Class<?>> preferred, Class<?> natural) {
        if (preferred.contains(type)) {
            return preferred.indexOf(type);
        }
        if (type.isAssignableFrom(natural) || !Scalars.isNumeric(boxed)) {
            return scalarCost(natural);
        }
        return type == BigDecimal.class || natural == Integer.class ? COERCION : COERCION + 2 * GENERAL;
    }

    private int objectCost(Kind kind) {
        if (type == Object.class) {
            return GENERAL;
        }
        boolean fits = switch (kind) {
            case ARRAY -> type.isAssignableFrom(List.class);
            case SET -> type.isAssignableFrom(Set.class);
            case BYTES -> type == byte[].class || type == ByteBuffer.class;
            case DATE -> Scalars.isTime(type);
            case PROMISE -> isFuture();
            case FUNCTION -> isImplementable() && Types.functionalMethod(type) != null;
            default -> type == Map.class;
        };
        if (fits) {
            // An executor's submit(f) should keep the result.
            Method method = kind == Kind.FUNCTION ? Types.functionalMethod(type) : null;
            return method != null && method.getReturnType() == void.class ? 1 : 0;
        }
        boolean copies = switch (kind) {
            case ARRAY, SET, BYTES -> type.isArray() || Containers.isCollection(type);
            case MAP -> Containers.isMap(type);
            case OBJECT -> type.isRecord() || Containers.isMap(type) || isImplementable();
            default -> false;
        };
        return copies ? GENERAL / 2 : isFuture() ? COERCION : UNFIT;
    }

    private boolean isFuture() {
        return type == CompletableFuture.class || type == CompletionStage.class || type == Future.class;
    }

    private boolean isImplementable() {
        return type.isInterface()
                && !type.isSealed()
                && !isFuture()
                && !Containers.isCollection(type)
                && !Containers.isMap(type);
    }

    /** A primitive comes boxed. */
    @Nullable
    Object convert(Bridge bridge, Object value) {
        if (type == Object.class) {
            return bridge.toJava(value);
        }
        if (boxed == Void.class || (Convert.isNullish(value) && isNullable())) {
            return null;
        }
        Object converted = tryConvert(bridge, value);
        if (converted == null) {
            throw InteropMessages.CANNOT_CONVERT.error(HostObject.describe(value), type.getTypeName());
        }
        return converted;
    }

    boolean isNullable() {
        return !type.isPrimitive() && type != Optional.class && !isFuture() && !Types.isEngine(type);
    }

    /** Null if the value does not fit. */
    @Nullable
    Object tryConvert(Bridge bridge, Object value) {
        HostObject host = HostObject.behind(value);
        if (host != null && boxed.isInstance(host.target)) {
            return host.target;
        }
        if (type == Optional.class) {
            return Optional.ofNullable(
                    Convert.isNullish(value) ? null : argument(0).convert(bridge, value));
        }
        if (isFuture()) {
            return Futures.toFuture(bridge, value, argument(0));
        }
        Object handle = Types.isEngine(type) ? bridge.gate.wrap(value, type) : null;
        if (handle != null) {
            return handle;
        }
        if (!(value instanceof JSObject object)) {
            return Scalars.convert(value, boxed);
        }
        if (cost(value) >= UNFIT) {
            return null;
        }
        Nesting nesting = bridge.descend();
        try {
            return fromObject(bridge, object, host);
        } finally {
            nesting.leave();
        }
    }

    private @Nullable Object fromObject(Bridge bridge, JSObject object, @Nullable HostObject host) {
        if (type == Object.class) {
            return bridge.toJava(object);
        }
        if (type == String.class) {
            return Objects.requireNonNull(host).target.toString();
        }
        if (object instanceof DateObject date) {
            return Scalars.toTime(date, type, bridge.realm.host.timeZone());
        }
        if (type.isRecord()) {
            return Records.convert(bridge, object, this);
        }
        return isImplementable() ? Implementation.of(bridge, object, this) : Containers.convert(bridge, object, this);
    }
}
