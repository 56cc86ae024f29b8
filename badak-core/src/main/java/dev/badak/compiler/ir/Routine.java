package dev.badak.compiler.ir;

import dev.badak.runtime.builtin.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A public Java method that compiled code calls, with what the call may do. A virtual one takes its receiver first. */
public final class Routine {
    private static final ClassValue<java.lang.reflect.Method[]> METHODS = new ClassValue<>() {
        @Override
        protected java.lang.reflect.Method[] computeValue(Class<?> owner) {
            return owner.getDeclaredMethods();
        }
    };

    public final java.lang.reflect.Method method;
    public final String descriptor;
    public final Effect effect;

    /** The {@link Slot}s and {@link ArrayKind}s that it reads, or if its effect is to write, writes. */
    public final List<Object> memory;

    public final List<Class<?>> parameters;

    /** The types of its result, as in {@link Node#types}. */
    public final int types;

    private Routine(java.lang.reflect.Method method, Effect effect, List<Object> memory, int types) {
        this.method = method;
        this.descriptor = org.objectweb.asm.Type.getMethodDescriptor(method);
        this.effect = effect;
        this.memory = memory;
        this.types = types;
        this.parameters = new ArrayList<>(Arrays.asList(method.getParameterTypes()));
        if (!isStatic()) {
            parameters.add(0, method.getDeclaringClass());
        }
    }

    /** The types of the leading parameters choose among overloads, and one with no more than those wins. */
    public static Routine of(Effect effect, Class<?> owner, String name, Class<?>... leading) {
        java.lang.reflect.Method found = null;
        for (java.lang.reflect.Method method : METHODS.get(owner)) {
            if (method.getName().equals(name)
                    && Modifier.isPublic(method.getModifiers())
                    && method.getParameterCount() >= leading.length
                    && Arrays.equals(leading, Arrays.copyOf(method.getParameterTypes(), leading.length))
                    && (found == null || method.getParameterCount() < found.getParameterCount())) {
                found = method;
            }
        }
        Objects.requireNonNull(found, name);
        return new Routine(found, effect, List.of(), Node.typesOf(found.getReturnType()));
    }

    public static Routine pure(Class<?> owner, String name, Class<?>... leading) {
        return of(Effect.PURE, owner, name, leading);
    }

    public static Routine check(Class<?> owner, String name, Class<?>... leading) {
        return of(Effect.CHECK, owner, name, leading);
    }

    public static Routine call(Class<?> owner, String name, Class<?>... leading) {
        return of(Effect.CALL, owner, name, leading);
    }

    /** The body of a built-in. */
    public static Routine of(Effect effect, Member member) {
        try {
            Class<?> owner = Class.forName(member.owner().replace('/', '.'));
            for (java.lang.reflect.Method method : METHODS.get(owner)) {
                if (method.getName().equals(member.method())
                        && org.objectweb.asm.Type.getMethodDescriptor(method).equals(member.descriptor())) {
                    return new Routine(method, effect, List.of(), Node.typesOf(method.getReturnType()));
                }
            }
            throw new IllegalStateException("no body for " + member.name());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    public Routine touching(List<?> locations) {
        return new Routine(method, effect, List.copyOf(locations), types);
    }

    public Routine giving(int resultTypes) {
        return new Routine(method, effect, memory, resultTypes);
    }

    public boolean isStatic() {
        return Modifier.isStatic(method.getModifiers());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Routine routine && method.equals(routine.method);
    }

    @Override
    public int hashCode() {
        return method.hashCode();
    }

    @Override
    public String toString() {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }
}
