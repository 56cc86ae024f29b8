package dev.badak.interop;

import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/** What scripts may reach of Java. It is immutable, and keeps what it has learnt about classes, so share it. */
public final class HostPolicy {
    /** The system property in which hosts that cannot call the API list the allowed classes. */
    public static final String PROPERTY = "badak.allow";

    /** The public members of the objects that a script is handed, and no classes. */
    public static final HostPolicy DEFAULT = new HostPolicy(new Rules(Set.of(), null));

    final Rules rules;

    /** Classes that outlive the engine's own. An entry stored in one of them would pin the engine's loader. */
    private final Map<Class<?>, HostClass> permanent = new ConcurrentHashMap<>();

    private final ClassValue<HostClass> unloadable = new ClassValue<>() {
        @Override
        protected HostClass computeValue(Class<?> type) {
            return HostClass.ofInstances(type, rules);
        }
    };

    private HostPolicy(Rules rules) {
        this.rules = rules;
    }

    /**
     * Also opens classes: {@code a.B} one, {@code a.*} a package, {@code a.**} its subpackages too, and {@code *} all.
     * Each argument may be a list, separated by commas.
     */
    public HostPolicy allowing(String... patterns) {
        Set<String> all = new HashSet<>(rules.patterns());
        for (String list : patterns) {
            for (StringTokenizer names = new StringTokenizer(list, ", \t\r\n"); names.hasMoreTokens(); ) {
                all.add(Rules.checkedPattern(names.nextToken()));
            }
        }
        return all.equals(rules.patterns()) ? this : new HostPolicy(new Rules(Set.copyOf(all), rules.marker()));
    }

    /** Exposes only the members that have this annotation, or whose class has. */
    public HostPolicy onlyAnnotated(Class<? extends Annotation> marker) {
        return new HostPolicy(new Rules(rules.patterns(), marker));
    }

    HostClass classOf(Class<?> type) {
        if (!outlivesEngine(type)) {
            return unloadable.get(type);
        }
        HostClass known = permanent.get(type);
        if (known == null) {
            permanent.putIfAbsent(type, HostClass.ofInstances(type, rules));
            known = Objects.requireNonNull(permanent.get(type));
        }
        return known;
    }

    private static boolean outlivesEngine(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        ClassLoader own = HostPolicy.class.getClassLoader();
        return loader == null || (loader != own && Types.delegatesTo(own, loader));
    }
}
