package dev.badak.runtime;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** The watch of an intrinsic. It also keeps the first value of each property, whatever scripts do to the property. */
final class IntrinsicState extends Watch {
    final IntrinsicLayout layout;
    private final Realm realm;
    private @Nullable Object @Nullable [] originals;

    IntrinsicState(Realm realm, IntrinsicLayout layout) {
        super(null);
        this.realm = realm;
        this.layout = layout;
    }

    Object original(int position) {
        @Nullable Object[] values = originals;
        if (values == null) {
            values = new Object[layout.shape.fieldCount];
            originals = values;
        }
        Object value = values[position];
        if (value == null) {
            value = layout.createProperty(position, realm);
            values[position] = value;
        }
        return value;
    }

    JSObject createObject(@Nullable JSObject parent) {
        Shape shape = layout.shape;
        Intrinsic intrinsic = layout.intrinsic;
        JSObject object;
        if (intrinsic.form != Intrinsic.Form.OBJECT) {
            object = new BuiltinFunction(shape, parent, realm, layout, layout.constructorId());
        } else if (intrinsic == Intrinsic.OBJECT_PROTOTYPE) {
            object = new ObjectPrototype(shape);
        } else if (intrinsic == Intrinsic.FUNCTION_PROTOTYPE) {
            object = new FunctionPrototype(shape, parent, realm);
        } else if (intrinsic == Intrinsic.ARRAY_PROTOTYPE) {
            object = new JSArray(shape, parent, Elements.NONE, 0);
        } else if (intrinsic == Intrinsic.STRING_PROTOTYPE) {
            object = new StringObject(shape, parent, "");
        } else if (intrinsic == Intrinsic.NUMBER_PROTOTYPE) {
            object = new PrimitiveObject(shape, parent, 0);
        } else if (intrinsic == Intrinsic.BOOLEAN_PROTOTYPE) {
            object = new PrimitiveObject(shape, parent, Boolean.FALSE);
        } else {
            object = new JSObject(shape, parent);
        }
        object.overflow = new Object[] {this};
        return object;
    }

    /** An immutable prototype exotic object. */
    private static final class ObjectPrototype extends JSObject {
        ObjectPrototype(Shape shape) {
            super(shape, null);
        }

        @Override
        public boolean setPrototypeOf(@Nullable JSObject parent) {
            return parent == null;
        }
    }

    private static final class FunctionPrototype extends JSObject {
        private final Realm realm;

        FunctionPrototype(Shape shape, @Nullable JSObject parent, Realm realm) {
            super(shape, parent);
            this.realm = realm;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            return Undefined.VALUE;
        }

        @Override
        public Realm functionRealm() {
            return realm;
        }
    }
}
