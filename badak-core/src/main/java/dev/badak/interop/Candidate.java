package dev.badak.interop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One thing that a call can come to: a method, a constructor, or the reading or writing of a field. */
final class Candidate {
    final Class<?>[] parameters;
    final Class<?> result;
    final boolean hasReceiver;
    final boolean isVariadic;

    /** The declaration that Java's access rules let the engine call. */
    private final Member member;

    /** The nearest declaration, which knows most about the generic types. */
    private final Member described;

    private volatile Converter @Nullable [] converters;

    private Candidate(Member member, Member described, Class<?>[] parameters, Class<?> result) {
        this.member = member;
        this.described = described;
        this.parameters = parameters;
        this.result = result;
        this.hasReceiver = !Modifier.isStatic(member.getModifiers()) && !(member instanceof Constructor);
        this.isVariadic = described instanceof Executable executable && executable.isVarArgs();
    }

    /** Null if none of the declarations can be called. One in a class that is not public needs an open package. */
    static @Nullable Candidate ofMethod(List<Method> declarations) {
        Method described = declarations.get(0);
        for (Method method : declarations) {
            described = described.isBridge() ? method : described;
        }
        for (Method method : declarations) {
            if (method.trySetAccessible()) {
                return new Candidate(method, described, method.getParameterTypes(), described.getReturnType());
            }
        }
        return null;
    }

    static @Nullable Candidate ofConstructor(Constructor<?> constructor) {
        return constructor.trySetAccessible()
                ? new Candidate(constructor, constructor, constructor.getParameterTypes(), Object.class)
                : null;
    }

    static Candidate ofField(java.lang.reflect.Field field, boolean writes) {
        return writes
                ? new Candidate(field, field, new Class<?>[] {field.getType()}, void.class)
                : new Candidate(field, field, new Class<?>[0], field.getType());
    }

    /** Whether parameters of the first types take all that those of the second do. */
    static boolean accepts(Class<?>[] wider, Class<?>[] narrower) {
        boolean accepts = wider.length == narrower.length;
        for (int i = 0; accepts && i < wider.length; i++) {
            accepts = wider[i].isAssignableFrom(narrower[i]);
        }
        return accepts;
    }

    boolean isField() {
        return member instanceof java.lang.reflect.Field;
    }

    Converter converter(int parameter) {
        Converter[] known = converters;
        if (known == null) {
            Type[] types = described instanceof Executable executable
                    ? executable.getGenericParameterTypes()
                    : new Type[] {((java.lang.reflect.Field) described).getGenericType()};
            known = new Converter[parameters.length];
            for (int i = 0; i < known.length; i++) {
                // The generic signature of an inner class's constructor leaves out the outer instance.
                known[i] = Converter.of(types.length == known.length ? types[i] : parameters[i]);
            }
            converters = known;
        }
        return known[parameter];
    }

    @Nullable
    Object invoke(@Nullable Object receiver, @Nullable Object[] arguments) throws ReflectiveOperationException {
        if (member instanceof Method method) {
            return method.invoke(receiver, arguments);
        }
        if (member instanceof Constructor<?> constructor) {
            return constructor.newInstance(arguments);
        }
        java.lang.reflect.Field field = (java.lang.reflect.Field) member;
        if (arguments.length == 0) {
            return field.get(receiver);
        }
        field.set(receiver, arguments[0]);
        return null;
    }

    MethodHandle handle() throws IllegalAccessException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        if (member instanceof Method method) {
            return lookup.unreflect(method).asFixedArity();
        }
        if (member instanceof Constructor<?> constructor) {
            return lookup.unreflectConstructor(constructor).asFixedArity();
        }
        java.lang.reflect.Field field = (java.lang.reflect.Field) member;
        return parameters.length == 0 ? lookup.unreflectGetter(field) : lookup.unreflectSetter(field);
    }

    /** The parameter list. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < parameters.length; i++) {
            boolean spread = isVariadic && i == parameters.length - 1;
            text.add(spread ? parameters[i].getComponentType().getSimpleName() + "..." : parameters[i].getSimpleName());
        }
        return text.toString();
    }
}
