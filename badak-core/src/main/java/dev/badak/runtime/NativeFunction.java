package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import org.jspecify.annotations.Nullable;

/** A function written in Java. Subclass it for those that the library makes at run time, such as a promise's resolver. */
public abstract class NativeFunction extends JSObject {
    static final Shape ROOT = Shape.root(Shape.CALLABLE, 0);
    static final Shape SHAPE =
            ROOT.withLazy(Keys.LENGTH, Attributes.CONFIGURABLE).withLazy(Keys.NAME, Attributes.CONFIGURABLE);

    public final Realm realm;

    protected NativeFunction(Realm realm) {
        this(SHAPE, realm.functionPrototype, realm);
    }

    NativeFunction(Shape shape, @Nullable JSObject prototype, Realm realm) {
        super(shape, prototype);
        this.realm = realm;
    }

    /** The first value of the {@code length} property. */
    protected abstract int length();

    /** The first value of the {@code name} property. */
    public String name() {
        return "";
    }

    @Override
    public abstract Object apply(Object self, Object[] arguments);

    @Override
    public Realm functionRealm() {
        return realm;
    }

    @Override
    protected Object materialize(Field field) {
        if (overflow.length > 0 && overflow[0] instanceof IntrinsicState) {
            return super.materialize(field);
        }
        return field.key == Keys.LENGTH ? (Object) length() : name();
    }

    /** SetFunctionName's text for a key. */
    public static String nameFor(PropertyKey key) {
        if (key instanceof Symbol symbol && !symbol.isPrivate()) {
            return symbol.description == null ? "" : "[" + symbol.description + "]";
        }
        return key.toString();
    }
}
