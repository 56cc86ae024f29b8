package dev.badak.language;

import dev.badak.bytecode.MethodKind;
import dev.badak.bytecode.TemplateSite;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Properties;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** What object literals and classes define, and the objects of tagged templates. */
public final class Definitions {
    private static final PropertyKey RAW = PropertyKey.of("raw");

    private Definitions() {}

    public static void defineKeyed(JSObject object, Object key, Object value) {
        if (key instanceof Integer index) {
            object.createDataPropertyOrThrow(index, value);
        } else {
            object.createDataPropertyOrThrow(Convert.toPropertyKey(key), value);
        }
    }

    public static void defineMethod(JSObject object, Object key, Closure function, MethodKind kind) {
        PropertyDescriptor descriptor = switch (kind) {
            case METHOD -> PropertyDescriptor.of(function, Attributes.HIDDEN);
            case GETTER -> accessor(function, null, Attributes.NONE);
            case SETTER -> accessor(null, function, Attributes.NONE);
            case LITERAL_GETTER -> accessor(function, null, Attributes.ENUMERABLE);
            case LITERAL_SETTER -> accessor(null, function, Attributes.ENUMERABLE);
        };
        object.definePropertyOrThrow(Convert.toPropertyKey(key), descriptor);
    }

    private static PropertyDescriptor accessor(@Nullable Closure getter, @Nullable Closure setter, int enumerable) {
        int present = Attributes.ENUMERABLE | Attributes.CONFIGURABLE;
        return new PropertyDescriptor(null, getter, setter, present, enumerable | Attributes.CONFIGURABLE);
    }

    public static Closure setFunctionName(Closure function, Object key, String prefix) {
        String name = prefix.concat(NativeFunction.nameFor(Convert.toPropertyKey(key)));
        function.defineDirectly(Keys.NAME, name, Attributes.CONFIGURABLE);
        return function;
    }

    public static void setLiteralPrototype(JSObject object, Object value) {
        if (value instanceof JSObject parent) {
            object.setPrototypeOf(parent);
        } else if (value == Null.VALUE) {
            object.setPrototypeOf(null);
        }
    }

    public static Object templateObject(Linkage linkage, TemplateSite site) {
        Object known = linkage.siteValues().get(site);
        if (known != null) {
            return known;
        }
        JSArray raw = arrayOf(linkage.realm, site.raw);
        Properties.restrict(raw, true);
        JSArray template = arrayOf(linkage.realm, site.cooked);
        template.defineDirectly(RAW, raw, Attributes.NONE);
        Properties.restrict(template, true);
        linkage.siteValues().put(site, template);
        return template;
    }

    private static JSArray arrayOf(Realm realm, @Nullable String[] strings) {
        Object[] values = new Object[strings.length];
        for (int i = 0; i < strings.length; i++) {
            String text = strings[i];
            values[i] = text == null ? Undefined.VALUE : text;
        }
        return JSArray.of(realm, values);
    }
}
