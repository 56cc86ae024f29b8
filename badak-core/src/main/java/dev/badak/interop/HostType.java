package dev.badak.interop;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code Java.type} gives: a class's constructors and static members. */
final class HostType extends HostObject {
    final Class<?> javaClass;

    /** For a type from {@code Java.extend}. */
    private final @Nullable Adapter adapter;

    /** The object that implements all instances, if {@code Java.extend} was given one. */
    private final @Nullable JSObject implementation;

    HostType(HostPrototype prototype, @Nullable Adapter adapter, @Nullable JSObject implementation) {
        super(prototype, prototype.type.javaClass);
        this.javaClass = prototype.type.javaClass;
        this.adapter = adapter;
        this.implementation = implementation;
    }

    @Override
    public boolean isConstructor() {
        return true;
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        throw Messages.REQUIRES_NEW.error(type.name());
    }

    @Override
    public JSObject construct(Object[] arguments, JSObject newTarget) {
        if (newTarget != this) {
            throw InteropMessages.NOT_EXTENSIBLE.error(type.name(), "use Java.extend in place of a class");
        }
        Object created = create(arguments);
        // A string or a number has crossed as a primitive, which `new` cannot give.
        return Convert.toObject(bridge().realm, created);
    }

    private Object create(Object[] arguments) {
        Bridge bridge = bridge();
        if (javaClass.isArray()) {
            long length = Convert.toIndex(Calls.argument(arguments, 0), Messages.INVALID_ARRAY_LENGTH);
            return bridge.toScript(Containers.newArray(javaClass.getComponentType(), Containers.checkedLength(length)));
        }
        if (adapter != null) {
            return adapter.instantiate(bridge, arguments, implementation);
        }
        if (Modifier.isAbstract(javaClass.getModifiers()) && !javaClass.isPrimitive()) {
            return Adapter.of(bridge.policy, List.of(javaClass)).instantiate(bridge, arguments, null);
        }
        if (!(members().get(MemberTable.BODY) instanceof JSObject constructor)) {
            throw InteropMessages.NOT_INSTANTIABLE.error(type.name());
        }
        return constructor.apply(this, arguments);
    }
}
