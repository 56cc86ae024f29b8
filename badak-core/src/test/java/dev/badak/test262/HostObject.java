package dev.badak.test262;

import dev.badak.engine.Session;
import dev.badak.runtime.Convert;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.UndetectableObject;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import dev.badak.testing.HostFunction;
import dev.badak.values.PropertyKey;

/** {@code $262} and {@code print}, which test262 asks of a host. */
final class HostObject {
    private HostObject() {}

    static JSObject install(Session session, JSObject agent, Agents agents) {
        Realm realm = session.realm;
        JSObject host = realm.newObject();
        host.put(PropertyKey.of("global"), realm.global);
        host.put(PropertyKey.of("agent"), agent);
        host.put(PropertyKey.of("IsHTMLDDA"), new UndetectableObject(realm));
        HostFunction.define(realm, host, "createRealm", (first, second) -> {
            Session sibling = session.newSibling(realm.host);
            return install(sibling, agents.controller(sibling.realm), agents);
        });
        HostFunction.define(realm, host, "evalScript", (text, unused) -> evalScript(session, Convert.toString(text)));
        HostFunction.defineAction(
                realm, host, "detachArrayBuffer", (buffer, unused) -> ((ArrayBuffer) buffer).detach());
        HostFunction.defineAction(realm, host, "gc", (first, second) -> System.gc());
        HostFunction.defineAction(
                realm, realm.global, "print", (text, unused) -> realm.host.print(Convert.toString(text) + '\n', false));
        realm.global.defineDirectly(PropertyKey.of("$262"), host, Attributes.HIDDEN);
        return host;
    }

    private static Object evalScript(Session session, String text) {
        try {
            return session.run(new Source("evalScript", text));
        } catch (ParseException failure) {
            JSObject prototype = session.realm.intrinsic(Intrinsic.SYNTAX_ERROR_PROTOTYPE);
            throw new JSException(new ErrorObject(session.realm, prototype, failure.getMessage(), null));
        }
    }
}
