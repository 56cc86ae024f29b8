package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.BuiltinTable;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.Library;
import dev.badak.runtime.builtin.Member;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The properties of one intrinsic, as a shape of lazy fields that every realm shares. Field 0 is the watch. */
final class IntrinsicLayout {
    private static final @Nullable IntrinsicLayout[] BUILT = new IntrinsicLayout[Intrinsic.count()];
    private static final int NONE = -1;

    final Intrinsic intrinsic;
    final BuiltinTable table;
    final Shape shape;

    /** For each property, its value, the Intrinsic that is its value, or the {@link Members} that make it. */
    private final List<Object> origins = new ArrayList<>();

    private record Members(int id, int setterId) {}

    private IntrinsicLayout(Intrinsic intrinsic, BuiltinTable table) {
        this.intrinsic = intrinsic;
        this.table = table;
        Shape built = rootOf(intrinsic).withLazy(Shape.WATCH_KEY, Attributes.NONE);
        if (intrinsic.form != Intrinsic.Form.OBJECT || intrinsic == Intrinsic.FUNCTION_PROTOTYPE) {
            int body = constructorId();
            built = add(built, Keys.LENGTH, Attributes.CONFIGURABLE, body == NONE ? 0 : table.members[body].length());
            built = add(built, Keys.NAME, Attributes.CONFIGURABLE, intrinsic.displayName);
        }
        if (intrinsic.form == Intrinsic.Form.CONSTRUCTOR) {
            built = add(built, Keys.PROTOTYPE, Attributes.NONE, intrinsic.instancePrototype());
        }
        Intrinsic constructor = intrinsic.constructor();
        if (constructor != null && !declares("constructor")) {
            built = add(built, Keys.CONSTRUCTOR, Attributes.HIDDEN, constructor);
        }
        if (constructor != null && (constructor == Intrinsic.ERROR || constructor.parent() == Intrinsic.ERROR)) {
            built = add(built, Keys.NAME, Attributes.HIDDEN, constructor.displayName);
            built = add(built, Keys.MESSAGE, Attributes.HIDDEN, "");
        }
        built = addMembers(built);
        if (intrinsic.toStringTag != null) {
            built = add(built, Symbol.TO_STRING_TAG, Attributes.CONFIGURABLE, intrinsic.toStringTag);
        }
        if (intrinsic == Intrinsic.GLOBAL) {
            for (Intrinsic global : Intrinsic.values()) {
                if (global.global) {
                    built = add(built, PropertyKey.of(global.displayName), Attributes.HIDDEN, global);
                }
            }
        }
        this.shape = built;
    }

    static IntrinsicLayout of(Intrinsic intrinsic, Library library) {
        IntrinsicLayout layout = BUILT[intrinsic.ordinal()];
        if (layout == null) {
            // A race builds two equal layouts, which costs nothing but some sharing.
            layout = new IntrinsicLayout(intrinsic, library.table(intrinsic));
            BUILT[intrinsic.ordinal()] = layout;
        }
        return layout;
    }

    private static Shape rootOf(Intrinsic intrinsic) {
        if (intrinsic.form != Intrinsic.Form.OBJECT || intrinsic == Intrinsic.FUNCTION_PROTOTYPE) {
            return NativeFunction.ROOT;
        }
        if (intrinsic == Intrinsic.ARRAY_PROTOTYPE) {
            return JSArray.SHAPE;
        }
        return intrinsic == Intrinsic.STRING_PROTOTYPE ? StringObject.SHAPE : Shape.EMPTY;
    }

    private Shape addMembers(Shape start) {
        Shape built = start;
        for (int id = 0; id < table.members.length; id++) {
            Member member = table.members[id];
            if (member.kind() == Member.Kind.GETTER) {
                Members pair = new Members(id, idOf(Member.Kind.SETTER, member.name()));
                built = add(built, keyOf(member), Attributes.CONFIGURABLE | Attributes.ACCESSOR, pair);
            } else if (member.kind() == Member.Kind.METHOD || member.kind() == Member.Kind.DATA) {
                built = add(built, keyOf(member), member.attributes(), new Members(id, NONE));
            }
        }
        return built;
    }

    private Shape add(Shape built, PropertyKey key, int attributes, Object origin) {
        origins.add(origin);
        return built.withLazy(key, attributes);
    }

    static PropertyKey keyOf(Member member) {
        String name = member.name();
        return name.startsWith("@@") ? Symbol.wellKnown(name.substring(2)) : PropertyKey.of(name);
    }

    private boolean declares(String name) {
        return idOf(Member.Kind.GETTER, name) != NONE || idOf(Member.Kind.DATA, name) != NONE;
    }

    int constructorId() {
        return idOf(Member.Kind.CONSTRUCTOR, "");
    }

    private int idOf(Member.Kind kind, String name) {
        for (int id = 0; id < table.members.length; id++) {
            if (table.members[id].kind() == kind && table.members[id].name().equals(name)) {
                return id;
            }
        }
        return NONE;
    }

    Object createProperty(int position, Realm realm) {
        Object origin = origins.get(position);
        if (origin instanceof Intrinsic other) {
            return realm.intrinsic(other);
        }
        if (!(origin instanceof Members members)) {
            return origin;
        }
        Member.Kind kind = table.members[members.id].kind();
        if (kind == Member.Kind.DATA) {
            Object none = Undefined.VALUE;
            return table.call(members.id, realm, none, none, none, none, none);
        }
        JSObject function = new BuiltinFunction(realm, this, members.id);
        return kind == Member.Kind.METHOD
                ? function
                : new Accessor(
                        function, members.setterId == NONE ? null : new BuiltinFunction(realm, this, members.setterId));
    }
}
