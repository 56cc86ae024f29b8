package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Characters;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-operations-on-objects">Operations on objects</a>, and on any other base. */
public final class Properties {
    private Properties() {}

    /** GetV. */
    @OutOfLine
    public static Object get(Realm realm, Object base, PropertyKey key) {
        if (base instanceof JSObject object) {
            return object.get(key, object);
        }
        if (Convert.isNullish(base)) {
            throw Messages.READ_OF_NULLISH.error(base, key);
        }
        if (Strings.isString(base)) {
            if (key == Keys.LENGTH) {
                return Strings.length(base);
            }
            if (key.isIndex() && key.index() < Strings.length(base)) {
                return Characters.of(Strings.charAt(base, (int) key.index()));
            }
        }
        return realm.intrinsic(Convert.prototypeOfPrimitive(base)).get(key, base);
    }

    /** {@code base[key]}. */
    @OutOfLine
    public static Object getKeyed(Realm realm, Object base, Object key) {
        if (base instanceof JSObject object) {
            return key instanceof Integer index ? object.get(index) : object.get(Convert.toPropertyKey(key), object);
        }
        if (Convert.isNullish(base)) {
            throw Messages.READ_OF_NULLISH.error(base, key);
        }
        return get(realm, base, Convert.toPropertyKey(key));
    }

    /** {@code super[key]}, where the base is the home object's prototype. */
    public static Object getSuper(Object base, PropertyKey key, Object receiver) {
        if (base instanceof JSObject object) {
            return object.get(key, receiver);
        }
        throw Messages.READ_OF_NULLISH.error(base, key);
    }

    /** The [[Prototype]] of a home object or a class constructor, as a value. */
    public static Object prototypeOrNull(Object object) {
        JSObject prototype = ((JSObject) object).prototype;
        return prototype == null ? Null.VALUE : prototype;
    }

    /** {@code base.key = value}. */
    public static void set(Realm realm, Object base, PropertyKey key, Object value, boolean strict) {
        set(realm, base, key, value, strict, false);
    }

    /** {@code base[key] = value}. */
    @OutOfLine
    public static void setKeyed(Realm realm, Object base, Object key, Object value, boolean strict) {
        if (base instanceof JSObject object && key instanceof Integer index && object.trySet(index, value)) {
            return;
        }
        if (Convert.isNullish(base)) {
            throw Messages.WRITE_OF_NULLISH.error(base, key);
        }
        set(realm, base, Convert.toPropertyKey(key), value, strict, true);
    }

    private static void set(Realm realm, Object base, PropertyKey key, Object value, boolean strict, boolean computed) {
        if (Convert.isNullish(base)) {
            throw Messages.WRITE_OF_NULLISH.error(base, key);
        }
        JSObject object = Convert.toObject(realm, base);
        if (!object.set(key, value, base, computed) && strict) {
            throw object == base || object.hasOwnProperty(key)
                    ? refusedStore(object, key)
                    : Messages.CREATE_ON_PRIMITIVE.error(key, Convert.typeOf(base).text, base);
        }
    }

    /** The error for a [[Set]] that answered false. */
    public static JSException refusedStore(JSObject object, PropertyKey key) {
        Object stored = Describe.storedValue(object, key);
        if (stored instanceof Accessor) {
            return Messages.NO_SETTER.error(key, object);
        }
        return stored == null && !object.shape.intercepts(key) && !object.shape.isExtensible()
                ? Messages.NOT_EXTENSIBLE.error(key)
                : Messages.READ_ONLY.error(key, Convert.typeOf(object).text, object);
    }

    /** The error for a [[DefineOwnProperty]] that answered false. */
    public static JSException refusedDefinition(JSObject object, PropertyKey key) {
        boolean absent = object.ownContent(key) == null && !object.shape.intercepts(key);
        return (absent && !object.shape.isExtensible() ? Messages.DEFINE_NOT_EXTENSIBLE : Messages.CANNOT_REDEFINE)
                .error(key);
    }

    /** CreateDataPropertyOrThrow for a key that the program spells out. */
    @OutOfLine
    public static void defineNamed(JSObject object, PropertyKey key, Object value) {
        if (!object.shape.intercepts(key) && object.shape.isExtensible() && !object.hasOwnProperty(key)) {
            object.defineDirectly(key, value, Attributes.DEFAULT);
        } else {
            object.createDataPropertyOrThrow(key, value);
        }
    }

