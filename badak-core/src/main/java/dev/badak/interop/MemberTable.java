package dev.badak.interop;

import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The layout of a class's prototypes. It does not change once it is built. */
final class MemberTable {
    /** The hidden name of a lambda's method, or of a type's constructors. */
    static final Symbol BODY = Symbol.privateName("body");

    /** The hidden names under which a contested name's two meanings are found. A map's entries have none. */
    record Aliases(PropertyKey method, @Nullable PropertyKey property) {}

    Shape shape = Shape.root(Shape.NOT_EXTENSIBLE, 0);
    final Map<PropertyKey, Aliases> aliases = new HashMap<>();

    /** The properties that an instance lists as its own. */
    final Set<PropertyKey> listed = new LinkedHashSet<>();

    private final List<HostMember> members = new ArrayList<>();

    HostMember at(int index) {
        return members.get(index);
    }

    /** The first member of a name wins. */
    void add(PropertyKey key, HostMember member) {
        if (!key.isIndex() && shape.find(key) == null) {
            shape = shape.withLazy(key, member.isAccessor() ? Attributes.ACCESSOR : Attributes.NONE);
            members.add(member);
        }
    }

    /** A method that a map's entry may hide. */
    void addBesideEntries(PropertyKey key, HostMember method) {
        Aliases names = new Aliases(Symbol.privateName(key.toString()), null);
        if (method instanceof HostMember.Refused) {
            // Only a call sees it, so that `if (message.notify)` asks about the entry.
            add(names.method(), method);
        } else {
            add(key, method);
            add(names.method(), new HostMember.Alias(key));
        }
        aliases.put(key, names);
    }

    void addBoth(PropertyKey key, HostMember method, HostMember property) {
        Symbol read = Symbol.privateName(key.toString());
        Aliases names = new Aliases(Symbol.privateName(key.toString()), read);
        add(key, new HostMember.Both(key, names));
        add(names.method(), method);
        add(read, property);
        aliases.put(key, names);
    }
}
