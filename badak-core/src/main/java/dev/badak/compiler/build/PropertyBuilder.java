package dev.badak.compiler.build;

import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.TypeName;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.Lookups;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Access;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Accessor;
import dev.badak.runtime.DoubleCell;
import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Named loads and stores: one arm for each entry of the inline cache. */
@SuppressWarnings("NullAway") // An entry's kind says which of its fields are set.
final class PropertyBuilder {
    private static final String WRONG_SHAPE = "another shape";

    private static final Routine GET = Routine.call(Lookups.class, "get");
    private static final Routine FIND = Routine.of(Effect.LOOKUP, Lookups.class, "find");
    private static final Routine FIND_KEYED = Routine.of(Effect.LOOKUP, Lookups.class, "findKeyed");
    private static final Routine SET = Routine.call(Lookups.class, "set");
    private static final Routine GET_KEYED = Routine.call(Properties.class, "getKeyed");
    private static final Routine SET_KEYED = Routine.call(Properties.class, "setKeyed");
    private static final Routine GET_SUPER = Routine.call(Properties.class, "getSuper");
    private static final Routine GET_PRIVATE = Routine.call(Properties.class, "getPrivate");
    private static final Routine SET_PRIVATE = Routine.call(Properties.class, "setPrivate");
    private static final Routine DEFINE_PRIVATE = Routine.call(Properties.class, "definePrivate");
    private static final Routine DEFINE = Routine.call(Properties.class, "defineNamed");
    private static final Routine READ_LAZY = Routine.of(Effect.LOOKUP, Lookups.class, "materialized");
    private static final Routine PROTOTYPE_OR_NULL =
            Routine.pure(Properties.class, "prototypeOrNull").touching(List.of(Slot.PROTOTYPE));
    private static final Routine STRING_LENGTH = Routine.pure(Strings.class, "length");
    private static final Routine FLAT_LENGTH = Routine.pure(String.class, "length");
    private static final Routine MIGRATE = Routine.of(Effect.RELAYOUT, Values.class, "migrate");
    private static final Routine WITH_ROOM = Routine.of(Effect.FRESH, Values.class, "withRoom");

    private final GraphBuilder builder;
    private final Assembler asm;

    /** One access, with all that its generic form needs. A load has no value. */
    private record Site(
            Opcode opcode,
            Node base,
            Node key,
            Node receiver,
            @Nullable Node value) {
        Access.Use use() {
            return switch (opcode) {
                case GET_NAMED, GET_KEYED, GET_SUPER -> Access.Use.LOAD;
                case SET_NAMED, SET_KEYED -> Access.Use.STORE;
                case GET_PRIVATE -> Access.Use.OWN_LOAD;
                case SET_PRIVATE -> Access.Use.OWN_STORE;
                default -> Access.Use.DEFINE;
            };
        }
    }

    PropertyBuilder(GraphBuilder builder) {
        this.builder = builder;
        this.asm = builder.assembler;
    }

    Node loadNamed(Node base, PropertyKey key) {
        Site site = new Site(Opcode.GET_NAMED, base, asm.reference(key), base, null);
        int primitives = asm.function.isDistrusted() ? 0 : Seen.left(asm.function.seen()) & base.types;
        if ((base.isOnly(Seen.STRING) && !asm.function.isDistrusted())
                || (primitives == Seen.STRING && cache() == Access.NONE)) {
            return fromString(site, key);
        }
        if (primitives == Seen.STRING && !base.isConstant()) {
            Join join = new Join(asm);
            Path other = asm.fork(asm.add(Operation.HAS_TYPE, TypeName.STRING, base));
            join.add(fromString(site, key));
            asm.resume(other);
            join.add(access(site, key));
            return join.finish();
        }
        return primitives != 0 ? generic(site) : access(site, key);
    }

    private Node fromString(Site site, PropertyKey key) {
        boolean flat = (asm.function.seen() & Seen.DEFERRED) == 0;
        Node string =
                flat ? asm.cast(site.base, String.class, "not a flat string") : builder.operators.string(site.base);
        if (key == Keys.LENGTH) {
            return asm.box(
                    string.constant() instanceof String text
                            ? asm.constant(text.length())
                            : asm.invoke(flat ? FLAT_LENGTH : STRING_LENGTH, string));
        }
        JSObject prototype = asm.intrinsic(Intrinsic.STRING_PROTOTYPE);
        Object content = prototype == null ? null : builder.heap.constantProperty(prototype, key);
        return content == null ? generic(site) : valueOf(content, site);
    }

    Node loadSuper(Node base, PropertyKey key, Node receiver) {
        return access(new Site(Opcode.GET_SUPER, base, asm.reference(key), receiver, null), key);
    }

