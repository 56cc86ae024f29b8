package dev.badak.interop;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds a record from the properties of an object. */
final class Records {
    private static final ClassValue<Records> LAYOUTS = new ClassValue<>() {
        @Override
        protected Records computeValue(Class<?> type) {
            return new Records(type);
        }
    };

    private final PropertyKey[] names;
    private final Type[] types;
    private final @Nullable Constructor<?> canonical;

    private Records(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        names = new PropertyKey[components.length];
        types = new Type[components.length];
        Class<?>[] erased = new Class<?>[components.length];
        for (int i = 0; i < components.length; i++) {
            names[i] = PropertyKey.of(components[i].getName());
            types[i] = components[i].getGenericType();
            erased[i] = components[i].getType();
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(erased);
            canonical = constructor.trySetAccessible() ? constructor : null;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    static Object convert(Bridge bridge, JSObject object, Converter target) {
        Records layout = LAYOUTS.get(target.type);
        if (layout.canonical == null) {
            throw InteropMessages.NOT_INSTANTIABLE.error(target.type.getName());
        }
        Map<Type, Converter> variables = target.variables();
        @Nullable Object[] components = new Object[layout.names.length];
        try {
            for (int i = 0; i < components.length; i++) {
                Object value = propertyOf(object, layout.names[i]);
                Converter converter = Converter.of(layout.types[i], variables);
                if (converter == Converter.ANY || (Convert.isNullish(value) && converter.isNullable())) {
                    components[i] = bridge.toJava(value);
                } else if ((components[i] = converter.tryConvert(bridge, value)) == null) {
                    throw InteropMessages.BAD_COMPONENT.error(
                            HostObject.describe(value),
                            converter.type.getTypeName(),
                            layout.names[i],
                            target.type.getSimpleName());
                }
            }
            return layout.canonical.newInstance(components);
        } catch (InvocationTargetException e) {
            throw bridge.thrown(Objects.requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw bridge.thrown(e);
        }
    }

    /** A Java map's methods are no values for components. */
    private static Object propertyOf(JSObject object, PropertyKey name) {
        return object instanceof HostMap && !object.hasOwnProperty(name) ? Undefined.VALUE : object.get(name);
    }
}
