package dev.badak.builtins.object;

import dev.badak.builtins.collection.MapConstructor;
import dev.badak.builtins.collection.OrderedTable;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.OwnProperties;
import dev.badak.runtime.Properties;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import dev.badak.values.Work;

/** <a href="https://tc39.es/ecma262/#sec-object-constructor">The Object constructor</a>. */
@MembersOf(Intrinsic.OBJECT)
public final class ObjectConstructor {
    private ObjectConstructor() {}

    @Constructor(length = 1)
    public static JSObject construct(Realm realm, Object newTarget, Object value) {
        if (newTarget instanceof JSObject subclass && subclass != realm.intrinsic(Intrinsic.OBJECT)) {
            return JSObject.create(Properties.prototypeFor(subclass, Intrinsic.OBJECT_PROTOTYPE));
        }
        return Convert.isNullish(value) ? realm.newObject() : Convert.toObject(realm, value);
    }

    @Method(length = 2)
    public static JSObject assign(Realm realm, Object self, Object[] arguments) {
        JSObject target = Convert.toObject(realm, Calls.argument(arguments, 0));
        for (int i = 1; i < arguments.length; i++) {
            if (!Convert.isNullish(arguments[i])) {
                realm.agent.poll();
                OwnProperties.assign(target, Convert.toObject(realm, arguments[i]));
            }
        }
        return target;
    }

    @Method
    public static JSObject create(Realm realm, Object self, Object prototype, Object properties) {
        JSObject object = JSObject.create(Reflection.toPrototype(prototype));
        return properties == Undefined.VALUE ? object : defineProperties(realm, self, object, properties);
    }

    @Method
    public static JSObject defineProperties(Realm realm, Object self, Object target, Object properties) {
        JSObject object = Reflection.requireTarget(target, "Object.defineProperties");
        OwnProperties walk = OwnProperties.all(Convert.toObject(realm, properties));
        PropertyKey[] keys = new PropertyKey[walk.maxCount()];
        PropertyDescriptor[] descriptors = new PropertyDescriptor[keys.length];
        int count = 0;
        for (Object description; (description = walk.next()) != null; count++) {
            keys[count] = walk.key();
            descriptors[count] = Descriptors.toDescriptor(description);
        }
        for (int i = 0; i < count; i++) {
            object.definePropertyOrThrow(keys[i], descriptors[i]);
        }
        return object;
    }

    @Method
    public static JSObject defineProperty(Realm realm, Object self, Object target, Object key, Object description) {
        JSObject object = Reflection.requireTarget(target, "Object.defineProperty");
        object.definePropertyOrThrow(Convert.toPropertyKey(key), Descriptors.toDescriptor(description));
        return object;
    }

    @Method
    public static JSArray entries(Realm realm, Object self, Object value) {
        return listProperties(realm, value, true);
    }

    private static JSArray listProperties(Realm realm, Object source, boolean withKeys) {
        OwnProperties walk = OwnProperties.named(Convert.toObject(realm, source));
        Object[] items = new Object[walk.maxCount()];
        int count = 0;
        for (Object value; (value = walk.next()) != null; ) {
            Work.grow(items, count);
            items[count++] =
                    withKeys ? JSArray.wrap(realm, new Object[] {walk.key().toString(), value}, 2) : value;
        }
        return JSArray.wrap(realm, withKeys ? items : Elements.pack(items, Elements.Kind.INT), count);
    }

    @Method
    public static Object freeze(Realm realm, Object self, Object value) {
        if (value instanceof JSObject object && !Properties.restrict(object, true)) {
            throw ObjectMessages.REFUSED.error("freeze");
        }
        return value;
    }

    @Method
    public static JSObject fromEntries(Realm realm, Object self, Object iterable) {
        JSObject object = realm.newObject();
        IteratorRecord iterator = IteratorRecord.open(realm, iterable);
        for (Object item; (item = iterator.step()) != null; ) {
            realm.agent.poll();
            try {
                if (!(item instanceof JSObject entry)) {
                    throw ObjectMessages.BAD_ENTRY.error(item);
                }
                Object key = entry.get(0);
                Object value = entry.get(1);
                object.createDataPropertyOrThrow(Convert.toPropertyKey(key), value);
            } catch (JSException thrown) {
                iterator.closeAfterThrow();
                throw thrown;
            }
        }
        return object;
    }

