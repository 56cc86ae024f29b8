package dev.badak.interop;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The sandbox. The host's own classes are open; those of the JDK are closed, apart from the ones that only hold data.
 * A refusal is given as the advice that would lift it.
 *
 * @param marker the annotation that members need, if any
 */
record Rules(Set<String> patterns, @Nullable Class<? extends Annotation> marker) {
    private static final String EVERYTHING = "*";

    private static final Set<String> OPEN_PACKAGES = names("""
            java.lang java.math java.nio java.nio.charset java.sql java.text java.time java.time.chrono java.time.format
            java.time.temporal java.time.zone java.util java.util.concurrent java.util.concurrent.atomic
            java.util.function java.util.regex java.util.stream org.w3c.dom""");

    private static final Set<String> OPEN_CLASSES = names("""
            java.io.BufferedReader java.io.BufferedWriter java.io.ByteArrayOutputStream java.io.Closeable
            java.io.Flushable java.io.InputStream java.io.OutputStream java.io.PrintStream java.io.PrintWriter
            java.io.Reader java.io.StringWriter java.io.Writer java.net.URI java.security.Principal
            javax.xml.namespace.QName""");

    /** These classes and packages, with all that is in them, lead out of any sandbox, so no wildcard opens them. */
    private static final Set<String> GUARDED = names("""
            java.io.ObjectInput java.io.ObjectInputStream java.io.ObjectOutput java.io.ObjectOutputStream java.lang.Class
            java.lang.ClassLoader java.lang.IO java.lang.Module java.lang.ModuleLayer java.lang.Package java.lang.Process
            java.lang.ProcessBuilder java.lang.ProcessHandle java.lang.Runtime java.lang.SecurityManager
            java.lang.StackTraceElement java.lang.StackWalker java.lang.System java.lang.Thread java.lang.ThreadGroup
            java.util.Formatter java.util.ResourceBundle java.util.ServiceLoader java.util.Timer
            java.lang.classfile java.lang.foreign java.lang.instrument java.lang.invoke java.lang.management
            java.lang.module java.lang.reflect""");

    /** One of these leads to any other file, address or service. */
    private static final Set<String> GATEWAYS = names("""
            java.io.File java.net.URL java.nio.file.FileSystem java.nio.file.Path javax.management.MBeanServerConnection
            javax.naming.Context javax.script.ScriptEngine javax.script.ScriptEngineFactory""");

    private static final Set<String> THREAD_METHODS = names("notify notifyAll parallel parallelStream wait");
    private static final Set<String> PROPERTY_READERS = names("Boolean.getBoolean Integer.getInteger Long.getLong");
    private static final Set<String> THROWABLE_METHODS = names("""
            addSuppressed fillInStackTrace getCause getStackTrace getSuppressed initCause printStackTrace
            setStackTrace""");

    private static Set<String> names(String text) {
        Set<String> names = new HashSet<>();
        for (StringTokenizer words = new StringTokenizer(text); words.hasMoreTokens(); ) {
            names.add(words.nextToken());
        }
        return names;
    }

    static String checkedPattern(String pattern) {
        int star = pattern.indexOf('*');
        if (star >= 0 && !pattern.equals(EVERYTHING)) {
            String wildcard = star > 1 ? pattern.substring(star - 1) : "";
            if (!wildcard.equals(".*") && !wildcard.equals(".**")) {
                throw new IllegalArgumentException(
                        "'" + pattern + "' is not a class name, 'package.*', 'package.**' or '*'");
            }
        }
        return pattern.replace('$', '.');
    }

    static String adviceToAllow(String className) {
        return "allow " + className + " with allowClasses or the system property " + HostPolicy.PROPERTY;
    }

    /** Whether the allow-list has the class with this binary name. */
    boolean allows(String name) {
        if (allowsByName(name)) {
            return true;
        }
        if (patterns.isEmpty() || isGuarded(name)) {
            return false;
        }
        for (String prefix = packageOf(name); !prefix.isEmpty(); prefix = packageOf(prefix)) {
            if (patterns.contains(prefix + ".**")) {
                return true;
            }
        }
        return patterns.contains(packageOf(name) + ".*");
    }

