package dev.badak.interop;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.NativeFunction;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import java.time.Instant;
import java.util.Collection;
import java.util.Date;
import java.util.Optional;

/** The members by which a Java object takes part in the language's own protocols. */
enum Protocol implements HostMember {
    ITERATOR(Symbol.ITERATOR),
    TO_JSON(PropertyKey.of("toJSON")),
    VALUE_OF(Keys.VALUE_OF),
    HAS_INSTANCE(Symbol.HAS_INSTANCE),
    CLASS(PropertyKey.of("class"));

    @SuppressWarnings("ImmutableEnumChecker") // A key's identity is all that is used.
    final PropertyKey key;

    Protocol(PropertyKey key) {
        this.key = key;
    }

    @Override
    public Object contentFor(HostPrototype members) {
        if (this == CLASS) {
            return members.bridge.toScript(members.type.javaClass);
        }
        return new HostFunction(members.bridge, NativeFunction.nameFor(key)) {
            @Override
            public Object apply(Object self, Object[] arguments) {
                Object target = members.type.targetOf(self, name());
                try {
                    return perform(bridge, target, Calls.argument(arguments, 0));
                } catch (RuntimeException e) {
                    throw bridge.thrown(e);
                }
            }
        };
    }

    private Object perform(Bridge bridge, Object target, Object argument) {
        return switch (this) {
            case ITERATOR -> new HostIterator(bridge, target);
            case VALUE_OF -> Numbers.box(((Number) target).doubleValue());
            case HAS_INSTANCE -> isInstance(bridge, Types.boxed((Class<?>) target), argument);
            default -> toJson(bridge, target);
        };
    }

    private static boolean isInstance(Bridge bridge, Class<?> type, Object value) {
        return (HostObject.behind(value) != null || !(value instanceof JSObject))
                && type.isInstance(bridge.toJava(value));
    }

    private static Object toJson(Bridge bridge, Object target) {
        if (target instanceof Collection) {
            return new HostIterator(bridge, target).toArray();
        }
        if (target instanceof Optional<?> optional) {
            return bridge.toScript(optional.orElse(null));
        }
        if (target instanceof Date date) {
            return Instant.ofEpochMilli(millisOf(date)).toString();
        }
        if (target instanceof Number number) {
            return Numbers.box(number.doubleValue());
        }
        return bridge.toScript(target instanceof Enum<?> constant ? constant.name() : target.toString());
    }

    @SuppressWarnings("JavaUtilDate") // The subclasses in java.sql refuse toInstant.
    private static long millisOf(Date date) {
        return date.getTime();
    }
}
