package dev.badak.interop;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Questions about Java classes. */
final class Types {
    private Types() {}

    /** The class, its superclasses, and then all their interfaces. */
    static Set<Class<?>> supertypes(Class<?> type) {
        List<Class<?>> found = new ArrayList<>();
        for (Class<?> link = type; link != null; link = link.getSuperclass()) {
            found.add(link);
        }
        Set<Class<?>> distinct = new LinkedHashSet<>(found);
        for (int i = 0; i < found.size(); i++) {
            for (Class<?> implemented : found.get(i).getInterfaces()) {
                if (distinct.add(implemented)) {
                    found.add(implemented);
                }
            }
        }
        return distinct;
    }

    static Class<?> elementOf(Class<?> type) {
        return type.isArray() ? elementOf(type.getComponentType()) : type;
    }

    static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    /** Whether the class is one of the JDK's. */
    static boolean isPlatform(Class<?> type) {
        String module = type.getModule().getName();
        return module != null && (module.startsWith("java.") || module.startsWith("jdk."));
    }

    static boolean isEngine(Class<?> type) {
        return type.getName().startsWith("dev.badak.")
                && type.getProtectionDomain() == Types.class.getProtectionDomain();
    }

    /** Whether the class only repeats the declarations of its supertypes. */
    static boolean isGenerated(Class<?> type) {
        return Proxy.isProxyClass(type) || type.getClassLoader() instanceof Adapter.Loader;
    }

    /** Whether any code can name the class. */
    static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers()) && type.getModule().isExported(type.getPackageName());
    }

    static boolean delegatesTo(@Nullable ClassLoader loader, @Nullable ClassLoader ancestor) {
        ClassLoader link = loader;
        while (link != null && link != ancestor) {
            link = link.getParent();
        }
        return link == ancestor;
    }

    /** The abstract methods, without those that every object has. */
    static List<Method> abstractMethods(Class<?> type) {
        List<Method> methods = new ArrayList<>();
        for (Method method : type.getMethods()) {
            if (Modifier.isAbstract(method.getModifiers()) && !isOfObject(method)) {
                methods.add(method);
            }
        }
        return methods;
    }

    static boolean isOfObject(Method method) {
        return switch (method.getName()) {
            case "toString", "hashCode" -> method.getParameterCount() == 0;
            case "equals" -> method.getParameterCount() == 1 && method.getParameterTypes()[0] == Object.class;
            default -> false;
        };
    }

    /** The method that a function stands for in an interface whose abstract methods all have one name. */
    static @Nullable Method functionalMethod(Class<?> type) {
        List<Method> methods = type.isInterface() ? abstractMethods(type) : List.of();
        for (Method method : methods) {
            if (!method.getName().equals(methods.get(0).getName())) {
                return null;
            }
        }
        return methods.isEmpty() ? null : methods.get(0);
    }

    /** The name and the parameter types, which is what overriding goes by. */
    static String signature(Method method) {
        StringBuilder text = new StringBuilder(method.getName());
        for (Class<?> parameter : method.getParameterTypes()) {
            text.append(' ').append(parameter.getName());
        }
        return text.toString();
    }
}
