package dev.badak.builtins.json;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;

/** What {@code JSON.rawJSON} returns: a primitive's text, which is written as it stands. */
final class RawJson extends JSObject {
    final String text;

    RawJson(String text) {
        super(null);
        this.text = text;
        defineDirectly(PropertyKey.of("rawJSON"), text, Attributes.ENUMERABLE);
        preventExtensions();
    }
}
