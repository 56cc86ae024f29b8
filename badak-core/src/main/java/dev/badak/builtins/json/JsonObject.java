package dev.badak.builtins.json;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import java.util.LinkedHashSet;
import java.util.Set;

/** <a href="https://tc39.es/ecma262/#sec-json-object">The functions of JSON</a>. */
@MembersOf(Intrinsic.JSON)
public final class JsonObject {
    static final PropertyKey ROOT_KEY = PropertyKey.of("");

    private static final int MAX_GAP = 10;

    private JsonObject() {}

    /** The object in which a reviver or replacer finds the whole value. */
    static JSObject holderOf(Realm realm, Object value) {
        JSObject holder = realm.newObject();
        holder.createDataProperty(ROOT_KEY, value);
        return holder;
    }

    @Method
    public static boolean isRawJSON(Realm realm, Object self, Object value) {
        return value instanceof RawJson;
    }

    @Method
    public static Object parse(Realm realm, Object self, Object text, Object reviver) {
        JsonParser parser = new JsonParser(realm, Convert.toString(text));
        if (!Calls.isCallable(reviver)) {
            return parser.parse();
        }
        ParseRecord parsed = parser.parseWithRecords();
        return new Reviver(realm, (JSObject) reviver).revive(holderOf(realm, parsed.value()), ROOT_KEY, parsed);
    }

    @Method
    public static JSObject rawJSON(Realm realm, Object self, Object value) {
        String text = Convert.toString(value);
        if (text.isEmpty() || JsonScanner.isWhiteSpace(text.charAt(text.length() - 1))) {
            throw JsonMessages.INVALID_RAW.error();
        }
        JsonScanner scanner = new JsonScanner(text);
        scanner.primitive(text.charAt(0));
        scanner.expectEnd();
        return new RawJson(text);
    }

    @Method
    public static Object stringify(Realm realm, Object self, Object value, Object replacer, Object space) {
        JSObject function = Calls.isCallable(replacer) ? (JSObject) replacer : null;
        PropertyKey[] keys =
                function == null && Properties.isArray(replacer) ? keyList(realm, (JSObject) replacer) : null;
        return new JsonWriter(realm, function, keys, gapOf(JsonWriter.unwrap(space))).stringify(value);
    }

    private static PropertyKey[] keyList(Realm realm, JSObject array) {
        Set<PropertyKey> keys = new LinkedHashSet<>();
        long length = Properties.lengthOfArrayLike(array);
        for (long i = 0; i < length; i++) {
            realm.agent.poll();
            Object item = array.get(i);
            Object primitive = item instanceof PrimitiveObject wrapper ? wrapper.value : item;
            if (Strings.isString(primitive) || Numbers.isNumber(primitive)) {
                keys.add(PropertyKey.of(Convert.toString(item)));
            }
        }
        return keys.toArray(new PropertyKey[0]);
    }

    private static String gapOf(Object space) {
        if (Numbers.isNumber(space)) {
            return " ".repeat(Math.max(0, Math.min(MAX_GAP, (int) Numbers.unbox(space))));
        }
        return Strings.isString(space)
                ? Strings.flatten(space).substring(0, Math.min(MAX_GAP, Strings.length(space)))
                : "";
    }
}