    Node loadKeyed(Node base, Node key, Opcode opcode) {
        return keyed(new Site(opcode, base, key, base, null));
    }

    void storeNamed(Node base, PropertyKey key, Node value, Opcode opcode) {
        Site site = new Site(opcode, base, asm.reference(key), base, value);
        if ((asm.function.seen() & Seen.OTHER) != 0) {
            generic(site);
        } else {
            access(site, key);
        }
    }

    void storeKeyed(Node base, Node key, Node value, Opcode opcode) {
        keyed(new Site(opcode, base, key, base, value));
    }

    Node loadAnyKey(Node base, Node key) {
        return generic(new Site(Opcode.GET_KEYED, base, key, base, null));
    }

    void storeAnyKey(Node base, Node key, Node value) {
        generic(new Site(Opcode.SET_KEYED, base, key, base, value));
    }

    private Node keyed(Site site) {
        Access cache = cache();
        if (asm.function.isDistrusted() || cache.shape == null || (asm.function.seen() & Seen.OTHER) != 0) {
            return lookUp(site);
        }
        asm.guard(
                cache.key.isSymbol()
                        ? asm.same(site.key, cache.key)
                        : builder.tests.equalsString(site.key, cache.key.toString()),
                "another key");
        return access(site, cache.key);
    }

    Node prototypeOf(Node object) {
        Node known = object.constant() instanceof JSObject constant ? builder.heap.constantPrototype(constant) : null;
        return known != null ? known : asm.invoke(PROTOTYPE_OR_NULL, object);
    }

    private Access cache() {
        return asm.function.body.feedback.accesses[asm.function.operand(0)];
    }

    private Node access(Site site, PropertyKey key) {
        if (site.use() == Access.Use.LOAD && site.base.constant() instanceof JSObject constant) {
            Object content = builder.heap.constantProperty(constant, key);
            if (content != null) {
                return valueOf(content, site);
            }
        }
        if (asm.function.isDistrusted()) {
            return generic(site);
        }
        // Read once: the script may replace it meanwhile.
        Access cache = cache();
        List<Access> entries = entriesFor(site, key);
        if (entries.isEmpty() && cache == Access.NONE) {
            return asm.exit("a new property access");
        }
        if (entries.isEmpty()
                ? cache.kind == Access.Kind.SHARED_SLOT
                : entries.size() > 1 && sharesSlot(entries, site)) {
            return sharedSlot(site, entries.isEmpty() ? cache.field : entries.get(0).field);
        }
        boolean open = entries.removeIf(PropertyBuilder::isUncached);
        if (entries.isEmpty()) {
            return lookUp(site);
        }
        Node object = asm.cast(site.base, JSObject.class, "not an object");
        if ((asm.function.seen() & Seen.MIGRATED) != 0 && asm.request.bold()) {
            builder.ignoredOutdatedShapes = true;
        } else if ((asm.function.seen() & Seen.MIGRATED) != 0 && asm.hintFor(object) == null) {
            asm.invoke(MIGRATE, object);
        }
        return dispatch(site, object, entries, open);
    }

    private static boolean sharesSlot(List<Access> entries, Site site) {
        boolean shared = Access.sharesSlot(entries, entries.get(0));
        for (Access entry : entries) {
            shared = shared && (site.value == null || entry.shape.storableKeys[entry.slot] == entry.key);
        }
        return shared;
    }

    private Node sharedSlot(Site site, Field field) {
        Node object = container(site.base, field);
        Node keys =
                asm.load(site.value == null ? Slot.LOADABLE_KEYS : Slot.STORABLE_KEYS, asm.load(Slot.SHAPE, object));
        asm.guardSame(asm.load(Slot.key(field.slot), keys), field.key, WRONG_SHAPE);
        return site.value == null ? read(object, field) : write(object, field, site);
    }

    /** An access that no entry serves. A load that has only ever found data need not count as a call. */
    private Node lookUp(Site site) {
        boolean quiet = site.use() == Access.Use.LOAD
                && site.receiver == site.base
                && !asm.function.isDistrusted()
                && (asm.function.seen() & (Seen.ACTIVE_PROPERTY | Seen.OTHER)) == 0;
        if (!quiet || hasActiveEntry()) {
            return generic(site);
        }
        Node object = asm.cast(site.base, JSObject.class, "not an object");
        return asm.check(site.opcode == Opcode.GET_KEYED ? FIND_KEYED : FIND, "no plain property", object, site.key);
    }

    private boolean hasActiveEntry() {
        boolean found = false;
        for (Access entry = cache(); entry != null; entry = entry.next) {
            found |= entry.kind == Access.Kind.ACCESSOR;
        }
        return found;
    }

