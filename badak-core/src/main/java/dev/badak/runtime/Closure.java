package dev.badak.runtime;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import org.jspecify.annotations.Nullable;

/** A function written in JavaScript. Creating one is one allocation: its properties are filled in on first use. */
public sealed class Closure extends JSObject permits ClassConstructor {
    /** The scope of top-level code. */
    public static final @Nullable Object[] NO_SCOPE = new Object[1];

    private static final Shape ORDINARY = NativeFunction.SHAPE.withLazy(Keys.PROTOTYPE, Attributes.WRITABLE);
    private static final Shape CLASS = NativeFunction.SHAPE.withLazy(Keys.PROTOTYPE, Attributes.NONE);

    public final Linkage linkage;

    /** The captured variables. Slot 0 holds the scope around them. */
    public final @Nullable Object[] scope;

    public Closure(Shape shape, JSObject prototype, Linkage linkage, @Nullable Object[] scope) {
        super(shape, prototype);
        this.linkage = linkage;
        this.scope = scope;
    }

    static Shape shapeFor(FunctionTemplate.Kind kind) {
        return switch (kind) {
            case ORDINARY, GENERATOR, ASYNC_GENERATOR -> ORDINARY;
            case BASE_CONSTRUCTOR, DERIVED_CONSTRUCTOR -> CLASS;
            case TOP_LEVEL, METHOD, ASYNC -> NativeFunction.SHAPE;
        };
    }

    public final FunctionTemplate template() {
        return linkage.code.template;
    }

    @Override
    public final Realm functionRealm() {
        return linkage.realm;
    }

    @Override
    protected final Object materialize(Field field) {
        if (field.key != Keys.PROTOTYPE) {
            return field.key == Keys.LENGTH ? (Object) template().length : template().name;
        }
        Realm realm = linkage.realm;
        if (template().kind == FunctionTemplate.Kind.GENERATOR) {
            return JSObject.create(realm.intrinsic(Intrinsic.GENERATOR_PROTOTYPE));
        }
        if (template().kind == FunctionTemplate.Kind.ASYNC_GENERATOR) {
            return JSObject.create(realm.intrinsic(Intrinsic.ASYNC_GENERATOR_PROTOTYPE));
        }
        JSObject instancePrototype = realm.newObject().asPrototype();
        instancePrototype.defineDirectly(Keys.CONSTRUCTOR, this, Attributes.HIDDEN);
        return instancePrototype;
    }

    @Override
    public Object call(Object self) {
        return linkage.entry.call(this, self);
    }

    @Override
    public Object call(Object self, Object a) {
        return linkage.entry.call(this, self, a);
    }

    @Override
    public Object call(Object self, Object a, Object b) {
        return linkage.entry.call(this, self, a, b);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c) {
        return linkage.entry.call(this, self, a, b, c);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c, Object d) {
        return linkage.entry.call(this, self, a, b, c, d);
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        return linkage.entry.apply(this, self, arguments);
    }

    @Override
    public final boolean isConstructor() {
        return template().kind == FunctionTemplate.Kind.ORDINARY || this instanceof ClassConstructor;
    }

    @Override
    public final JSObject construct(Object[] arguments, JSObject newTarget) {
        if (template().kind == FunctionTemplate.Kind.DERIVED_CONSTRUCTOR) {
            return learnSize((JSObject) linkage.entry.apply(this, newTarget, arguments), newTarget);
        }
        JSObject self = allocateFor(newTarget);
        Object receiver = template().takesConstruction ? new Construction(self, newTarget) : self;
        return linkage.entry.apply(this, receiver, arguments) instanceof JSObject result
                ? result
                : learnSize(self, newTarget);
    }

    /** The object that this base constructor starts with. */
    public final JSObject allocateFor(JSObject newTarget) {
        if (newTarget instanceof Closure) {
            // Watched, so that compiled code can take its prototype and its static members for constants.
            newTarget.asPrototype();
        }
        return InlineFields.allocate(
                sizedBy(newTarget).instanceShape, Properties.prototypeFor(newTarget, Intrinsic.OBJECT_PROTOTYPE));
    }

    /** The most derived class knows the size of the whole object. */
    private FunctionCode sizedBy(JSObject newTarget) {
        return newTarget instanceof Closure target ? target.linkage.code : linkage.code;
    }

    private JSObject learnSize(JSObject instance, JSObject newTarget) {
        FunctionCode code = sizedBy(newTarget);
        if (instance.shape.fieldCount > code.instanceShape.inlineCapacity) {
            Shape larger = InlineFields.rootFor(instance.shape.fieldCount);
            if (larger != code.instanceShape) {
                code.instanceShape = larger;
                instance.shape.markOutgrown();
            }
        }
        return instance;
    }
}
