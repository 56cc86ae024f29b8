package dev.badak.modules;

import dev.badak.runtime.Compare;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A module namespace object. A deferred one evaluates its module when a script first looks at an export. */
final class Namespace extends JSObject {
    private static final Shape SHAPE = Shape.root(0, PropertyKey.PUBLIC);
    private static final int EXPORT_ATTRIBUTES = Attributes.WRITABLE | Attributes.ENUMERABLE;

    private final ModuleRecord module;
    private final boolean deferred;
    private @Nullable Map<PropertyKey, Binding> exports;

    Namespace(ModuleRecord module, boolean deferred) {
        super(SHAPE, null);
        this.module = module;
        this.deferred = deferred;
        defineDirectly(Symbol.TO_STRING_TAG, deferred ? "Deferred Module" : "Module", Attributes.NONE);
        preventExtensions();
    }

    /** A deferred namespace has no {@code then}, because resolving a promise with it would evaluate the module. */
    private boolean isOrdinary(PropertyKey key) {
        return key.isSymbol() || (deferred && key == Keys.THEN);
    }

    private Map<PropertyKey, Binding> exports() {
        if (exports == null) {
            if (deferred) {
                Evaluation.runDeferred(module);
            }
            exports = resolveAll();
        }
        return exports;
    }

    private Map<PropertyKey, Binding> resolveAll() {
        Map<PropertyKey, Binding> resolved = new LinkedHashMap<>();
        for (String name : ExportSearch.candidateNames(module)) {
            module.realm.agent.poll();
            PropertyKey key = PropertyKey.of(name);
            Binding binding = ExportSearch.resolve(module, name);
            if (binding != null && !isOrdinary(key)) {
                resolved.put(key, binding);
            }
        }
        return resolved;
    }

    /** Null if there is no such export. */
    private @Nullable Object exported(PropertyKey key) {
        Binding binding = exports().get(key);
        if (binding == null) {
            return null;
        }
        Object value = binding.value();
        if (value == null) {
            throw Messages.UNINITIALIZED.error(key);
        }
        return value;
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        if (isOrdinary(key)) {
            return super.getOwnProperty(key);
        }
        Object value = exported(key);
        return value == null ? null : PropertyDescriptor.of(value, EXPORT_ATTRIBUTES);
    }

    /** Allows only what changes nothing. */
    @Override
    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        PropertyDescriptor current = getOwnProperty(key);
        return current != null
                && descriptor.isCompatibleWith(current, false)
                && descriptor.over(current).attributes() == current.attributes()
                && (descriptor.value == null || Compare.sameValue(descriptor.value, current.content()));
    }

    @Override
    protected boolean hasIntercepted(PropertyKey key) {
        return isOrdinary(key) ? super.hasIntercepted(key) : exports().containsKey(key);
    }

    @Override
    protected Object getIntercepted(PropertyKey key, Object receiver) {
        Object value = isOrdinary(key) ? ownContent(key) : exported(key);
        return value == null ? Undefined.VALUE : value;
    }

    @Override
    protected boolean setIntercepted(PropertyKey key, Object value, Object receiver) {
        return false;
    }

    @Override
    public boolean delete(PropertyKey key) {
        return !hasIntercepted(key);
    }

    @Override
    public List<PropertyKey> ownKeys() {
        List<PropertyKey> keys = new ArrayList<>(exports().keySet());
        addNamedKeys(keys);
        return keys;
    }
}
