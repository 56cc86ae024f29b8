package dev.badak.runtime;

import dev.badak.values.Keys;
import dev.badak.values.NumberText;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** Shows values in error messages. It runs no script, so no getter, trap or toString. */
public final class Describe {
    private static final int MAX_LENGTH = 1000;

    private Describe() {}

    public static String value(Object value) {
        String text;
        if (value instanceof ErrorObject error) {
            text = errorHeading(error);
        } else if (value instanceof Closure closure) {
            text = closure.template().sourceText();
        } else if (value instanceof JSObject object) {
            text = object instanceof JSArray ? "[object Array]" : "#<" + className(object) + ">";
        } else {
            text = value instanceof Double number ? NumberText.toString(number) : value.toString();
        }
        return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "…" : text;
    }

    /** The same, with quotes around a string. */
    public static String quoted(Object value) {
        return Strings.isString(value) ? '"' + value(value) + '"' : value(value);
    }

    public static String className(JSObject object) {
        String name = storedValue(object, Keys.CONSTRUCTOR) instanceof JSObject constructor
                ? storedText(constructor, Keys.NAME, "")
                : "";
        return name.isEmpty() ? "Object" : name;
    }

    /** The first line of a stack trace. */
    public static String errorHeading(JSObject error) {
        return errorHeading(storedText(error, Keys.NAME, "Error"), storedText(error, Keys.MESSAGE, ""));
    }

    public static String errorHeading(String name, String message) {
        return name.isEmpty() ? message : message.isEmpty() ? name : name + ": " + message;
    }

    static String storedText(JSObject object, PropertyKey key, String fallback) {
        return storedValue(object, key) instanceof CharSequence text ? text.toString() : fallback;
    }

    /** The own or inherited value or {@link Accessor}, as far as stored properties tell. */
    public static @Nullable Object storedValue(JSObject object, PropertyKey key) {
        for (JSObject link = object; link != null; link = link.prototype) {
            Object content = link.ownContent(key);
            if (content != null) {
                return content;
            }
        }
        return null;
    }
}