    /** {@code key in base}. */
    @OutOfLine
    public static boolean in(Object key, Object base) {
        if (!(base instanceof JSObject object)) {
            throw Messages.IN_NON_OBJECT.error(key, base);
        }
        if (key instanceof Integer index) {
            return object.hasProperty(index);
        }
        PropertyKey name = Convert.toPropertyKey(key);
        return name.isPrivate() ? object.hasOwnProperty(name) : object.hasProperty(name);
    }

    @OutOfLine
    public static Object getPrivate(Object base, Object name) {
        Object value = base instanceof JSObject object ? object.ownContent((Symbol) name) : null;
        if (value == null) {
            throw Messages.PRIVATE_READ.error(name);
        }
        return value;
    }

    public static void setPrivate(Object base, Object name, Object value) {
        if (!(base instanceof JSObject object) || !object.hasOwnProperty((Symbol) name)) {
            throw Messages.PRIVATE_WRITE.error(name);
        }
        object.defineDirectly((Symbol) name, value, Attributes.WRITABLE);
    }

    public static void definePrivate(Object base, Object name, Object value) {
        JSObject object = (JSObject) base;
        if (object.hasOwnProperty((Symbol) name)) {
            throw Messages.PRIVATE_TWICE.error(name);
        }
        object.defineDirectly((Symbol) name, value, Attributes.WRITABLE);
    }

    /** GetMethod: null where the property is undefined or null. */
    public static @Nullable JSObject getMethod(JSObject object, PropertyKey key) {
        return asMethod(object.get(key, object));
    }

    public static @Nullable JSObject getMethod(Realm realm, Object base, PropertyKey key) {
        return asMethod(get(realm, base, key));
    }

    private static @Nullable JSObject asMethod(Object value) {
        return Convert.isNullish(value) ? null : Calls.requireCallable(value);
    }

    public static Object invoke(Realm realm, Object base, PropertyKey key, Object... arguments) {
        return Calls.requireCallable(get(realm, base, key)).apply(base, arguments);
    }

    public static JSObject requireObject(Object value) {
        if (value instanceof JSObject object) {
            return object;
        }
        throw Messages.NOT_AN_OBJECT.error(Describe.quoted(value));
    }

    public static boolean isArray(Object value) {
        return value instanceof JSArray || (value instanceof JSObject object && object.isArray());
    }

    public static long lengthOfArrayLike(JSObject object) {
        return object instanceof JSArray array ? array.length() : Convert.toLength(object.get(Keys.LENGTH));
    }

    /** CreateListFromArrayLike, for arguments. */
    public static Object[] listFromArrayLike(Object value) {
        if (!(value instanceof JSObject object)) {
            throw Messages.NOT_ARRAY_LIKE.error();
        }
        long length = lengthOfArrayLike(object);
        if (length > Calls.MAX_ARGUMENTS) {
            throw Messages.TOO_MANY_ARGUMENTS.error(Calls.MAX_ARGUMENTS);
        }
        Object[] values = new Object[(int) length];
        for (int i = 0; i < values.length; i++) {
            values[i] = object.get(i);
        }
        return values;
    }

    /** GetPrototypeFromConstructor. */
    public static JSObject prototypeFor(JSObject newTarget, Intrinsic fallback) {
        if (newTarget.get(Keys.PROTOTYPE, newTarget) instanceof JSObject prototype) {
            return prototype.asPrototype();
        }
        Realm realm = newTarget.functionRealm();
        return (realm != null ? realm : Agent.current().realm()).intrinsic(fallback);
    }

    /** The same for a built-in constructor's body, which throws if it was called without {@code new}. */
    public static JSObject prototypeForNew(Object newTarget, Intrinsic constructor) {
        if (newTarget instanceof JSObject target) {
            return prototypeFor(target, constructor.instancePrototype());
        }
        throw Messages.REQUIRES_NEW.error(constructor.displayName);
    }

    public static JSObject speciesConstructor(JSObject object, JSObject fallback) {
        Object constructor = object.get(Keys.CONSTRUCTOR);
        Object species = constructor == Undefined.VALUE
                ? constructor
                : requireObject(constructor).get(Symbol.SPECIES);
        if (Convert.isNullish(species)) {
            return fallback;
        }
        if (!Calls.isConstructor(species)) {
            throw Messages.SPECIES.error();
        }
        return (JSObject) species;
    }

