package dev.badak.interop;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A Java object in a script. It stores no properties: its members are inherited, which is what caches are good at. Its
 * getters are also reported as its own, so that a spread or {@code JSON.stringify} finds them.
 */
class HostObject extends JSObject {
    /** The hidden property by which a {@link #face} leads back to its wrapper. */
    private static final Symbol WRAPPER = Symbol.privateName("Java object");

    final Object target;
    final HostClass type;

    /** What scripts see: this wrapper, or the error or promise that stands in for it. */
    JSObject face = this;

    /** Never read. It keeps this wrapper's entry in {@link Wrappers} alive. */
    @Nullable
    Object batch;

    HostObject(HostPrototype prototype, Object target) {
        super(prototype.type.shape, prototype);
        this.target = target;
        this.type = prototype.type;
    }

    /** The wrapper that a value is, or stands in for. */
    static @Nullable HostObject behind(Object value) {
        if (value instanceof HostObject host) {
            return host;
        }
        return value instanceof ErrorObject || value instanceof Promise
                ? (HostObject) ((JSObject) value).ownContent(WRAPPER)
                : null;
    }

    /** A value as an error message shows it. */
    static String describe(Object value) {
        HostObject host = behind(value);
        return host != null ? host.target.getClass().getTypeName() : Describe.quoted(value);
    }

    final void appearAs(JSObject standIn) {
        standIn.defineDirectly(WRAPPER, this, Attributes.NONE);
        face = standIn;
    }

    final HostPrototype members() {
        return (HostPrototype) Objects.requireNonNull(prototype);
    }

    final Bridge bridge() {
        return members().bridge;
    }

    @Override
    public @Nullable PropertyKey cachedAs(PropertyKey key) {
        MemberTable.Aliases aliases = type.members.aliases.get(key);
        return aliases == null ? null : members().isLoadingMethod() ? aliases.method() : aliases.property();
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        Object accessor = type.members.listed.contains(key) ? members().ownContent(key) : null;
        return accessor == null ? null : PropertyDescriptor.of(accessor, Attributes.ACCESSOR | Attributes.ENUMERABLE);
    }

    @Override
    public List<PropertyKey> ownKeys() {
        return new ArrayList<>(type.members.listed);
    }

    @Override
    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        return false;
    }

    @Override
    public boolean delete(PropertyKey key) {
        return !hasOwnProperty(key);
    }

    @Override
    public final boolean setPrototypeOf(@Nullable JSObject parent) {
        return parent == prototype;
    }

    /** Java's own text, which says more than a list of getters, where the policy lets a script see it. */
    @Override
    public @Nullable String inspectionText() {
        return type.role == HostClass.Role.OBJECT && members().ownContent(Keys.TO_STRING) instanceof HostMethod method
                ? Convert.toString(method.call(this))
                : null;
    }

    /** Only the wrapper of a lambda is callable. */
    @Override
    public Object apply(Object self, Object[] arguments) {
        return isCallable()
                ? ((JSObject) members().get(MemberTable.BODY)).apply(this, arguments)
                : super.apply(self, arguments);
    }
}
