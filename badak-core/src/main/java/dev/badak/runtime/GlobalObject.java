package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The global object, with the top-level {@code let}, {@code const} and {@code class} bindings beside it. Both are
 * dictionaries of cells. A built-in gets its cell when it is first looked up.
 */
public final class GlobalObject extends JSObject {
    private static final Shape SHAPE = Shape.root(0, 0).asDictionary(0);

    final IntrinsicState builtins;

    /** The built-ins that have been given a cell, which a script may since have deleted. */
    private final BitSet installed = new BitSet();

    private @Nullable Dictionary lexicals;

    GlobalObject(Realm realm, IntrinsicState builtins) {
        super(SHAPE, realm.objectPrototype);
        this.builtins = builtins;
        this.overflow = new Object[] {new Dictionary(4)};
    }

    @Override
    @Nullable
    Property findInDictionary(PropertyKey key) {
        Property property = Dictionary.of(this).find(key);
        if (property != null) {
            return property;
        }
        Field builtin = builtins.layout.shape.find(key);
        if (builtin == null || builtin.index == 0 || installed.get(builtin.index)) {
            return null;
        }
        property = newProperty(key, builtins.original(builtin.index - 1), builtin.attributes);
        Dictionary.of(this).put(property);
        installed.set(builtin.index);
        return property;
    }

    private void installAll() {
        for (Field builtin : builtins.layout.shape.fields()) {
            findInDictionary(builtin.key);
        }
    }

    @Override
    protected void addNamedKeys(List<PropertyKey> keys) {
        installAll();
        super.addNamedKeys(keys);
    }

    @Override
    public boolean preventExtensions() {
        installAll();
        return super.preventExtensions();
    }

    @Override
    Property newProperty(PropertyKey key, @Nullable Object content, int attributes) {
        return new GlobalCell(key, content, attributes);
    }

    public @Nullable GlobalCell lexical(PropertyKey key) {
        return lexicals == null ? null : (GlobalCell) lexicals.find(key);
    }

    /** Creates a binding that is not initialised. {@link GlobalCell#write} initialises it. */
    public void declareLexical(PropertyKey key, boolean constant) {
        if (lexicals == null) {
            lexicals = new Dictionary(4);
        }
        lexicals.put(new GlobalCell(key, null, constant ? Attributes.NONE : Attributes.WRITABLE));
        // Code that holds the cell of a property with this name has to look again.
        Property shadowed = findInDictionary(key);
        if (shadowed != null) {
            Dictionary.of(this).put(newProperty(key, shadowed.value, shadowed.attributes));
        }
    }

    /** The cell that a global name stands for, unless it is an accessor, inherited or unbound. */
    public @Nullable GlobalCell cell(PropertyKey key) {
        GlobalCell lexical = lexical(key);
        if (lexical != null) {
            return lexical;
        }
        Property property = findInDictionary(key);
        return property == null || property.value instanceof Accessor ? null : (GlobalCell) property;
    }

    public Object load(PropertyKey key, boolean unboundIsUndefined) {
        GlobalCell cell = cell(key);
        if (cell != null) {
            return initializedValue(cell);
        }
        if (!unboundIsUndefined && !hasProperty(key)) {
            throw Messages.NOT_DEFINED.error(key);
        }
        return get(key);
    }

    public void store(PropertyKey key, Object value, boolean strict) {
        GlobalCell lexical = lexical(key);
        if (lexical != null) {
            initializedValue(lexical);
            if (!lexical.isWritable()) {
                throw Messages.CONSTANT_ASSIGNMENT.error();
            }
            lexical.write(value);
        } else if (strict && !hasProperty(key)) {
            throw Messages.NOT_DEFINED.error(key);
        } else if (!set(key, value, this) && strict) {
            throw Properties.refusedStore(this, key);
        }
    }

    /** Sets a variable for the host. A new one is defined, with no look at what the global object inherits. */
    public void assign(PropertyKey key, Object value) {
        if (lexical(key) != null) {
            store(key, value, true);
        } else if (key.isIndex() || findInDictionary(key) != null || !isExtensible()) {
            put(key, value);
        } else {
            Watch.changed(this, key);
            Dictionary.of(this).put(newProperty(key, value, Attributes.DEFAULT));
        }
    }

    /** Removes a variable for the host, even one that scripts cannot delete. */
    public void forget(PropertyKey key) {
        if (lexicals != null) {
            lexicals.remove(key);
        }
        if (!delete(key) && !key.isIndex() && Properties.isEnumerable(this, key)) {
            Watch.changed(this, key);
            Dictionary.of(this).remove(key);
        }
    }

    /** The enumerable names, which leaves the built-ins out without creating them. */
    public PropertyKey[] variableKeys() {
        return Dictionary.of(this).enumerableKeys();
    }

    public List<Property> lexicals() {
        return lexicals == null ? List.of() : lexicals.properties();
    }

    private static Object initializedValue(GlobalCell cell) {
        Object value = cell.value;
        if (value == null) {
            throw Messages.UNINITIALIZED.error(cell.key);
        }
        return value;
    }
}
