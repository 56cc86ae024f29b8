package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An ordinary object, and the base of all others. The fields are public for the sake of the inline caches and compiled
 * code; everything else goes through the methods.
 */
public class JSObject {
    public static final Object[] NO_VALUES = {};
    public static final int ABSENT = -1;

    public Shape shape;
    public @Nullable JSObject prototype;

    /** The fields that do not fit inline, or a {@link Dictionary} alone. */
    public Object[] overflow = NO_VALUES;

    /** See {@link Elements}. */
    public Object elements = Elements.NONE;

    /** The prototype is an intrinsic, or has been through {@link #asPrototype}. */
    public JSObject(Shape shape, @Nullable JSObject prototype) {
        this.shape = shape;
        this.prototype = prototype;
    }

    /** For the subclasses that hold internal slots. */
    protected JSObject(@Nullable JSObject prototype) {
        this(Shape.EMPTY, prototype);
    }

    /** OrdinaryObjectCreate. */
    public static JSObject create(@Nullable JSObject prototype) {
        return InlineFields.allocate(
                InlineFields.rootFor(InlineFields.DEFAULT_CAPACITY),
                prototype == null ? null : prototype.asPrototype());
    }

    /** Prepares this object for others to inherit from. */
    public final JSObject asPrototype() {
        if (!shape.isWatched()) {
            Layout.watch(this);
        }
        return this;
    }

    // The internal methods. An exotic object overrides them, and calls up for the keys that it does not intercept.

    public @Nullable JSObject getPrototypeOf() {
        return prototype;
    }

    public boolean setPrototypeOf(@Nullable JSObject parent) {
        if (parent == prototype) {
            return true;
        }
        if (!shape.isExtensible()) {
            return false;
        }
        // A proxy's field is null, which ends the search as the specification asks.
        for (JSObject link = parent; link != null; link = link.prototype) {
            if (link == this) {
                return false;
            }
        }
        Watch.changed(this, Watch.PROTOTYPE);
        prototype = parent == null ? null : parent.asPrototype();
        return true;
    }

    public boolean isExtensible() {
        return shape.isExtensible();
    }

