package dev.badak.feedback;

import dev.badak.bytecode.Op;
import dev.badak.runtime.Accessor;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Field;
import dev.badak.runtime.InlineFields;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Layout;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.values.DeferredString;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.Arrays;

/** Named loads and stores through an inline cache. */
@SuppressWarnings("NullAway") // An entry's kind says which of its fields are set.
public final class PropertyCache {
    private PropertyCache() {}

    /** {@code base.key}. */
    @OutOfLine
    public static Object load(Feedback feedback, int site, int pc, Realm realm, Object base, PropertyKey key) {
        if (base instanceof JSObject object) {
            return load(feedback, site, pc, realm, object, key, object);
        }
        Seen.note(feedback.seen, pc, Seen.typeOf(base) | (base instanceof DeferredString ? Seen.DEFERRED : 0));
        return Properties.get(realm, base, key);
    }

    public static Object load(
            Feedback feedback, int site, int pc, Realm realm, JSObject object, PropertyKey key, Object receiver) {
        Access entry = feedback.accesses[site];
        if (entry.kind == Access.Kind.SHARED_SLOT) {
            if (object.shape.loadableKeys[entry.slot] == key && entry.key == key) {
                return InlineFields.read(object, entry.slot);
            }
            entry = Access.MEGAMORPHIC;
            feedback.accesses[site] = entry;
        }
        if (entry == Access.MEGAMORPHIC) {
            return loadUncached(feedback, pc, object, key, receiver);
        }
        for (Shape shape = object.shape; entry != null && !shape.stale; entry = entry.next) {
            JSObject holder;
            if (entry.shape == shape && entry.key == key && (holder = entry.holder(object)) != null) {
                return switch (entry.kind) {
                    case FIELD ->
                        entry.field.storage == Field.Storage.LAZY
                                ? loadUncached(feedback, pc, holder, entry.field.key, receiver)
                                : entry.field.read(holder);
                    case ACCESSOR -> ((Accessor) entry.field.read(holder)).get(receiver);
                    case ABSENT -> Undefined.VALUE;
                    case ARRAY_LENGTH -> Numbers.box(((JSArray) object).length());
                    default -> loadUncached(feedback, pc, object, key, receiver);
                };
            }
        }
        update(feedback, site, pc, realm, resolve(feedback, pc, object, key, Access.Use.LOAD));
        return object.get(key, receiver);
    }

    @OutOfLine
    private static Object loadUncached(Feedback feedback, int pc, JSObject object, PropertyKey key, Object receiver) {
        Object value = object.getQuietly(key);
        if (value == null) {
            Seen.note(feedback.seen, pc, Seen.ACTIVE_PROPERTY);
            return object.get(key, receiver);
        }
        return value;
    }

    public static Object loadPrivate(Feedback feedback, int site, int pc, Realm realm, Object base, Object name) {
        Access first = feedback.accesses[site];
        if (base instanceof JSObject object && first != Access.MEGAMORPHIC) {
            for (Access entry = first; entry != null; entry = entry.next) {
                if (entry.shape == object.shape && entry.key == name) {
                    return entry.field != null ? entry.field.read(object) : Properties.getPrivate(base, name);
                }
            }
            update(feedback, site, pc, realm, resolve(feedback, pc, object, (Symbol) name, Access.Use.OWN_LOAD));
        }
        return Properties.getPrivate(base, name);
    }

    /** Any kind of store. {@code opcode} says which. */
    @OutOfLine
    public static void store(
            Feedback feedback,
            int site,
            int pc,
            Closure callee,
            Object base,
            PropertyKey key,
            Object value,
            int opcode) {
        Access entry = feedback.accesses[site];
        if (!(base instanceof JSObject object)) {
            Seen.note(feedback.seen, pc, Seen.OTHER);
        } else if (entry.kind == Access.Kind.SHARED_SLOT) {
            if (object.shape.storableKeys[entry.slot] == key && entry.key == key) {
                InlineFields.write(object, entry.slot, value);
                return;
            }
            feedback.accesses[site] = Access.MEGAMORPHIC;
        } else if (entry != Access.MEGAMORPHIC) {
            while (entry != null
                    && !(entry.shape == object.shape && entry.key == key && entry.holder(object) != null)) {
                entry = entry.next;
            }
            if (entry == null
                    || object.shape.stale
                    || (entry.extended != null && (entry.extended.stale || !entry.field.accepts(value)))) {
                storeAndLearn(feedback, site, pc, callee, object, key, value, opcode);
                return;
            }
            if (tryStore(entry, object, value)) {
                return;
            }
        }
        storeUncached(callee, pc, base, key, value, opcode);
    }

