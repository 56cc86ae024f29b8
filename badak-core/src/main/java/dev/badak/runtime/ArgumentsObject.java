package dev.badak.runtime;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An arguments object. A mapped one shares its first elements with the parameters, in the function's scope. */
public final class ArgumentsObject extends JSObject {
    public static final int UNMAPPED = 0;

    private static final Shape PLAIN = Shape.root(0, 0);
    private static final Shape SLOPPY = layOut(PLAIN, Attributes.HIDDEN);
    private static final Shape STRICT = layOut(PLAIN, Attributes.ACCESSOR);
    private static final Shape MAPPED = layOut(Shape.root(0, PropertyKey.NUMERIC), Attributes.HIDDEN);
    private static final int[] NO_SLOTS = {};

    /** %ThrowTypeError%. */
    public static final Realm.Slot<JSObject> THROWER = new Realm.Slot<>() {
        @Override
        protected JSObject create(Realm realm) {
            return new Thrower(realm);
        }
    };

    private final Closure callee;
    private final @Nullable Object[] scope;
    private final int[] slots;

    private ArgumentsObject(Shape shape, Closure callee, Object[] values, @Nullable Object[] scope, int[] slots) {
        super(shape, callee.linkage.realm.objectPrototype);
        this.callee = callee;
        this.scope = scope;
        this.slots = slots;
        @Nullable Object[] stored = values.clone();
        for (int i = 0; i < slots.length; i++) {
            // A dense element is read with no further check, so a mapped one must be a hole.
            stored[i] = slots[i] == UNMAPPED ? stored[i] : null;
        }
        this.elements = stored;
        this.overflow = new Object[] {values.length};
    }

    private static Shape layOut(Shape root, int calleeAttributes) {
        return root.withLazy(Keys.LENGTH, Attributes.HIDDEN)
                .withLazy(Keys.CALLEE, calleeAttributes)
                .withLazy(Symbol.ITERATOR, Attributes.HIDDEN);
    }

    /** With {@code restricted}, as in strict code and beside non-simple parameters, reading {@code callee} throws. */
    public static ArgumentsObject unmapped(Closure callee, Object[] values, boolean restricted) {
        return new ArgumentsObject(restricted ? STRICT : SLOPPY, callee, values, Closure.NO_SCOPE, NO_SLOTS);
    }

    /** {@code slots} gives each parameter's place in the scope, or {@link #UNMAPPED}. */
    public static ArgumentsObject mapped(Closure callee, Object[] values, @Nullable Object[] scope, int[] slots) {
        int count = Math.min(slots.length, values.length);
        return new ArgumentsObject(count == 0 ? SLOPPY : MAPPED, callee, values, scope, Arrays.copyOf(slots, count));
    }

    @Override
    protected Object materialize(Field field) {
        Realm realm = callee.linkage.realm;
        if (field.key == Symbol.ITERATOR) {
            return realm.original(Intrinsic.ARRAY_PROTOTYPE, Keys.VALUES);
        }
        return field.isAccessor() ? new Accessor(THROWER.in(realm), THROWER.in(realm)) : callee;
    }

    @Override
    public String builtinTag() {
        return "Arguments";
    }

    private int slotOf(PropertyKey key) {
        return key.isIndex() && key.index() < slots.length ? slots[(int) key.index()] : UNMAPPED;
    }

    @Override
    public Object get(long index) {
        Object value = index >= 0 && index < slots.length && slots[(int) index] != UNMAPPED
                ? scope[slots[(int) index]]
                : (int) index == index ? Elements.load(elements, (int) index) : null;
        return value != null ? value : super.get(index);
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        PropertyDescriptor stored = super.getOwnProperty(key);
        int slot = slotOf(key);
        return slot == UNMAPPED
                ? stored
                : PropertyDescriptor.of(
                        Objects.requireNonNull(scope[slot]), stored == null ? Attributes.DEFAULT : stored.attributes());
    }

    /** Gives the mapped elements entries of their own, to hold their attributes and their place among the keys. */
    private void storeMappedElements() {
        for (int i = 0; i < slots.length; i++) {
            if (slots[i] != UNMAPPED && Elements.content(this, i) == null) {
                Elements.makeSparse(this).put(i, Undefined.VALUE, Attributes.DEFAULT);
            }
        }
    }

    @Override
    public List<PropertyKey> ownKeys() {
        storeMappedElements();
        return super.ownKeys();
    }

    @Override
    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        storeMappedElements();
        if (!super.defineOwnProperty(key, descriptor)) {
            return false;
        }
        int slot = slotOf(key);
        if (slot != UNMAPPED) {
            if (descriptor.value != null) {
                scope[slot] = descriptor.value;
            }
            if (descriptor.isAccessor() || descriptor.denies(Attributes.WRITABLE)) {
                slots[(int) key.index()] = UNMAPPED;
            }
        }
        return true;
    }

    @Override
    public boolean delete(PropertyKey key) {
        storeMappedElements();
        boolean deleted = super.delete(key);
        if (deleted && slotOf(key) != UNMAPPED) {
            slots[(int) key.index()] = UNMAPPED;
        }
        return deleted;
    }

    private static final class Thrower extends NativeFunction {
        Thrower(Realm realm) {
            super(realm);
            Properties.restrict(this, true);
        }

        @Override
        protected int length() {
            return 0;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            // Old code reads these properties of sloppy functions, and must cope with a missing caller anyway.
            if (arguments.length == 0
                    && self instanceof Closure closure
                    && closure.template().kind == FunctionTemplate.Kind.ORDINARY
                    && !closure.template().strict) {
                return Undefined.VALUE;
            }
            int level = realm.agent.enter(CodeRegistry.NATIVE, realm);
            try {
                throw Messages.RESTRICTED_PROPERTY.error();
            } finally {
                realm.agent.leave(level);
            }
        }
    }
}
