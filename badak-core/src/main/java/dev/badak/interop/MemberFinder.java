package dev.badak.interop;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Works out the members of a {@link HostClass} by reflection, and asks the {@link Rules} about each. */
final class MemberFinder {
    /** The names that lists share with arrays, where the array's method does all that the list's does. */
    private static final Set<String> ARRAY_METHODS = Set.of("forEach", "indexOf", "lastIndexOf", "sort");

    private final HostClass host;
    private final Class<?> type;
    private final boolean wantsStatic;
    private final MemberTable table = new MemberTable();

    private final Map<String, Group> methods = new TreeMap<>();
    private final Map<String, Group> getters = new LinkedHashMap<>();
    private final Map<String, Group> setters = new LinkedHashMap<>();

    /** The members of one name. */
    private final class Group {
        final List<Candidate> usable = new ArrayList<>(1);
        final String name;

        @Nullable
        String refusal;

        Group(String name) {
            this.name = name;
        }

        void add(@Nullable Candidate candidate, @Nullable String advice) {
            if (advice != null) {
                refusal = advice;
            } else if (candidate != null) {
                usable.add(candidate);
            }
        }

        @Nullable
        HostMember toMember() {
            if (!usable.isEmpty()) {
                return new Overloads(host, name, usable);
            }
            return refusal == null ? null : new HostMember.Refused(host.name() + "." + name, refusal);
        }
    }

    MemberFinder(HostClass host) {
        this.host = host;
        this.type = host.javaClass;
        this.wantsStatic = host.role == HostClass.Role.TYPE;
    }

    MemberTable build() {
        if (host.role != HostClass.Role.FUTURE) {
            Map<String, List<Method>> declarations = declarations(type, wantsStatic);
            findComponents(declarations);
            findFields();
            for (List<Method> declared : declarations.values()) {
                addMethod(declared);
            }
            fillTable();
            addProtocols();
        }
        return table;
    }

    /** For each signature, in a fixed order, the public methods that declare it, nearest first. */
    static Map<String, List<Method>> declarations(Class<?> type, boolean wantsStatic) {
        Map<String, List<Method>> found = new TreeMap<>();
        Set<String> erased = new HashSet<>();
        for (Class<?> owner : Types.supertypes(type)) {
            boolean skipped = Types.isGenerated(owner) || (wantsStatic && owner.isInterface() && owner != type);
            Method[] all = skipped ? new Method[0] : owner.getMethods();
            for (Method method : all) {
                if (method.getDeclaringClass() == owner && Modifier.isStatic(method.getModifiers()) == wantsStatic) {
                    String signature = Types.signature(method);
                    found.putIfAbsent(signature, new ArrayList<>(2));
                    Objects.requireNonNull(found.get(signature)).add(method);
                    if (method.isBridge() && !Types.isPlatform(owner) && bridgesToNarrower(method, all)) {
                        erased.add(signature);
                    }
                }
            }
        }
        found.keySet().removeAll(erased);
        return found;
    }

    /** Whether the method is only the erased form of another, such as accept(Object) beside accept(Order). */
    private static boolean bridgesToNarrower(Method bridge, Method[] all) {
        boolean narrower = false;
        for (Method other : all) {
            if (!other.isBridge()
                    && other.getDeclaringClass() == bridge.getDeclaringClass()
                    && other.getName().equals(bridge.getName())
                    && Candidate.accepts(bridge.getParameterTypes(), other.getParameterTypes())) {
                if (Arrays.equals(bridge.getParameterTypes(), other.getParameterTypes())) {
                    return false;
                }
                narrower = true;
            }
        }
        return narrower;
    }

    private @Nullable String refusalOf(List<? extends Member> declarations) {
        boolean describes = declarations.get(0) instanceof Method method
                && method.getName().equals("toString")
                && method.getParameterCount() == 0;
        return host.seal != null && !describes ? host.seal : host.rules.refusalOf(declarations);
    }

    private Group group(Map<String, Group> groups, String name) {
        Group group = groups.get(name);
        if (group == null) {
            group = new Group(name);
            groups.put(name, group);
        }
        return group;
    }

    private void findComponents(Map<String, List<Method>> declarations) {
        for (RecordComponent component : type.isRecord() ? type.getRecordComponents() : new RecordComponent[0]) {
            List<Method> accessor = wantsStatic ? null : declarations.get(component.getName());
            if (accessor != null) {
                group(getters, component.getName()).add(Candidate.ofMethod(accessor), refusalOf(accessor));
            }
        }
    }

    private void findFields() {
        for (java.lang.reflect.Field field : type.getFields()) {
            String name = field.getName();
            if (Modifier.isStatic(field.getModifiers()) == wantsStatic
                    && !getters.containsKey(name)
                    && field.trySetAccessible()) {
                String refusal = refusalOf(List.of(field));
                group(getters, name).add(Candidate.ofField(field, false), refusal);
                if (!Modifier.isFinal(field.getModifiers())) {
                    group(setters, name).add(Candidate.ofField(field, true), refusal);
                }
            }
        }
    }