    private static boolean tryStore(Access entry, JSObject object, Object value) {
        if (entry.kind == Access.Kind.ADD) {
            entry.field.initialize(object, value);
            object.shape = entry.extended;
        } else if (entry.kind == Access.Kind.FIELD) {
            entry.field.write(object, value);
        } else {
            return entry.kind == Access.Kind.ACCESSOR
                    && ((Accessor) entry.field.read(entry.holder(object))).set(object, value);
        }
        return true;
    }

    @OutOfLine
    private static void storeAndLearn(
            Feedback feedback,
            int site,
            int pc,
            Closure callee,
            JSObject object,
            PropertyKey key,
            Object value,
            int opcode) {
        Access.Use use = switch (opcode) {
            case Op.SET_NAMED, Op.SET_KEYED -> Access.Use.STORE;
            case Op.SET_PRIVATE -> Access.Use.OWN_STORE;
            default -> Access.Use.DEFINE;
        };
        Access entry = resolve(feedback, pc, object, key, use);
        if (entry.kind != Access.Kind.ADD) {
            update(feedback, site, pc, callee.linkage.realm, entry);
        }
        storeUncached(callee, pc, object, key, value, opcode);
        if (entry.kind == Access.Kind.ADD) {
            update(feedback, site, pc, callee.linkage.realm, entry.leadingTo(object.shape));
        }
    }

    @OutOfLine
    private static void storeUncached(Closure callee, int pc, Object base, PropertyKey key, Object value, int opcode) {
        Realm realm = callee.linkage.realm;
        switch (opcode) {
            case Op.SET_NAMED ->
                Properties.set(realm, base, key, value, callee.template().isStrictAt(pc));
            case Op.SET_KEYED ->
                Properties.setKeyed(realm, base, key, value, callee.template().isStrictAt(pc));
            case Op.DEFINE_NAMED -> Properties.defineNamed((JSObject) base, key, value);
            case Op.SET_PRIVATE -> Properties.setPrivate(base, key, value);
            default -> Properties.definePrivate(base, key, value);
        }
    }

    @OutOfLine
    private static Access resolve(Feedback feedback, int pc, JSObject object, PropertyKey key, Access.Use use) {
        if (object.shape.stale) {
            Layout.migrate(object);
            Seen.note(feedback.seen, pc, Seen.MIGRATED);
        }
        PropertyKey alias = use == Access.Use.LOAD ? object.cachedAs(key) : null;
        return alias == null
                ? Access.resolve(object.shape, object.prototype, key, use)
                : Access.resolve(object.shape, object.prototype, alias, use).forKey(key);
    }

    @OutOfLine
    private static void update(Feedback feedback, int site, int pc, Realm realm, Access entry) {
        Access known = feedback.accesses[site];
        for (Access old = known; old != null; old = old.next) {
            // An object that has just migrated may find its entry there already.
            if (old.shape == entry.shape
                    && old.key == entry.key
                    && old.extended == entry.extended
                    && old.wholeChain == entry.wholeChain
                    && old.onlyPrototype() == entry.onlyPrototype()
                    && Arrays.equals(old.chain, entry.chain)) {
                return;
            }
        }
        Access entries = known == Access.MEGAMORPHIC ? known : known.with(entry, realm);
        feedback.accesses[site] = entries;
        if (feedback.listener != null) {
            feedback.listener.siteChanged(pc, entry.key, entries);
        }
    }
}
