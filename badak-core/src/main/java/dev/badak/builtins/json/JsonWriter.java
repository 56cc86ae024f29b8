package dev.badak.builtins.json;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.DeferredString;
import dev.badak.values.Null;
import dev.badak.values.NumberText;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.math.BigInteger;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One run of {@code JSON.stringify}. A member's name is a {@link PropertyKey}, or an {@code Integer} in an array. */
final class JsonWriter {
    private static final PropertyKey TO_JSON = PropertyKey.of("toJSON");

    private final Realm realm;
    private final JsonMemory memory;
    private final @Nullable JSObject replacer;
    private final PropertyKey @Nullable [] allowedKeys;
    private final String gap;
    private final Ancestors ancestors;
    private final StringBuilder out = new StringBuilder(128);

    JsonWriter(Realm realm, @Nullable JSObject replacer, PropertyKey @Nullable [] allowedKeys, String gap) {
        this.realm = realm;
        this.memory = JsonMemory.SLOT.in(realm);
        this.replacer = replacer;
        this.allowedKeys = allowedKeys;
        this.gap = gap;
        this.ancestors = new Ancestors(realm.agent);
    }

    /** The text, or undefined. */
    Object stringify(Object value) {
        Object holder = replacer == null ? Undefined.VALUE : JsonObject.holderOf(realm, value);
        Object resolved = resolve(holder, JsonObject.ROOT_KEY, value);
        if (resolved == null) {
            return Undefined.VALUE;
        }
        write(resolved, JsonObject.ROOT_KEY);
        Strings.checkLength(out.length());
        return out.toString();
    }

    /** What is written for a member once scripts have had their say, or null if it is left out. */
    private @Nullable Object resolve(Object holder, Object name, Object original) {
        Object value = original;
        if ((value instanceof JSObject || value instanceof BigInteger)
                && Properties.get(realm, value, TO_JSON) instanceof JSObject method
                && method.isCallable()) {
            value = method.call(value, name.toString());
        }
        if (replacer != null) {
            value = replacer.call(holder, name.toString(), value);
        }
        if (value instanceof JSObject object) {
            return object.isCallable() ? null : unwrap(object);
        }
        return value == Undefined.VALUE || value instanceof Symbol ? null : value;
    }

    /** The primitive that a wrapper stands for. Anything else is returned as it is. */
    static Object unwrap(Object value) {
        if (!(value instanceof PrimitiveObject wrapper) || wrapper.value instanceof Symbol) {
            return value;
        }
        if (Numbers.isNumber(wrapper.value)) {
            return Numbers.box(Convert.toNumber(wrapper));
        }
        return Strings.isString(wrapper.value) ? Convert.toString(wrapper) : wrapper.value;
    }

    private void write(Object value, Object name) {
        if (value instanceof String string) {
            quote(string);
        } else if (value instanceof Integer integer) {
            out.append(integer.intValue());
        } else if (value instanceof JSObject object) {
            writeContainer(object, name);
        } else if (value instanceof Double number) {
            out.append(Double.isFinite(number) ? NumberText.toString(number) : "null");
        } else if (value instanceof DeferredString deferred) {
            quote(deferred.toString());
        } else if (value instanceof BigInteger) {
            throw JsonMessages.BIG_INT.error();
        } else {
            out.append(value == Boolean.TRUE ? "true" : value == Boolean.FALSE ? "false" : "null");
        }
    }

    private void writeContainer(JSObject object, Object name) {
        if (object instanceof RawJson raw) {
            out.append(raw.text);
            return;
        }
        boolean isArray = Properties.isArray(object);
        ancestors.enter(object, name);
        out.append(isArray ? '[' : '{');
        int start = out.length();
        if (isArray) {
            writeElements(object, start);
        } else if (allowedKeys == null && object.shape.isComplete() && object.elements == Elements.NONE) {
            writeFields(object, start);
        } else {
            for (PropertyKey key : allowedKeys != null ? allowedKeys : Properties.enumerableKeys(object)) {
                writeProperty(object, key, object.get(key), start);
            }
        }
        ancestors.leave();
        if (out.length() > start) {
            breakLine();
        }
        out.append(isArray ? ']' : '}');
    }

    private void writeElements(JSObject array, int start) {
        long length = Properties.lengthOfArrayLike(array);
        // Each element takes a character and a comma at least.
        Strings.checkLength(length * 2);
        for (int i = 0; i < length; i++) {
            Integer name = i;
            Object value = resolve(array, name, array.get(i));
            beginMember(start);
            write(value == null ? Null.VALUE : value, name);
        }
    }

    private void writeFields(JSObject object, int start) {
        Shape shape = object.shape;
        for (Field field : shape.fields()) {
            if ((field.attributes & Attributes.ENUMERABLE) != 0 && !field.key.isSymbol()) {
                // A getter or a toJSON method may have changed the object meanwhile.
                Object value =
                        object.shape == shape && !field.isAccessor() ? field.read(object) : object.get(field.key);
                writeProperty(object, field.key, value, start);
            }
        }
    }

    private void writeProperty(JSObject object, PropertyKey key, Object original, int start) {
        Object value = resolve(object, key, original);
        if (value == null) {
            realm.agent.poll();
            return;
        }
        beginMember(start);
        int place = key.hash & JsonMemory.MASK;
        if (memory.writtenKeys[place] == key) {
            out.append(memory.labels[place]);
        } else {
            writeNewLabel(key, place);
        }
        if (!gap.isEmpty()) {
            out.append(' ');
        }
        write(value, key);
    }

    private void writeNewLabel(PropertyKey key, int place) {
        int start = out.length();
        quote(key.toString());
        out.append(':');
        if (!key.isIndex() && out.length() - start <= JsonMemory.MAX_KEY_LENGTH) {
            memory.labels[place] = out.substring(start);
            memory.writtenKeys[place] = key;
        }
    }

    private void beginMember(int containerStart) {
        realm.agent.poll();
        if (Strings.checkLength(out.length()) > containerStart) {
            out.append(',');
        }
        breakLine();
    }

    private void breakLine() {
        if (!gap.isEmpty()) {
            out.append('\n');
            for (int level = ancestors.depth(); level > 0; level--) {
                out.append(gap);
            }
        }
    }

    private void quote(String string) {
        Strings.checkLength((long) out.length() + string.length());
        out.append('"');
        int stop = nextSpecial(string, 0);
        if (stop == string.length()) {
            out.append(string);
        } else {
            appendEscaped(string, stop);
        }
        out.append('"');
    }

    private static int nextSpecial(String string, int start) {
        int index = start;
        for (; index < string.length(); index++) {
            char c = string.charAt(index);
            if (c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c)) {
                break;
            }
        }
        return index;
    }

    private void appendEscaped(String string, int firstStop) {
        int copied = 0;
        for (int stop = firstStop; stop < string.length(); stop = nextSpecial(string, stop + 1)) {
            if (Character.isSupplementaryCodePoint(string.codePointAt(stop))) {
                stop++;
                continue;
            }
            realm.agent.poll();
            out.append(string, copied, stop).append('\\');
            copied = stop + 1;
            char c = string.charAt(stop);
            int named = "\"\\\b\f\n\r\t".indexOf(c);
            if (named >= 0) {
                out.append("\"\\bfnrt".charAt(named));
            } else {
                out.append('u').append(HexFormat.of().toHexDigits(c));
            }
            Strings.checkLength((long) out.length() + string.length() - copied);
        }
        out.append(string, copied, string.length());
    }
}