    private void addMethod(List<Method> declared) {
        Method method = declared.get(0);
        String name = method.getName();
        Method eldest = declared.get(declared.size() - 1);
        boolean isContainer = host.role == HostClass.Role.MAP || host.role.parent == Intrinsic.ARRAY_PROTOTYPE;
        if ((host.role == HostClass.Role.LIST && ARRAY_METHODS.contains(name))
                || (host.role == HostClass.Role.ARRAY && name.equals("toString"))
                || Types.isEngine(eldest.getDeclaringClass())) {
            return;
        }
        String refusal = refusalOf(declared);
        Candidate candidate = refusal == null ? Candidate.ofMethod(declared) : null;
        // The language calls these unasked, so a refusal would be out of place.
        if (refusal == null || !(name.equals("toString") || name.equals("valueOf"))) {
            group(methods, name).add(candidate, refusal);
        }
        boolean implicit = Types.isPlatform(eldest.getDeclaringClass())
                && (isContainer || (refusal != null && host.role == HostClass.Role.EXCEPTION));
        if (host.role != HostClass.Role.MAP && !implicit) {
            addAccessor(method, candidate, refusal);
        }
    }

    private void addAccessor(Method method, @Nullable Candidate candidate, @Nullable String refusal) {
        String name = method.getName();
        Class<?> result = method.getReturnType();
        int count = method.getParameterCount();
        int prefix = name.startsWith("is") && Types.boxed(result) == Boolean.class ? 2 : 3;
        boolean gets = count == 0 && result != void.class && (prefix == 2 || name.startsWith("get"));
        boolean sets = count == 1 && name.startsWith("set");
        if ((gets || sets) && name.length() > prefix && !Character.isLowerCase(name.charAt(prefix))) {
            Group group = group(gets ? getters : setters, propertyName(name.substring(prefix)));
            // A field or a component of the same name comes first.
            if (group.usable.isEmpty() || (sets && !group.usable.get(0).isField())) {
                group.add(candidate, refusal);
            }
        }
    }

    /** As JavaBeans has it: getName gives name, and getURL gives URL. */
    private static String propertyName(String suffix) {
        return suffix.length() > 1 && Character.isUpperCase(suffix.charAt(1))
                ? suffix
                : Character.toLowerCase(suffix.charAt(0)) + suffix.substring(1);
    }

    private void fillTable() {
        Set<String> names = new LinkedHashSet<>(getters.keySet());
        names.addAll(setters.keySet());
        names.addAll(methods.keySet());
        for (String name : names) {
            PropertyKey key = PropertyKey.of(name);
            HostMember method = memberOf(methods, name);
            HostMember getter = memberOf(getters, name);
            HostMember setter = memberOf(setters, name);
            HostMember property = getter == null && setter == null ? null : new HostMember.Property(getter, setter);
            if (host.role == HostClass.Role.MAP) {
                if (method != null) {
                    table.addBesideEntries(key, method);
                }
            } else if (method != null && property != null) {
                table.addBoth(key, method, property);
            } else if (method != null || property != null) {
                table.add(key, method != null ? method : Objects.requireNonNull(property));
            }
            if (getter instanceof Overloads && host.role == HostClass.Role.OBJECT && !key.isIndex()) {
                table.listed.add(key);
            }
        }
    }

    private static @Nullable HostMember memberOf(Map<String, Group> groups, String name) {
        Group group = groups.get(name);
        return group == null ? null : group.toMember();
    }

    private void addProtocols() {
        switch (host.role) {
            case TYPE -> addTypeMembers();
            case LAMBDA -> {
                Method body = Objects.requireNonNull(HostClass.lambdaBody(type));
                Group group = new Group(body.getName());
                group.add(Candidate.ofMethod(List.of(body)), null);
                addBody(isUsable(body.getName()) ? group(methods, body.getName()) : group);
            }
            case EXCEPTION -> table.add(Keys.NAME, new HostMember.Text(host.name()));
            case MAP -> add(Protocol.ITERATOR);
            case OBJECT -> addObjectProtocols();
            default -> {}
        }
    }

    private void addTypeMembers() {
        Group constructors = new Group("new");
        for (Constructor<?> constructor : type.getConstructors()) {
            constructors.add(Candidate.ofConstructor(constructor), refusalOf(List.of(constructor)));
        }
        addBody(constructors);
        add(Protocol.HAS_INSTANCE);
        add(Protocol.CLASS);
        table.add(Keys.NAME, new HostMember.Text(host.name()));
    }

    private void addBody(Group group) {
        HostMember body = group.toMember();
        if (body != null) {
            table.add(MemberTable.BODY, body);
        }
    }

    private void addObjectProtocols() {
        table.add(Symbol.TO_STRING_TAG, new HostMember.Text(type.getSimpleName()));
        if (host.seal != null) {
            return;
        }
        boolean isData = Collection.class.isAssignableFrom(type);
        if (isData
                || (Iterable.class.isAssignableFrom(type) && isUsable("iterator"))
                || (Iterator.class.isAssignableFrom(type) && isUsable("next"))) {
            add(Protocol.ITERATOR);
        }
        if (Number.class.isAssignableFrom(type) && isUsable("doubleValue")) {
            add(Protocol.VALUE_OF);
        }
        boolean isValue = Types.isPlatform(type) && !Types.isGenerated(type) && !Map.Entry.class.isAssignableFrom(type);
        if (isData || Enum.class.isAssignableFrom(type) || (isValue && isUsable("toString"))) {
            add(Protocol.TO_JSON);
        }
    }

    private boolean isUsable(String method) {
        Group group = methods.get(method);
        return group != null && !group.usable.isEmpty();
    }

    private void add(Protocol protocol) {
        table.add(protocol.key, protocol);
    }
}
