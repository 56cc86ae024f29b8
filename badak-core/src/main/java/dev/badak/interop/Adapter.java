package dev.badak.interop;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A generated subclass whose methods a script's object may override, for {@code Java.extend}. */
final class Adapter {
    static final String SUPER_PREFIX = "super$";

    private static final int MAX_CACHED = 64;

    final Class<?> generated;

    /** The overridden methods, by the numbers that the generated code reports. */
    private final List<Method> methods;

    private final Overloads constructors;
    private final Map<String, Overloads> superMethods = new TreeMap<>();

    /** Holds one adapter, so that each can be unloaded by itself. */
    static final class Loader extends ClassLoader {
        @Nullable
        Adapter adapter;

        Loader(@Nullable ClassLoader parent) {
            super(parent);
        }

        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }
    }

    /** What an instance calls. Generated code names only the JDK's types, which every loader sees. */
    private record Handler(List<Method> methods, Implementation implementation)
            implements BiFunction<Integer, Object[], @Nullable Object> {
        /** Gives itself for "call the superclass". */
        @Override
        public @Nullable Object apply(Integer method, Object[] arguments) {
            Object result = implementation.answer(methods.get(method), arguments);
            return result == implementation ? this : result;
        }
    }

    private Adapter(HostPolicy policy, List<Class<?>> types, Loader loader) {
        Class<?> base = baseOf(types);
        methods = overridable(policy.rules, base, types);
        List<Constructor<?>> inherited = new ArrayList<>();
        for (Constructor<?> constructor : base.getDeclaredConstructors()) {
            if (isInheritable(constructor)
                    && (base == Object.class || policy.rules.refusalOf(List.of(constructor)) == null)) {
                inherited.add(constructor);
            }
        }
        if (inherited.isEmpty()) {
            throw InteropMessages.NOT_INSTANTIABLE.error(base.getName());
        }
        generated = loader.define(AdapterWriter.write(base, types, inherited, methods));
        HostClass instances = policy.classOf(generated);
        List<Candidate> candidates = new ArrayList<>();
        for (Constructor<?> constructor : generated.getConstructors()) {
            candidates.add(Objects.requireNonNull(Candidate.ofConstructor(constructor)));
        }
        constructors = new Overloads(instances, "new", candidates);
        findSuperMethods(instances);
    }

    static Adapter of(HostPolicy policy, List<Class<?>> types) {
        Class<?> innermost = types.get(0);
        for (Class<?> type : types) {
            innermost = Types.delegatesTo(innermost.getClassLoader(), type.getClassLoader()) ? innermost : type;
        }
        Map<List<Class<?>>, Adapter> cache = policy.classOf(innermost).adapters;
        Adapter adapter = cache.get(types);
        if (adapter == null) {
            Loader loader = new Loader(innermost.getClassLoader());
            try {
                adapter = new Adapter(policy, types, loader);
            } catch (LinkageError e) {
                throw InteropMessages.NOT_EXTENSIBLE.error(types.get(0).getName(), String.valueOf(e.getMessage()));
            }
            loader.adapter = adapter;
            if (cache.size() < MAX_CACHED) {
                cache.put(types, adapter);
            }
        }
        return adapter;
    }

    private static Class<?> baseOf(List<Class<?>> types) {
        Class<?> base = Object.class;
        for (Class<?> type : types) {
            if (Modifier.isFinal(type.getModifiers()) || type.isSealed() || Types.isGenerated(type)) {
                throw InteropMessages.NOT_EXTENSIBLE.error(type.getTypeName(), "it is final");
            }
            if (!type.isInterface() && base != Object.class) {
                throw InteropMessages.NOT_EXTENSIBLE.error(type.getName(), "only one of the types can be a class");
            }
            base = type.isInterface() ? base : type;
        }
        return base;
    }

    private static boolean isInheritable(Member member) {
        return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    /** The abstract methods, and the others that the policy would let a script call. */
    private static List<Method> overridable(Rules rules, Class<?> base, List<Class<?>> types) {
        Set<Class<?>> owners = Types.supertypes(base);
        for (Class<?> type : types) {
            owners.addAll(Types.supertypes(type));
        }
        Map<String, List<Method>> declarations = new TreeMap<>();
        for (Class<?> owner : owners) {
            for (Method method : owner.getDeclaredMethods()) {
                if (isInheritable(method) && !Modifier.isStatic(method.getModifiers())) {
                    String key = method.getName() + org.objectweb.asm.Type.getMethodDescriptor(method);
                    declarations
                            .computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(method);
                }
            }
        }
        List<Method> methods = new ArrayList<>();
        for (List<Method> declared : declarations.values()) {
            Method method = nearest(declared);
            // A finalizer would enter the realm from the JVM's own thread.
            boolean fixed = Modifier.isFinal(method.getModifiers())
                    || method.getName().equals("finalize")
                    || (method.getDeclaringClass() == Object.class && !Types.isOfObject(method));
            boolean wanted = Modifier.isAbstract(method.getModifiers()) || rules.refusalOf(declared) == null;
            if (!fixed && wanted && !method.isBridge()) {
                methods.add(method);
            }
        }
        return methods;
    }

    /** Classes come first, but interfaces are in no order of inheritance. */
    private static Method nearest(List<Method> declared) {
        Method nearest = declared.get(0);
        for (Method method : declared) {
            Class<?> owner = nearest.getDeclaringClass();
            nearest = owner.isInterface() && owner.isAssignableFrom(method.getDeclaringClass()) ? method : nearest;
        }
        return nearest;
    }

    private void findSuperMethods(HostClass instances) {
        Map<String, List<Candidate>> byName = new TreeMap<>();
        for (Method method : generated.getDeclaredMethods()) {
            if (method.getName().startsWith(SUPER_PREFIX)) {
                byName.computeIfAbsent(method.getName().substring(SUPER_PREFIX.length()), unused -> new ArrayList<>())
                        .add(Objects.requireNonNull(Candidate.ofMethod(List.of(method))));
            }
        }
        byName.forEach((name, candidates) -> superMethods.put(name, new Overloads(instances, name, candidates)));
    }

    /** Unless the type has an implementation, the last argument is that. */
    Object instantiate(Bridge bridge, Object[] arguments, @Nullable JSObject shared) {
        int count = shared != null ? arguments.length : Math.max(0, arguments.length - 1);
        JSObject object = shared != null ? shared : Properties.requireObject(Calls.argument(arguments, count));
        Object[] passed = Arrays.copyOf(arguments, count + 1);
        Implementation implementation = new Implementation(bridge, object, Converter.ANY, object.isCallable());
        passed[count] = bridge.toScript(new Handler(methods, implementation));
        return constructors.callReflectively(bridge, Undefined.VALUE, passed);
    }

    /** {@code Java.super}: an object with the methods of an instance as they were before the script overrode them. */
    static JSObject superOf(Bridge bridge, Object instance) {
        HostObject host = HostObject.behind(instance);
        if (host == null || !(host.target.getClass().getClassLoader() instanceof Loader loader)) {
            throw InteropMessages.NOT_AN_ADAPTER.error(HostObject.describe(instance));
        }
        JSObject methods = bridge.realm.newObject();
        Objects.requireNonNull(loader.adapter).superMethods.forEach((name, overloads) -> {
            JSObject bound = new HostFunction(bridge, name) {
                @Override
                public Object apply(Object self, Object[] arguments) {
                    return overloads.callReflectively(bridge, instance, arguments);
                }
            };
            methods.defineDirectly(PropertyKey.of(name), bound, Attributes.HIDDEN);
        });
        return methods;
    }
}
