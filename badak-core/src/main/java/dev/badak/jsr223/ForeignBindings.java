package dev.badak.jsr223;

import dev.badak.runtime.Accessor;
import dev.badak.runtime.GlobalObject;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.script.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a realm in step with bindings that the host made itself. These may be lazy, so they are never listed: a name is
 * looked up when a script uses it. The variables that scripts make are put into them after each call, if they take that.
 */
final class ForeignBindings {
    /** The one built-in that hosts commonly bring themselves, because older engines lack it. */
    private static final String CONSOLE = "console";

    private final ForeignRealms.Link link;

    /** Null once the table holds the realm. */
    private @Nullable Bindings held;

    /** The variables that both sides have. */
    private final Map<String, Crossing> shared = new HashMap<>();

    ForeignBindings(Bindings bindings, ForeignRealms.Link link) {
        this.held = bindings;
        this.link = link;
    }

    @Nullable
    Bindings bindings() {
        return held != null ? held : link.get();
    }

    void remember(String name, @Nullable Object java, Object script) {
        shared.put(name, new Crossing(java, script));
    }

    /** Takes over what the host has changed in the variables that the realm has too. */
    void read(ScriptRealm realm) {
        Bindings bindings = bindings();
        if (bindings == null) {
            return;
        }
        readVariable(realm, bindings, CONSOLE);
        for (PropertyKey key : realm.global.variableKeys()) {
            readVariable(realm, bindings, key.toString());
        }
    }

    private void readVariable(ScriptRealm realm, Bindings bindings, String name) {
        Crossing last = shared.get(name);
        if (bindings.containsKey(name)) {
            Object value = bindings.get(name);
            if (last == null || last.java() != value) {
                Object converted = realm.bridge.toScript(value);
                realm.global.assign(PropertyKey.of(name), converted);
                remember(name, value, converted);
            }
        } else if (last != null) {
            shared.remove(name);
            realm.global.forget(PropertyKey.of(name));
        }
    }

    /** Hands over what scripts have changed. */
    void write(ScriptRealm realm) {
        Bindings bindings = bindings();
        if (bindings == null) {
            return;
        }
        GlobalObject global = realm.global;
        boolean complete = global.lexicals().isEmpty();
        for (PropertyKey key : global.variableKeys()) {
            complete &= writeVariable(realm, bindings, key.toString(), Objects.requireNonNull(global.ownContent(key)));
        }
        for (String name : shared.isEmpty() ? List.<String>of() : List.copyOf(shared.keySet())) {
            if (!global.hasOwnProperty(PropertyKey.of(name))) {
                shared.remove(name);
                removeFrom(bindings, name);
            }
        }
        if (!complete) {
            link.keep(realm);
            held = null;
        }
    }

    /** False if the bindings do not have the value afterwards. */
    private boolean writeVariable(ScriptRealm realm, Bindings bindings, String name, Object content) {
        Crossing last = shared.get(name);
        if (last != null && last.script() == content) {
            return true;
        }
        if (content instanceof Accessor || (last == null && content == Undefined.VALUE)) {
            return false;
        }
        Object value = realm.bridge.toJava(content);
        try {
            bindings.put(name, value);
        } catch (UnsupportedOperationException readOnly) {
            // The realm keeps the value, like one that the bindings take and drop.
        }
        if (!bindings.containsKey(name)) {
            return false;
        }
        Object stored = bindings.get(name);
        remember(name, stored, content);
        return stored == value;
    }

    private static void removeFrom(Bindings bindings, String name) {
        try {
            bindings.remove(name);
        } catch (UnsupportedOperationException readOnly) {
            // The host's value shows again.
        }
    }
}
