package dev.badak.interop;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The global {@code Java}, as scripts written for Nashorn know it. Its functions are made when they are first read. */
final class JavaObject extends JSObject {
    static final PropertyKey NAME = PropertyKey.of("Java");

    private static final Shape SHAPE = shapeOf("type", "from", "to", "extend", "super", "isJavaObject", "isType");

    /** The targets that {@code Java.to} takes by name with no permission, since their objects hold only data. */
    private static final List<Class<?>> DATA_TYPES =
            List.of(Object.class, String.class, List.class, Set.class, Map.class, Collection.class);

    private static final List<Class<?>> PRIMITIVES = List.of(
            boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class);

    private static final int MAX_DIMENSIONS = 8;

    private final Bridge bridge;

    JavaObject(Bridge bridge) {
        super(SHAPE, bridge.realm.objectPrototype);
        this.bridge = bridge;
    }

    private static Shape shapeOf(String... names) {
        Shape shape = Shape.root(0, 0);
        for (String name : names) {
            shape = shape.withLazy(PropertyKey.of(name), Attributes.HIDDEN);
        }
        return shape;
    }

    @Override
    protected Object materialize(Field field) {
        return new HostFunction(bridge, field.key.toString()) {
            @Override
            public Object apply(Object self, Object[] arguments) {
                Object first = Calls.argument(arguments, 0);
                return switch (name()) {
                    case "type" ->
                        prototypeFor(find(Convert.toString(first), false)).typeObject();
                    case "from" -> from(first);
                    case "to" -> to(first, Calls.argument(arguments, 1));
                    case "extend" -> extend(arguments);
                    case "super" -> Adapter.superOf(bridge, first);
                    case "isType" -> first instanceof HostType;
                    default -> HostObject.behind(first) != null;
                };
            }
        };
    }

    private HostPrototype prototypeFor(Class<?> type) {
        return bridge.prototypeOf(bridge.policy.classOf(type).statics());
    }

    private Class<?> find(String name, boolean orData) {
        int end = name.length();
        while (name.startsWith("[]", end - 2) && name.length() - end < 2 * MAX_DIMENSIONS) {
            end -= 2;
        }
        Class<?> type = findElement(name.substring(0, end), orData);
        for (; end < name.length(); end += 2) {
            type = type.arrayType();
        }
        return type;
    }

    private Class<?> findElement(String name, boolean orData) {
        for (Class<?> free : PRIMITIVES) {
            if (free.getName().equals(name)) {
                return free;
            }
        }
        for (Class<?> free : DATA_TYPES) {
            if (orData && free.getName().equals(name)) {
                return free;
            }
        }
        Rules rules = bridge.policy.rules;

        // A nested class may be spelt with dots. Nothing is loaded unless it is allowed, so a script cannot probe.
        StringBuilder binaryName = new StringBuilder(name);
        for (int dot = name.length(), depth = 0; dot > 0 && depth < MAX_DIMENSIONS; depth++) {
            if (rules.allows(binaryName.toString())) {

                Class<?> type = load(binaryName.toString());
                if (type != null) {
                    return checked(type);
                }
            }
            dot = name.lastIndexOf('.', dot - 1);
            if (dot > 0) {
                binaryName.setCharAt(dot, '$');
            }
        }
        throw rules.allows(name)
                ? InteropMessages.NO_SUCH_CLASS.error(name)
                : InteropMessages.REFUSED.error(name, Rules.adviceToAllow(name));
    }

    private Class<?> checked(Class<?> type) {
        String seal = bridge.policy.rules.sealOf(type);
        if (seal != null) {
            throw InteropMessages.REFUSED.error(type.getName(), seal);
        }
        if (type.isArray() || !Modifier.isPublic(type.getModifiers())) {
            throw InteropMessages.REFUSED.error(type.getName(), "it is not a public class");
        }
        return type;
    }

    private static @Nullable Class<?> load(String name) {
        Class<?> type = load(name, Thread.currentThread().getContextClassLoader());
        return type != null ? type : load(name, JavaObject.class.getClassLoader());
    }

    private static @Nullable Class<?> load(String name, @Nullable ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | NoClassDefFoundError e) {
            return null;
        }
    }

    private Object from(Object value) {
        if (Convert.isNullish(value)) {
            return Null.VALUE;
        }
        Realm realm = bridge.realm;
        if (!(value instanceof JSObject object) || Properties.getMethod(object, Symbol.ITERATOR) == null) {
            throw InteropMessages.NOT_A_COLLECTION.error(HostObject.describe(value));
        }
        return ((JSObject) realm.original(Intrinsic.ARRAY, PropertyKey.of("from"))).call(Undefined.VALUE, value);
    }

    private Object to(Object value, Object target) {
        Class<?> type = target == Undefined.VALUE
                ? Object[].class
                : Strings.isString(target) ? find(target.toString(), true) : classOf(target);
        // Copies, because a view would only turn back into the script's own object.
        Class<?> concrete = type == List.class || type == Collection.class
                ? ArrayList.class
                : type == Map.class ? LinkedHashMap.class : type;
        return bridge.toScript(Converter.of(concrete).convert(bridge, value));
    }

    private static Class<?> classOf(Object value) {
        if (value instanceof HostType type) {
            return type.javaClass;
        }
        throw InteropMessages.NOT_A_TYPE.error(HostObject.describe(value));
    }

    private Object extend(Object[] arguments) {
        int count = arguments.length;
        JSObject implementation =
                count > 1 && arguments[count - 1] instanceof JSObject last && !(last instanceof HostType) ? last : null;
        Set<Class<?>> types = new LinkedHashSet<>();
        for (int i = 0; i < Math.max(1, implementation == null ? count : count - 1); i++) {
            types.add(classOf(Calls.argument(arguments, i)));
        }
        Adapter adapter = Adapter.of(bridge.policy, List.copyOf(types));
        return new HostType(prototypeFor(adapter.generated), adapter, implementation);
    }
}
