package dev.badak.builtins.console;

import dev.badak.builtins.date.DateObject;
import dev.badak.builtins.regexp.RegExpObject;
import dev.badak.runtime.ClassConstructor;
import dev.badak.runtime.Describe;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.values.Keys;
import dev.badak.values.Symbol;

/** How an object is introduced: by its class, or by the text that stands for its internal slots. */
final class Headings {
    private Headings() {}

    /** As in {@code Map(2) }, {@code Object [Generator] } or {@code [Object: null prototype] }. */
    static String prefix(JSObject object, String size) {
        String tag =
                Describe.storedValue(object, Symbol.TO_STRING_TAG) instanceof CharSequence text ? text.toString() : "";
        String plainName = object.isArray() ? "Array" : "Object";
        if (object.prototype == null) {
            return '[' + (tag.isEmpty() ? plainName : tag) + size + ": null prototype] ";
        }
        String name = className(object);
        if (tag.isEmpty() && name.equals(plainName)) {
            return "";
        }
        return name + size + (tag.isEmpty() || tag.equals(name) ? " " : " [" + tag + "] ");
    }

    /** What is shown of an object that is nested too deeply. */
    static String abbreviation(JSObject object) {
        return object.prototype == null ? prefix(object, "").trim() : '[' + className(object) + ']';
    }

    /** Empty for an object that is no more than its entries. */
    static String value(JSObject object) {
        if (object.isCallable()) {
            return function(object);
        }
        if (object instanceof ErrorObject error) {
            String stack = error.ownContent(Keys.STACK) instanceof CharSequence text
                    ? text.toString()
                    : Describe.errorHeading(error);
            return stack.contains("\n    at ") ? stack : '[' + stack + ']';
        }
        if (object instanceof PrimitiveObject wrapper) {
            return '[' + className(wrapper) + ": " + Literals.primitive(wrapper.value) + ']';
        }
        return object instanceof DateObject date
                ? date.isoText()
                : object instanceof RegExpObject regExp ? regExp.toString() : "";
    }

    private static String function(JSObject function) {
        String name = name(function);
        if (function instanceof ClassConstructor) {
            String parent = function.prototype == null ? "" : name(function.prototype);
            return "[class " + (name.isEmpty() ? "(anonymous)" : name) + (parent.isEmpty() ? "" : " extends " + parent)
                    + ']';
        }
        String kind = function.prototype == null ? "Function" : Describe.className(function.prototype);
        return '[' + kind + (name.isEmpty() ? " (anonymous)" : ": " + name) + ']';
    }

    private static String name(JSObject function) {
        return function.ownContent(Keys.NAME) instanceof CharSequence name ? name.toString() : "";
    }

    /** An own {@code constructor} belongs to a prototype, which is no instance of it. */
    private static String className(JSObject object) {
        return object.prototype == null ? "Object" : Describe.className(object.prototype);
    }
}