    private boolean allowsByName(String name) {
        return patterns.contains(EVERYTHING) || patterns.contains(name.replace('$', '.'));
    }

    private static boolean isGuarded(String name) {
        String prefix = name.replace('$', '.');
        while (!prefix.isEmpty() && !GUARDED.contains(prefix)) {
            prefix = packageOf(prefix);
        }
        return !prefix.isEmpty();
    }

    private static String packageOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    /** Why no member of a class can be used, whichever supertype declares it. Null if some can. */
    @Nullable
    String sealOf(Class<?> type) {
        if (allowsByName(type.getName())) {
            return null;
        }
        String seal = null;
        for (Class<?> supertype : Types.supertypes(type)) {
            String name = supertype.getName();
            if (leadsOut(name) && supertype != Proxy.class && Modifier.isPublic(supertype.getModifiers())) {
                if (allows(name)) {
                    return null;
                }
                seal = seal != null ? seal : adviceToAllow(name);
            }
        }
        return seal;
    }

    private static boolean leadsOut(String name) {
        return isGuarded(name) || GATEWAYS.contains(name);
    }

    /** Whether the members that this class declares can be used at all. */
    boolean isOpen(Class<?> type) {
        String name = type.getName();
        if (!Types.isPlatform(type)) {
            return !Types.isEngine(type);
        }
        return allows(name)
                || OPEN_CLASSES.contains(name)
                || (OPEN_PACKAGES.contains(packageOf(name)) && !isGuarded(name));
    }

    /** Why a member cannot be used, or null if it can. Its declarations come nearest first. */
    @Nullable
    String refusalOf(List<? extends Member> declarations) {
        boolean open = false;
        boolean marked = false;
        Class<?> named = declarations.get(0).getDeclaringClass();
        for (Member declaration : declarations) {
            Class<?> owner = declaration.getDeclaringClass();
            String hazard = declaration instanceof Method method && Types.isPlatform(owner) ? hazardOf(method) : null;
            if (hazard != null) {
                return hazard;
            }
            open |= isOpen(owner);
            marked |= isMarked((AnnotatedElement) declaration, owner);
            named = Types.isVisible(named) ? named : owner;
        }
        if (!open || (!marked && Types.isPlatform(named))) {
            return adviceToAllow(named.getName());
        }
        return marked || marker == null ? null : "annotate it with @" + marker.getName();
    }

    private boolean isMarked(AnnotatedElement member, Class<?> owner) {
        return marker == null
                || member.isAnnotationPresent(marker)
                || owner.getDeclaredAnnotation(marker) != null
                || (Types.isPlatform(owner) && allows(owner.getName()));
    }

    /** The methods by which an open class of the JDK leads to a closed one, or does its work. */
    private @Nullable String hazardOf(Method method) {
        Class<?> owner = method.getDeclaringClass();
        String name = method.getName();
        Class<?> needed = null;
        if (owner == Throwable.class && THROWABLE_METHODS.contains(name)) {
            needed = Throwable.class;
        } else if (THREAD_METHODS.contains(name) || isParallelBulkOperation(method)) {
            // A callback on another thread would wait for the realm that the caller holds.
            needed = Thread.class;
        } else if (Modifier.isStatic(method.getModifiers())
                && PROPERTY_READERS.contains(owner.getSimpleName() + "." + name)) {
            needed = System.class;
        }
        if (needed != null) {
            return allowsByName(needed.getName()) ? null : adviceToAllow(needed.getName());
        }
        String result = Types.elementOf(method.getReturnType()).getName();
        return leadsOut(result) && !allows(result) ? adviceToAllow(result) : null;
    }

    private static boolean isParallelBulkOperation(Method method) {
        return method.getDeclaringClass() == ConcurrentHashMap.class
                && method.getParameterCount() > 1
                && method.getParameterTypes()[0] == long.class;
    }
}
