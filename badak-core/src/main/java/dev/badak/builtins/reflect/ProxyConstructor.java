package dev.badak.builtins.reflect;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-proxy-constructor">The Proxy constructor</a>. */
@MembersOf(Intrinsic.PROXY)
public final class ProxyConstructor {
    private static final ObjectTemplate REVOCABLE =
            new ObjectTemplate(PropertyKey.of("proxy"), PropertyKey.of("revoke"));

    private ProxyConstructor() {}

    @Constructor(length = 2)
    public static ProxyObject construct(Realm realm, Object newTarget, Object target, Object handler) {
        if (newTarget == Undefined.VALUE) {
            throw Messages.REQUIRES_NEW.error("Proxy");
        }
        return create(realm, target, handler);
    }

    @Method
    public static JSObject revocable(Realm realm, Object self, Object target, Object handler) {
        ProxyObject proxy = create(realm, target, handler);
        return REVOCABLE.create(realm, proxy, new Revoker(realm, proxy));
    }

    private static ProxyObject create(Realm realm, Object target, Object handler) {
        if (target instanceof JSObject wrapped && handler instanceof JSObject traps) {
            return new ProxyObject(realm.agent, wrapped, traps);
        }
        throw ProxyMessages.NON_OBJECT.error();
    }

    private static final class Revoker extends NativeFunction {
        private final ProxyObject proxy;

        Revoker(Realm realm, ProxyObject proxy) {
            super(realm);
            this.proxy = proxy;
        }

        @Override
        protected int length() {
            return 0;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            proxy.revoke();
            return Undefined.VALUE;
        }
    }
}
