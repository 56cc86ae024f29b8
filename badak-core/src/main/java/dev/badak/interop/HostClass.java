package dev.badak.interop;

import dev.badak.runtime.Messages;
import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.PropertyKey;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What scripts see of the instances of one Java class, or of its static side, under one policy. */
final class HostClass {
    /** What an object acts as. */
    enum Role {
        OBJECT(Intrinsic.OBJECT_PROTOTYPE),
        LIST(Intrinsic.ARRAY_PROTOTYPE),
        ARRAY(Intrinsic.ARRAY_PROTOTYPE),
        MAP(Intrinsic.OBJECT_PROTOTYPE),
        LAMBDA(Intrinsic.FUNCTION_PROTOTYPE),
        EXCEPTION(Intrinsic.ERROR_PROTOTYPE),
        FUTURE(Intrinsic.OBJECT_PROTOTYPE),
        TYPE(Intrinsic.FUNCTION_PROTOTYPE);

        final Intrinsic parent;

        Role(Intrinsic parent) {
            this.parent = parent;
        }
    }

    final Class<?> javaClass;
    final Rules rules;
    final Role role;

    /** Of the wrappers. Feedback keeps it, so it must not lead to the class. */
    final Shape shape;

    /** Why no member can be used, if that is so. */
    final @Nullable String seal;

    /** Why the contents of a list, array or map cannot be changed, if that is so. */
    final @Nullable String writeRefusal;

    /** For a store to an element. */
    final Converter element;

    final MemberTable members;

    /** The generated subclasses that need this class's loader, by their supertypes. */
    final Map<List<Class<?>>, Adapter> adapters = new ConcurrentHashMap<>(0);

    private @Nullable HostClass statics;

    @SuppressWarnings("NullAway") // The table is built last, from the fields above it.
    private HostClass(Class<?> javaClass, Rules rules, boolean isStatic) {
        this.javaClass = javaClass;
        this.rules = rules;
        this.seal = rules.sealOf(javaClass);
        this.role = isStatic ? Role.TYPE : roleOf(javaClass, rules, seal != null);
        this.shape = shapeFor(role);
        this.element = javaClass.isArray() ? Converter.of(javaClass.getComponentType()) : Converter.ANY;
        String container = role == Role.MAP ? "java.util.Map" : "java.util.List";
        this.writeRefusal = rules.marker() == null || rules.allows(container) ? null : Rules.adviceToAllow(container);
        this.members = new MemberFinder(this).build();
    }

    static HostClass ofInstances(Class<?> javaClass, Rules rules) {
        return new HostClass(javaClass, rules, false);
    }

    synchronized HostClass statics() {
        if (statics == null) {
            statics = new HostClass(javaClass, rules, true);
        }
        return statics;
    }

    private static Role roleOf(Class<?> type, Rules rules, boolean isSealed) {
        if (Throwable.class.isAssignableFrom(type)) {
            return Role.EXCEPTION;
        }
        if (isSealed) {
            return Role.OBJECT;
        }
        if (type.isArray()) {
            return Role.ARRAY;
        }
        if (List.class.isAssignableFrom(type)) {
            return Role.LIST;
        }
        if (Map.class.isAssignableFrom(type)) {
            return Role.MAP;
        }
        if (CompletionStage.class.isAssignableFrom(type)) {
            return Role.FUTURE;
        }
        Method body = lambdaBody(type);
        return body != null && rules.isOpen(body.getDeclaringClass()) ? Role.LAMBDA : Role.OBJECT;
    }

    /** The method of a class that is nothing but a function. A date is a TemporalAdjuster, and still no function. */
    static @Nullable Method lambdaBody(Class<?> type) {
        List<Class<?>> interfaces = new ArrayList<>(Arrays.asList(type.getInterfaces()));
        interfaces.remove(Serializable.class);
        if (interfaces.size() != 1 || (type.getSuperclass() != Object.class && !Proxy.isProxyClass(type))) {
            return null;
        }
        Class<?> only = interfaces.get(0);
        return type.isSynthetic() || only.isAnnotationPresent(FunctionalInterface.class)
                ? Types.functionalMethod(only)
                : null;
    }

    /** Every wrapper intercepts indices, which tells the runtime that its shape does not list its keys. */
    private static Shape shapeFor(Role role) {
        int intercepted = switch (role) {
            case MAP -> PropertyKey.PUBLIC;
            case LIST, ARRAY -> PropertyKey.NUMERIC | PropertyKey.LENGTH;
            default -> PropertyKey.NUMERIC;
        };
        boolean callable = role == Role.LAMBDA || role == Role.TYPE;
        return Shape.root(Shape.NOT_EXTENSIBLE | (callable ? Shape.CALLABLE : 0), intercepted);
    }

    String name() {
        return javaClass.getTypeName();
    }

    /**
     * The Java object behind the receiver of one of this class's members. No other class will do, or a method borrowed
     * from an open class could be used on a closed one with the same interface.
     */
    Object targetOf(Object receiver, String member) {
        HostObject host = HostObject.behind(receiver);
        if (host == null || host.type != this) {
            throw Messages.INCOMPATIBLE_RECEIVER.error(name() + "." + member, HostObject.describe(receiver));
        }
        return host.target;
    }
}
