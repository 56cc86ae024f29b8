package dev.badak.builtins.object;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** Converts between property descriptors and the objects that stand for them in scripts. */
public final class Descriptors {
    private static final ObjectTemplate DATA =
            new ObjectTemplate(Keys.VALUE, Keys.WRITABLE, Keys.ENUMERABLE, Keys.CONFIGURABLE);
    private static final ObjectTemplate ACCESSOR =
            new ObjectTemplate(Keys.GET, Keys.SET, Keys.ENUMERABLE, Keys.CONFIGURABLE);

    private Descriptors() {}

    /** FromPropertyDescriptor, for what [[GetOwnProperty]] answered. */
    public static Object fromComplete(Realm realm, @Nullable PropertyDescriptor descriptor) {
        if (descriptor == null) {
            return Undefined.VALUE;
        }
        Object enumerable = descriptor.is(Attributes.ENUMERABLE);
        Object configurable = descriptor.is(Attributes.CONFIGURABLE);
        return descriptor.getter != null && descriptor.setter != null
                ? ACCESSOR.create(realm, descriptor.getter, descriptor.setter, enumerable, configurable)
                : DATA.create(
                        realm, descriptor.content(), descriptor.is(Attributes.WRITABLE), enumerable, configurable);
    }

    /** FromPropertyDescriptor, where any field may be absent. */
    public static JSObject fromPartial(Realm realm, PropertyDescriptor descriptor) {
        JSObject object = realm.newObject();
        addField(object, Keys.VALUE, descriptor.value);
        addField(object, Keys.WRITABLE, flag(descriptor, Attributes.WRITABLE));
        addField(object, Keys.GET, descriptor.getter);
        addField(object, Keys.SET, descriptor.setter);
        addField(object, Keys.ENUMERABLE, flag(descriptor, Attributes.ENUMERABLE));
        addField(object, Keys.CONFIGURABLE, flag(descriptor, Attributes.CONFIGURABLE));
        return object;
    }

    private static @Nullable Object flag(PropertyDescriptor descriptor, int attribute) {
        return descriptor.has(attribute) ? descriptor.is(attribute) : null;
    }

    private static void addField(JSObject object, PropertyKey key, @Nullable Object value) {
        if (value != null) {
            object.defineDirectly(key, value, Attributes.DEFAULT);
        }
    }

    /** ToPropertyDescriptor. */
    public static PropertyDescriptor toDescriptor(Object description) {
        if (!(description instanceof JSObject object)) {
            throw ObjectMessages.BAD_DESCRIPTOR.error(description);
        }
        Object enumerable = field(object, Keys.ENUMERABLE);
        Object configurable = field(object, Keys.CONFIGURABLE);
        Object value = field(object, Keys.VALUE);
        Object writable = field(object, Keys.WRITABLE);
        Object getter = accessorField(object, Keys.GET, "Getter");
        Object setter = accessorField(object, Keys.SET, "Setter");
        if ((getter != null || setter != null) && (value != null || writable != null)) {
            throw ObjectMessages.MIXED_DESCRIPTOR.error();
        }
        int present = (enumerable != null ? Attributes.ENUMERABLE : 0)
                | (configurable != null ? Attributes.CONFIGURABLE : 0)
                | (writable != null ? Attributes.WRITABLE : 0);
        int flags = bitIfTrue(enumerable, Attributes.ENUMERABLE)
                | bitIfTrue(configurable, Attributes.CONFIGURABLE)
                | bitIfTrue(writable, Attributes.WRITABLE);
        return new PropertyDescriptor(value, getter, setter, present, flags);
    }

    private static int bitIfTrue(@Nullable Object field, int bit) {
        return field != null && Convert.toBoolean(field) ? bit : 0;
    }

    private static @Nullable Object field(JSObject object, PropertyKey key) {
        Field own = object.shape.find(key);
        if (own != null && !own.isAccessor()) {
            return own.read(object);
        }
        return object.hasProperty(key) ? object.get(key) : null;
    }

    private static @Nullable Object accessorField(JSObject object, PropertyKey key, String role) {
        Object function = field(object, key);
        if (function != null && function != Undefined.VALUE && !Calls.isCallable(function)) {
            throw ObjectMessages.BAD_ACCESSOR.error(role, function);
        }
        return function;
    }
}