    @Method
    public static Object getOwnPropertyDescriptor(Realm realm, Object self, Object value, Object key) {
        return Descriptors.fromComplete(
                realm, Convert.toObject(realm, value).getOwnProperty(Convert.toPropertyKey(key)));
    }

    @Method
    public static JSObject getOwnPropertyDescriptors(Realm realm, Object self, Object value) {
        JSObject object = Convert.toObject(realm, value);
        JSObject result = realm.newObject();
        for (PropertyKey key : object.ownKeys()) {
            PropertyDescriptor descriptor = object.getOwnProperty(key);
            if (descriptor != null) {
                result.createDataPropertyOrThrow(key, Descriptors.fromComplete(realm, descriptor));
            }
        }
        return result;
    }

    @Method
    public static JSArray getOwnPropertyNames(Realm realm, Object self, Object value) {
        return Reflection.ownKeys(realm, Convert.toObject(realm, value), true, false);
    }

    @Method
    public static JSArray getOwnPropertySymbols(Realm realm, Object self, Object value) {
        JSObject object = Convert.toObject(realm, value);
        return object.shape.isComplete() && !object.shape.hasSymbols()
                ? JSArray.empty(realm)
                : Reflection.ownKeys(realm, object, false, true);
    }

    @Method
    public static Object getPrototypeOf(Realm realm, Object self, Object value) {
        return Reflection.prototypeOf(Convert.toObject(realm, value));
    }

    @Method
    public static JSObject groupBy(Realm realm, Object self, Object items, Object callback) {
        OrderedTable.Cursor cursor =
                MapConstructor.group(realm, items, callback, true).cursor();
        JSObject groups = JSObject.create(null);
        for (Object key; (key = cursor.nextKey()) != null; ) {
            groups.createDataPropertyOrThrow((PropertyKey) key, cursor.value());
        }
        return groups;
    }

    @Method
    public static boolean hasOwn(Realm realm, Object self, Object value, Object key) {
        return Convert.toObject(realm, value).hasOwnProperty(Convert.toPropertyKey(key));
    }

    @Method
    public static boolean is(Realm realm, Object self, Object a, Object b) {
        return Compare.sameValue(a, b);
    }

    @Method
    public static boolean isExtensible(Realm realm, Object self, Object value) {
        return value instanceof JSObject object && object.isExtensible();
    }

    @Method
    public static boolean isFrozen(Realm realm, Object self, Object value) {
        return isRestricted(value, Attributes.CONFIGURABLE | Attributes.WRITABLE);
    }

    @Method
    public static boolean isSealed(Realm realm, Object self, Object value) {
        return isRestricted(value, Attributes.CONFIGURABLE);
    }

    /** TestIntegrityLevel: whether the value can gain no property, and has none with any of these attributes. */
    private static boolean isRestricted(Object value, int forbidden) {
        return !(value instanceof JSObject object) || Properties.isRestricted(object, forbidden);
    }

    @Method
    public static JSArray keys(Realm realm, Object self, Object value) {
        PropertyKey[] keys = Properties.enumerableKeys(Convert.toObject(realm, value));
        Object[] names = new Object[keys.length];
        for (int i = 0; i < keys.length; i++) {
            Work.grow(names, i);
            names[i] = keys[i].toString();
        }
        return JSArray.wrap(realm, names, names.length);
    }

    @Method
    public static Object preventExtensions(Realm realm, Object self, Object value) {
        if (value instanceof JSObject object && !object.preventExtensions()) {
            throw ObjectMessages.REFUSED.error("prevent extensions");
        }
        return value;
    }

    @Method
    public static Object seal(Realm realm, Object self, Object value) {
        if (value instanceof JSObject object && !Properties.restrict(object, false)) {
            throw ObjectMessages.REFUSED.error("seal");
        }
        return value;
    }

    @Method
    public static Object setPrototypeOf(Realm realm, Object self, Object value, Object prototype) {
        if (Convert.isNullish(value)) {
            throw Messages.CALLED_ON_NULLISH.error("Object.setPrototypeOf");
        }
        JSObject parent = Reflection.toPrototype(prototype);
        if (value instanceof JSObject object) {
            Reflection.setPrototypeOrThrow(object, parent);
        }
        return value;
    }

    @Method
    public static JSArray values(Realm realm, Object self, Object value) {
        return listProperties(realm, value, false);
    }
}