    @OutOfLine
    public static boolean instanceOf(Object value, Object target) {
        if (!(target instanceof JSObject constructor)) {
            throw Messages.INSTANCEOF_NON_OBJECT.error();
        }
        JSObject test = getMethod(constructor, Symbol.HAS_INSTANCE);
        if (test == null && !constructor.isCallable()) {
            throw Messages.INSTANCEOF_NON_CALLABLE.error();
        }
        return (test == null || isOrdinaryInstanceTest(test))
                ? ordinaryHasInstance(constructor, value)
                : Convert.toBoolean(test.call(constructor, value));
    }

    public static boolean isOrdinaryInstanceTest(@Nullable Object method) {
        return BuiltinFunction.is(method, Intrinsic.FUNCTION_PROTOTYPE, "@@hasInstance");
    }

    public static boolean ordinaryHasInstance(Object target, Object value) {
        if (target instanceof BoundFunction bound) {
            return instanceOf(value, bound.next());
        }
        if (!Calls.isCallable(target) || !(value instanceof JSObject)) {
            return false;
        }
        Object prototype = ((JSObject) target).get(Keys.PROTOTYPE);
        if (!(prototype instanceof JSObject ancestor)) {
            throw Messages.INSTANCEOF_PROTOTYPE.error(prototype);
        }
        return inheritsFrom(value, ancestor);
    }

    public static boolean inheritsFrom(Object value, JSObject ancestor) {
        JSObject link = value instanceof JSObject object ? object : null;
        while (link != null) {
            // A proxy's field is null, so only the end of a chain needs the virtual call.
            link = link.prototype != null ? link.prototype : endOfChain(link);
            if (link == ancestor) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable JSObject endOfChain(JSObject link) {
        if (!link.shape.intercepts(Keys.PROTOTYPE)) {
            return null;
        }
        Agent.current().poll();
        return link.getPrototypeOf();
    }

    /** SetIntegrityLevel: sealed, or frozen. */
    public static boolean restrict(JSObject object, boolean frozen) {
        if (!object.preventExtensions()) {
            return false;
        }
        int cleared = Attributes.CONFIGURABLE | (frozen ? Attributes.WRITABLE : 0);
        if (!object.shape.interceptsIndices()) {
            Layout.restrict(object, cleared);
            Elements.restrict(object, cleared);
            return !(object instanceof JSArray)
                    || object.defineOwnProperty(Keys.LENGTH, new PropertyDescriptor(null, null, null, cleared, 0));
        }
        for (PropertyKey key : object.ownKeys()) {
            int attributes = frozen ? object.ownAttributes(key) : Attributes.NONE;
            if (attributes != JSObject.ABSENT) {
                int present = (attributes & Attributes.ACCESSOR) != 0 ? Attributes.CONFIGURABLE : cleared;
                object.definePropertyOrThrow(key, new PropertyDescriptor(null, null, null, present, 0));
            }
        }
        return true;
    }

    /** TestIntegrityLevel: whether the object is not extensible, and no property has any of these attribute bits. */
    public static boolean isRestricted(JSObject object, int forbidden) {
        if (object.isExtensible()) {
            return false;
        }
        if (object.shape.isComplete() && Elements.areKnownToLack(object.elements, forbidden)) {
            return (object.shape.publicAttributes & forbidden) == 0
                    && !(object instanceof JSArray array
                            && array.isLengthWritable()
                            && (forbidden & Attributes.WRITABLE) != 0);
        }
        for (PropertyKey key : object.ownKeys()) {
            int attributes = object.ownAttributes(key);
            if (attributes != JSObject.ABSENT && (attributes & forbidden) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The own enumerable string keys, in order. Callers must not change the array. */
    public static PropertyKey[] enumerableKeys(JSObject object) {
        if (object.shape.isComplete() && object.elements == Elements.NONE) {
            return object.shape.enumerableKeys();
        }
        if (!object.shape.interceptsIndices() && object.elements == Elements.NONE) {
            return Dictionary.of(object).enumerableKeys();
        }
        List<PropertyKey> keys = new ArrayList<>();
        for (PropertyKey key : object.ownKeys()) {
            if (!key.isSymbol() && isEnumerable(object, key)) {
                Work.add(keys, key);
            }
        }
        return keys.toArray(new PropertyKey[0]);
    }

    public static boolean isEnumerable(JSObject object, PropertyKey key) {
        int attributes = object.ownAttributes(key);
        return attributes != JSObject.ABSENT && (attributes & Attributes.ENUMERABLE) != 0;
    }
}