    private static boolean isOutdated(Access entry) {
        return entry.shape.stale || entry.shape.outgrown || (entry.extended != null && entry.extended.outgrown);
    }

    private static boolean isUncached(Access entry) {
        return entry.kind == Access.Kind.UNCACHED
                || (entry.kind == Access.Kind.ADD && (entry.extended == null || entry.extended.stale));
    }

    /** The cache's entries, unless this very object is known, which a function shared by many callers cannot tell. */
    private List<Access> entriesFor(Site site, PropertyKey key) {
        List<Access> entries = new ArrayList<>(2);
        Path.Hint hint = asm.hintFor(site.base);
        if (hint != null) {
            entries.add(Access.predict(hint.shape(), hint.prototype(), key, site.use()));
        } else if (site.base.constant() instanceof JSObject constant && cache() == Access.MEGAMORPHIC) {
            entries.add(Access.predict(constant.shape, constant.prototype, key, site.use()));
        } else {
            for (Access entry = cache(); entry != null && entry.shape != null; entry = entry.next) {
                JSObject prototype = entry.onlyPrototype();
                if (prototype == null || asm.realm == null || Access.belongsTo(prototype, asm.realm)) {
                    entries.add(entry);
                }
            }
        }
        List<Access> current = new ArrayList<>(entries);
        if (asm.request.bold() && current.removeIf(PropertyBuilder::isOutdated) && !current.isEmpty()) {
            builder.ignoredOutdatedShapes = true;
            return current;
        }
        return entries;
    }

    /** With {@code open}, objects that fit no entry take the generic way instead of leaving the code. */
    private Node dispatch(Site site, Node object, List<Access> entries, boolean open) {
        Node shape = asm.load(Slot.SHAPE, object);
        Join results = new Join(asm);
        while (!entries.isEmpty()) {
            Access entry = entries.remove(0);
            List<Access> alike = new ArrayList<>(List.of(entry));
            for (Iterator<Access> others = entries.iterator(); others.hasNext(); ) {
                Access other = others.next();
                if (entry.ownShape != null && other.ownShape != null && other.slot == entry.slot) {
                    alike.add(other);
                    others.remove();
                }
            }
            Join misses = new Join(asm);
            Join hits = new Join(asm);
            for (int i = 0; i < alike.size(); i++) {
                boolean lastOfArm = i == alike.size() - 1;
                Node fits = asm.same(shape, alike.get(i).shape);
                if (lastOfArm) {
                    require(fits, open || !entries.isEmpty() ? misses : null);
                    hits.add();
                } else {
                    Path next = asm.fork(fits);
                    hits.add();
                    asm.resume(next);
                }
            }
            hits.finishAll();
            Node result = perform(site, object, entry, open || hasShape(entries, entry.shape) ? misses : null);
            results.add(result);
            misses.finishAll();
        }
        if (open) {
            results.add(lookUp(site));
        }
        return results.finish();
    }

    private static boolean hasShape(List<Access> entries, Shape shape) {
        for (Access entry : entries) {
            if (entry.shape == shape) {
                return true;
            }
        }
        return false;
    }

    /** Goes on where the condition holds. Otherwise tries the other entries, or with no such place, leaves the code. */
    private void require(Node condition, @Nullable Join misses) {
        if (misses == null) {
            asm.guard(condition, WRONG_SHAPE);
            return;
        }
        Path miss = asm.fork(condition);
        Path hit = asm.suspend();
        asm.resume(miss);
        misses.add();
        asm.resume(hit);
    }

    private Node perform(Site site, Node object, Access entry, @Nullable Join misses) {
        if (entry.kind == Access.Kind.ARRAY_LENGTH) {
            return asm.box(builder.elements.lengthOf(object));
        }
        JSObject prototype = asm.realm == null ? null : entry.onlyPrototype();
        List<Dependency> facts = new ArrayList<>();
        PropertyKey storedAs = entry.field != null ? entry.field.key : entry.key;
        Object inherited = prototype == null ? null : builder.heap.lookUp(prototype, storedAs, facts);
        Node holder = object;
        if (inherited != null && (entry.kind != Access.Kind.ADD || Heap.allowsShadowing(facts))) {
            require(asm.same(asm.load(Slot.PROTOTYPE, object), prototype), misses);
            asm.assume(facts);
            if (entry.kind != Access.Kind.ADD) {
                return valueOf(inherited, site);
            }
        } else {
            holder = checkChain(object, entry, misses);
        }
        return switch (entry.kind) {
            case ABSENT -> asm.undefined;
            case ADD -> add(object, entry, site.value);
            case FIELD ->
                entry.field.storage == Field.Storage.LAZY && (asm.function.seen() & Seen.ACTIVE_PROPERTY) != 0
                        ? generic(site)
                        : site.value == null ? read(holder, entry.field) : write(object, entry.field, site);
            default -> generic(site);
        };
    }