    public boolean preventExtensions() {
        if (shape.isExtensible()) {
            if (elements != Elements.NONE) {
                Elements.makeSparse(this);
            }
            Layout.add(this, Shape.NOT_EXTENSIBLE_KEY, Boolean.TRUE, Attributes.NONE, false);
        }
        return true;
    }

    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        Object content = ownContent(key);
        return content == null ? null : PropertyDescriptor.of(content, storedAttributes(key));
    }

    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        PropertyDescriptor current = getOwnProperty(key);
        if (!descriptor.isCompatibleWith(current, shape.isExtensible())) {
            return false;
        }
        PropertyDescriptor result = current == null ? descriptor : descriptor.over(current);
        defineDirectly(key, result.content(), result.attributes());
        return true;
    }

    public boolean delete(PropertyKey key) {
        int attributes = ownAttributes(key);
        if (attributes == ABSENT) {
            return true;
        }
        if ((attributes & Attributes.CONFIGURABLE) == 0) {
            return false;
        }
        Watch.changed(this, key);
        if (key.isIndex()) {
            Elements.remove(this, key.index());
        } else {
            Layout.remove(this, key);
        }
        return true;
    }

    /** A new list, which the caller may change. */
    public List<PropertyKey> ownKeys() {
        List<PropertyKey> keys = new ArrayList<>();
        if (elements != Elements.NONE) {
            for (long index : Elements.indices(this)) {
                Work.add(keys, PropertyKey.of(index));
            }
        }
        addNamedKeys(keys);
        return keys;
    }

    /** The stored keys that are not indices. */
    public final List<PropertyKey> namedKeys() {
        List<PropertyKey> keys = new ArrayList<>();
        addNamedKeys(keys);
        return keys;
    }

    protected void addNamedKeys(List<PropertyKey> keys) {
        Layout.addKeys(this, keys);
    }

    public final boolean hasProperty(PropertyKey key) {
        for (JSObject link = this; link != null; link = link.prototype) {
            if (link.shape.intercepts(key)) {
                return link.hasIntercepted(key);
            }
            if (link.storedAttributes(key) != ABSENT) {
                return true;
            }
        }
        return false;
    }

    public final Object get(PropertyKey key, Object receiver) {
        for (JSObject link = this; link != null; link = link.prototype) {
            if (link.shape.intercepts(key)) {
                return link.getIntercepted(key, receiver);
            }
            Object content = link.ownContent(key);
            if (content != null) {
                return content instanceof Accessor accessor ? accessor.get(receiver) : content;
            }
        }
        return Undefined.VALUE;
    }

    /** What {@link #get} would give for a named key, or null if that takes a getter, an exotic rule or any change. */
    public final @Nullable Object getQuietly(PropertyKey key) {
        for (JSObject link = this; link != null; link = link.prototype) {
            Shape layout = link.shape;
            Field field = layout.find(key);
            if (field != null && field.isPlain) {
                return InlineFields.read(link, field.slot);
            }
            if (field != null || layout.intercepts(key) || layout.isDictionary()) {
                Object content = link.unusualContent(key, field);
                if (content != Elements.NONE) {
                    return content instanceof Accessor ? null : content;
                }
            }
        }
        return Undefined.VALUE;
    }

    /** Gives {@link Elements#NONE} where the search goes on. */
    @OutOfLine
    private @Nullable Object unusualContent(PropertyKey key, @Nullable Field field) {
        if (field != null) {
            return field.storage == Field.Storage.LAZY ? field.peek(this) : field.read(this);
        }
        if (shape.intercepts(key)) {
            return this instanceof JSArray array ? Numbers.box(array.length()) : null;
        }
        Property property = findInDictionary(key);
        return property == null ? Elements.NONE : property.value;
    }

    public final boolean set(PropertyKey key, Object value, Object receiver) {
        return set(key, value, receiver, true);
    }

    /** {@code computed} is a hint that the program did not spell the key out. */
    public final boolean set(PropertyKey key, Object value, Object receiver, boolean computed) {
        for (JSObject link = this; link != null; link = link.prototype) {
            if (link.shape.intercepts(key)) {
                return link.setIntercepted(key, value, receiver);
            }
            int attributes = link.storedAttributes(key);
            if (attributes == ABSENT) {
                continue;
            }
            if ((attributes & Attributes.WRITABLE) == 0) {
                return link.ownContent(key) instanceof Accessor accessor && accessor.set(receiver, value);
            }
            if (link == receiver) {
                link.defineDirectly(key, value, attributes);
                return true;
            }
            break;
        }
        if (receiver != this || key.isIndex()) {
            return setOnReceiver(key, value, receiver);
        }
        if (!shape.isExtensible()) {
            return false;
        }
        Watch.changed(this, key);
        Layout.add(this, key, value, Attributes.DEFAULT, computed);
        return true;
    }

    /** The end of OrdinarySet, once the chain has allowed a data property. */
    protected static boolean setOnReceiver(PropertyKey key, Object value, Object receiver) {
        if (!(receiver instanceof JSObject target)) {
            return false;
        }
        int attributes = target.ownAttributes(key);
        return attributes == ABSENT
                ? target.createDataProperty(key, value)
                : (attributes & Attributes.WRITABLE) != 0
                        && target.defineOwnProperty(key, PropertyDescriptor.ofValueOnly(value));
    }

    // [[HasProperty]], [[Get]] and [[Set]] for an intercepted key. These are the ordinary ones, over getOwnProperty.

    protected boolean hasIntercepted(PropertyKey key) {
        return getOwnProperty(key) != null || (prototype != null && prototype.hasProperty(key));
    }

    protected Object getIntercepted(PropertyKey key, Object receiver) {
        PropertyDescriptor own = getOwnProperty(key);
        if (own == null) {
            return prototype == null ? Undefined.VALUE : prototype.get(key, receiver);
        }
        return own.content() instanceof Accessor accessor ? accessor.get(receiver) : own.content();
    }

    protected boolean setIntercepted(PropertyKey key, Object value, Object receiver) {
        PropertyDescriptor own = getOwnProperty(key);
        if (own == null) {
            return prototype == null ? setOnReceiver(key, value, receiver) : prototype.set(key, value, receiver);
        }
        return own.content() instanceof Accessor accessor
                ? accessor.set(receiver, value)
                : own.is(Attributes.WRITABLE) && setOnReceiver(key, value, receiver);
    }

    // [[Call]] by number of arguments, so that most calls need no array, and [[Construct]].

    public final boolean isCallable() {
        return shape.isCallable();
    }

    public boolean isConstructor() {
        return false;
    }

    public Object call(Object self) {
        return apply(self, NO_VALUES);
    }

    public Object call(Object self, Object a) {
        return apply(self, new Object[] {a});
    }

    public Object call(Object self, Object a, Object b) {
        return apply(self, new Object[] {a, b});
    }

    public Object call(Object self, Object a, Object b, Object c) {
        return apply(self, new Object[] {a, b, c});
    }

    public Object call(Object self, Object a, Object b, Object c, Object d) {
        return apply(self, new Object[] {a, b, c, d});
    }

    /** The callee may keep the array, and neither side changes it afterwards. Its class is exactly Object[]. */
    public Object apply(Object self, Object[] arguments) {
        throw Calls.notCallable(this);
    }

    public JSObject construct(Object[] arguments, JSObject newTarget) {
        throw Calls.notConstructor(this);
    }

    /**
     * The private name under which all objects of this shape inherit what the running instruction loads for a key, or
     * null. A Java object may give one thing when a name is read, and another when it is called.
     */
    public @Nullable PropertyKey cachedAs(PropertyKey key) {
        return null;
    }

    /** GetFunctionRealm, or null for the current one. */
    public @Nullable Realm functionRealm() {
        return null;
    }

    /** IsArray, which sees through proxies. */
    public boolean isArray() {
        return false;
    }

    /** What Object.prototype.toString shows for an object that is no array and has no Symbol.toStringTag. */
    public String builtinTag() {
        return isCallable() ? "Function" : "Object";
    }

    /** What {@code console.log} shows in place of the properties, if anything. */
    public @Nullable String inspectionText() {
        return null;
    }

    // Operations on objects that built-ins use all the time.

    public final Object get(PropertyKey key) {
        return get(key, this);
    }

    /** For any integer, not only an array index. */
    public Object get(long index) {
        Object element = (int) index == index ? Elements.load(elements, (int) index) : null;
        return element != null ? element : getUnusualElement(index);
    }

    @OutOfLine
    private Object getUnusualElement(long index) {
        Object frozen = (int) index == index && !shape.interceptsIndices()
                ? Elements.load(Elements.readable(elements), (int) index)
                : null;
        return frozen != null ? frozen : get(PropertyKey.of(index), this);
    }

    public final boolean hasProperty(long index) {
        return ((int) index == index && Elements.isPresent(elements, (int) index))
                || hasProperty(PropertyKey.of(index));
    }

    public final boolean hasOwnProperty(PropertyKey key) {
        return ownAttributes(key) != ABSENT;
    }

    /** The attributes of an own property, or {@link #ABSENT}. */
    public final int ownAttributes(PropertyKey key) {
        if (shape.intercepts(key) || (shape.interceptsIndices() && !key.isPrivate())) {
            PropertyDescriptor own = getOwnProperty(key);
            return own == null ? ABSENT : own.attributes();
        }
        return storedAttributes(key);
    }

    /** Set(O, P, V, true). */
    public final void put(PropertyKey key, Object value) {
        if (!set(key, value, this)) {
            throw Properties.refusedStore(this, key);
        }
    }

    public final void put(long index, Object value) {
        if ((int) index != index || !trySet((int) index, value)) {
            put(PropertyKey.of(index), value);
        }
    }

    /** The quick way to assign an element. False, with nothing done, where that takes the full [[Set]]. */
    public boolean trySet(int index, Object value) {
        return Elements.tryStore(this, index, value);
    }

    /** The length that an array iterator sees. A typed array gives its own. */
    public long iterationLength() {
        return Properties.lengthOfArrayLike(this);
    }

    public final boolean createDataProperty(PropertyKey key, Object value) {
        if (!key.isIndex() && !shape.intercepts(key) && shape.isExtensible() && storedAttributes(key) == ABSENT) {
            Watch.changed(this, key);
            Layout.add(this, key, value, Attributes.DEFAULT, true);
            return true;
        }
        return defineOwnProperty(key, PropertyDescriptor.of(value, Attributes.DEFAULT));
    }

    public final void createDataPropertyOrThrow(PropertyKey key, Object value) {
        if (!createDataProperty(key, value)) {
            throw Properties.refusedDefinition(this, key);
        }
    }

    public final void createDataPropertyOrThrow(long index, Object value) {
        if ((int) index != index || !Elements.tryStore(this, (int) index, value)) {
            createDataPropertyOrThrow(PropertyKey.of(index), value);
        }
    }

    public final void definePropertyOrThrow(PropertyKey key, PropertyDescriptor descriptor) {
        if (!defineOwnProperty(key, descriptor)) {
            throw Properties.refusedDefinition(this, key);
        }
    }

    public final void deleteOrThrow(PropertyKey key) {
        if (!delete(key)) {
            throw Messages.CANNOT_DELETE.error(key, this);
        }
    }

    // The stored properties, below all rules. Private names live here too.

    /** The stored value or {@link Accessor}, or null. Runs no script. */
    public final @Nullable Object ownContent(PropertyKey key) {
        if (key.isIndex()) {
            return Elements.content(this, key.index());
        }
        Field field = shape.find(key);
        if (field != null) {
            return field.read(this);
        }
        Property property = shape.isDictionary() ? findInDictionary(key) : null;
        return property == null ? null : property.value;
    }

    private int storedAttributes(PropertyKey key) {
        if (key.isIndex()) {
            return Elements.attributes(this, key.index());
        }
        Field field = shape.find(key);
        if (field != null) {
            return field.attributes;
        }
        Property property = shape.isDictionary() ? findInDictionary(key) : null;
        return property == null ? ABSENT : property.attributes;
    }

    /** Creates or replaces a stored property with no checks. It leaves an array's length alone. */
    @OutOfLine
    public final void defineDirectly(PropertyKey key, Object content, int attributes) {
        Watch.changed(this, key);
        if (key.isIndex()) {
            Elements.define(this, key.index(), content, attributes);
            return;
        }
        Field field = shape.find(key);
        Property property = shape.isDictionary() ? findInDictionary(key) : null;
        if (field != null && field.attributes == attributes) {
            field.write(this, content);
        } else if (property != null && property.attributes == attributes) {
            property.write(content);
        } else if (field != null || property != null) {
            Layout.reconfigure(this, key, content, attributes);
        } else {
            Layout.add(this, key, content, attributes, false);
        }
    }

    /** Makes sure that the overflow array has this index. */
    public final void reserveOverflow(int index) {
        if (index >= overflow.length) {
            overflow = grown(overflow, index);
        }
    }

    @OutOfLine
    public static Object[] grown(Object[] overflow, int index) {
        return overflow.length == 0 && index < 4 ? new Object[4] : Arrays.copyOf(overflow, Math.max(4, index * 2));
    }

    /** The first value of a {@link Shape#withLazy lazy} field. */
    protected Object materialize(Field field) {
        return ((IntrinsicState) overflow[0]).original(field.index - 1);
    }

    @Nullable
    Property findInDictionary(PropertyKey key) {
        return Dictionary.of(this).find(key);
    }

    Property newProperty(PropertyKey key, @Nullable Object content, int attributes) {
        return new Property(key, content, attributes);
    }
}