    private Node checkChain(Node object, Access entry, @Nullable Join misses) {
        Node link = object;
        for (Shape expected : entry.chain) {
            link = asm.load(Slot.PROTOTYPE, link);
            require(asm.not(asm.same(link, null)), misses);
            require(asm.same(asm.load(Slot.SHAPE, link), expected), misses);
        }
        if (entry.wholeChain) {
            require(asm.same(asm.load(Slot.PROTOTYPE, link), null), misses);
        }
        return link;
    }

    /** The access, once the property is known to be this value or accessor. */
    private Node valueOf(Object content, Site site) {
        if (site.value != null) {
            if (!(content instanceof Accessor accessor) || accessor.setter() == null) {
                return generic(site);
            }
            builder.calls.callSetter(accessor.setter(), site.receiver, site.value);
            return asm.undefined;
        }
        if (content instanceof Accessor accessor) {
            return accessor.getter() == null
                    ? asm.undefined
                    : builder.calls.callGetter(accessor.getter(), site.receiver);
        }
        return content == Heap.ABSENT ? asm.undefined : asm.reference(content);
    }

    /** What a field's slot is on. A shape implies the class, but the JVM has to be shown. */
    private Node container(Node object, Field field) {
        return field.slot < 0
                ? asm.load(Slot.OVERFLOW, object)
                : asm.cast(object, Slot.property(field).owner(), WRONG_SHAPE);
    }

    private Node read(Node object, Field field) {
        if (field.storage == Field.Storage.LAZY) {
            return asm.check(READ_LAZY, "a lazy property", asm.load(Slot.OVERFLOW, object), asm.constant(~field.slot));
        }
        Node content = asm.load(Slot.property(field), container(object, field));
        return field.storage == Field.Storage.DOUBLE
                ? asm.box(asm.load(Slot.doubleCell(field.key), asm.cast(content, DoubleCell.class, WRONG_SHAPE)))
                : content;
    }

    private Node write(Node object, Field field, Site site) {
        if (field.storage == Field.Storage.LAZY) {
            return generic(site);
        }
        Node container = container(object, field);
        if (field.storage == Field.Storage.DOUBLE) {
            Node cell = asm.cast(asm.load(Slot.property(field), container), DoubleCell.class, WRONG_SHAPE);
            asm.store(Slot.doubleCell(field.key), cell, asm.unboxNumber(site.value));
        } else {
            asm.store(Slot.property(field), container, site.value);
        }
        return asm.undefined;
    }

    private Node add(Node object, Access entry, Node value) {
        Field field = entry.field;
        Node content = builder.literals.contentFor(field, value);
        Node container = container(object, field);
        Node target = field.slot < 0 ? object : container;
        if (field.slot < 0) {
            container = asm.invoke(WITH_ROOM, container, asm.constant(~field.slot));
            asm.store(Slot.OVERFLOW, object, container);
        }
        asm.store(Slot.property(field), container, content);
        asm.store(Slot.SHAPE, target, asm.reference(entry.extended));
        Path.Hint hint = asm.hintFor(object);
        if (hint != null) {
            asm.hint(object, entry.extended, hint.prototype());
        }
        return asm.undefined;
    }

    private Node generic(Site site) {
        Node strict = asm.graph.constant(asm.function.isStrict());
        Node result = switch (site.opcode) {
            case GET_NAMED -> asm.invoke(GET, site.base, site.key, asm.realm());
            case GET_KEYED -> asm.invoke(GET_KEYED, asm.realm(), site.base, site.key);
            case GET_SUPER -> asm.invoke(GET_SUPER, site.base, site.key, site.receiver);
            case GET_PRIVATE -> asm.invoke(GET_PRIVATE, site.base, site.key);
            case SET_NAMED -> asm.invoke(SET, site.base, site.key, site.value, asm.realm(), strict);
            case SET_KEYED -> asm.invoke(SET_KEYED, asm.realm(), site.base, site.key, site.value, strict);
            case DEFINE_NAMED -> asm.invoke(DEFINE, site.base, site.key, site.value);
            case SET_PRIVATE -> asm.invoke(SET_PRIVATE, site.base, site.key, site.value);
            default -> asm.invoke(DEFINE_PRIVATE, site.base, site.key, site.value);
        };
        return site.value == null ? result : asm.undefined;
    }
}
