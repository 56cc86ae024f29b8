package dev.badak.builtins.reflect;

import dev.badak.builtins.object.Descriptors;
import dev.badak.builtins.object.Reflection;
import dev.badak.runtime.Agent;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Strings;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A <a href="https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots">Proxy exotic object</a>. */
public final class ProxyObject extends JSObject {
    private static final Shape PLAIN = Shape.root(0, PropertyKey.PUBLIC);
    private static final Shape CALLABLE = Shape.root(Shape.CALLABLE, PropertyKey.PUBLIC);

    private static final PropertyKey GET_PROTOTYPE_OF = PropertyKey.of("getPrototypeOf");
    private static final PropertyKey SET_PROTOTYPE_OF = PropertyKey.of("setPrototypeOf");
    private static final PropertyKey IS_EXTENSIBLE = PropertyKey.of("isExtensible");
    private static final PropertyKey PREVENT_EXTENSIONS = PropertyKey.of("preventExtensions");
    private static final PropertyKey GET_OWN_PROPERTY_DESCRIPTOR = PropertyKey.of("getOwnPropertyDescriptor");
    private static final PropertyKey DEFINE_PROPERTY = PropertyKey.of("defineProperty");
    private static final PropertyKey HAS = PropertyKey.of("has");
    private static final PropertyKey GET = PropertyKey.of("get");
    private static final PropertyKey SET = PropertyKey.of("set");
    private static final PropertyKey DELETE_PROPERTY = PropertyKey.of("deleteProperty");
    private static final PropertyKey OWN_KEYS = PropertyKey.of("ownKeys");
    private static final PropertyKey APPLY = PropertyKey.of("apply");
    private static final PropertyKey CONSTRUCT = PropertyKey.of("construct");

    /** It stays after revocation, for the operations that are under way. */
    public final JSObject target;

    private final Agent agent;
    private final boolean constructor;

    /** How many proxies an operation may pass through, this one included. It counts against the call depth. */
    private final int depth;

    private @Nullable JSObject handler;

    ProxyObject(Agent agent, JSObject target, JSObject handler) {
        super(target.isCallable() ? CALLABLE : PLAIN, null);
        this.agent = agent;
        this.target = target;
        this.handler = handler;
        this.constructor = target.isConstructor();
        this.depth = Math.max(depthOf(target), depthOf(handler)) + 1;
    }

    private static int depthOf(JSObject object) {
        return object instanceof ProxyObject proxy ? proxy.depth : 0;
    }

    void revoke() {
        handler = null;
    }

    private JSObject handler(Object operation) {
        // Each layer of nested proxies can double the work of the one above, with no script running.
        agent.poll();
        if (handler == null) {
            throw ProxyMessages.REVOKED.error(operation);
        }
        if (depth > agent.maxDepth) {
            throw Messages.STACK_OVERFLOW.error();
        }
        return handler;
    }

    @Override
    public @Nullable JSObject getPrototypeOf() {
        JSObject traps = handler(GET_PROTOTYPE_OF);
        JSObject trap = Properties.getMethod(traps, GET_PROTOTYPE_OF);
        if (trap == null) {
            return target.getPrototypeOf();
        }
        JSObject parent = Reflection.toPrototype(trap.call(traps, target));
        ProxyInvariants.checkPrototype(GET_PROTOTYPE_OF, target, parent);
        return parent;
    }

    @Override
    public boolean setPrototypeOf(@Nullable JSObject parent) {
        JSObject traps = handler(SET_PROTOTYPE_OF);
        JSObject trap = Properties.getMethod(traps, SET_PROTOTYPE_OF);
        if (trap == null) {
            return target.setPrototypeOf(parent);
        }
        boolean done = Convert.toBoolean(trap.call(traps, target, Reflection.toValue(parent)));
        if (done) {
            ProxyInvariants.checkPrototype(SET_PROTOTYPE_OF, target, parent);
        }
        return done;
    }

    @Override
    public boolean isExtensible() {
        JSObject traps = handler(IS_EXTENSIBLE);
        JSObject trap = Properties.getMethod(traps, IS_EXTENSIBLE);
        if (trap == null) {
            return target.isExtensible();
        }
        boolean extensible = Convert.toBoolean(trap.call(traps, target));
        ProxyInvariants.checkExtensibility(IS_EXTENSIBLE, target, extensible);
        return extensible;
    }

    @Override
    public boolean preventExtensions() {
        JSObject traps = handler(PREVENT_EXTENSIONS);
        JSObject trap = Properties.getMethod(traps, PREVENT_EXTENSIONS);
        if (trap == null) {
            return target.preventExtensions();
        }
        boolean done = Convert.toBoolean(trap.call(traps, target));
        if (done) {
            ProxyInvariants.checkExtensibility(PREVENT_EXTENSIONS, target, false);
        }
        return done;
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        JSObject traps = handler(GET_OWN_PROPERTY_DESCRIPTOR);
        JSObject trap = Properties.getMethod(traps, GET_OWN_PROPERTY_DESCRIPTOR);
        if (trap == null) {
            return target.getOwnProperty(key);
        }
        Object result = trap.call(traps, target, key.toValue());
        if (result == Undefined.VALUE) {
            ProxyInvariants.checkAbsent(GET_OWN_PROPERTY_DESCRIPTOR, target, key);
            return null;
        }
        requireObject(GET_OWN_PROPERTY_DESCRIPTOR, result);
        PropertyDescriptor actual = target.getOwnProperty(key);
        boolean extensible = target.isExtensible();
        PropertyDescriptor claimed = Descriptors.toDescriptor(result).over(null);
        ProxyInvariants.checkDescriptor(GET_OWN_PROPERTY_DESCRIPTOR, key, claimed, actual, extensible);
        return claimed;
    }

    @Override
    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        JSObject traps = handler(DEFINE_PROPERTY);
        JSObject trap = Properties.getMethod(traps, DEFINE_PROPERTY);
        if (trap == null) {
            return target.defineOwnProperty(key, descriptor);
        }
        JSObject description = Descriptors.fromPartial(agent.realm(), descriptor);
        boolean done = Convert.toBoolean(trap.call(traps, target, key.toValue(), description));
        if (done) {
            ProxyInvariants.checkDescriptor(
                    DEFINE_PROPERTY, key, descriptor, target.getOwnProperty(key), target.isExtensible());
        }
        return done;
    }

    @Override
    protected boolean hasIntercepted(PropertyKey key) {
        JSObject traps = handler(HAS);
        JSObject trap = Properties.getMethod(traps, HAS);
        if (trap == null) {
            return target.hasProperty(key);
        }
        boolean present = Convert.toBoolean(trap.call(traps, target, key.toValue()));
        if (!present) {
            ProxyInvariants.checkAbsent(HAS, target, key);
        }
        return present;
    }

    @Override
    protected Object getIntercepted(PropertyKey key, Object receiver) {
        JSObject traps = handler(GET);
        JSObject trap = Properties.getMethod(traps, GET);
        if (trap == null) {
            return target.get(key, receiver);
        }
        Object value = trap.call(traps, target, key.toValue(), receiver);
        ProxyInvariants.checkValue(GET, target, key, value, false);
        return value;
    }

    @Override
    protected boolean setIntercepted(PropertyKey key, Object value, Object receiver) {
        JSObject traps = handler(SET);
        JSObject trap = Properties.getMethod(traps, SET);
        if (trap == null) {
            return target.set(key, value, receiver);
        }
        boolean done = Convert.toBoolean(trap.call(traps, target, key.toValue(), value, receiver));
        if (done) {
            ProxyInvariants.checkValue(SET, target, key, value, true);
        }
        return done;
    }

    @Override
    public boolean delete(PropertyKey key) {
        JSObject traps = handler(DELETE_PROPERTY);
        JSObject trap = Properties.getMethod(traps, DELETE_PROPERTY);
        if (trap == null) {
            return target.delete(key);
        }
        boolean done = Convert.toBoolean(trap.call(traps, target, key.toValue()));
        if (done) {
            ProxyInvariants.checkAbsent(DELETE_PROPERTY, target, key);
        }
        return done;
    }

    @Override
    public List<PropertyKey> ownKeys() {
        JSObject traps = handler(OWN_KEYS);
        JSObject trap = Properties.getMethod(traps, OWN_KEYS);
        if (trap == null) {
            return target.ownKeys();
        }
        JSObject list = requireObject(OWN_KEYS, trap.call(traps, target));
        long length = Properties.lengthOfArrayLike(list);
        if (length > Elements.MAX_DENSE) {
            throw ProxyMessages.TOO_MANY_KEYS.error(Elements.MAX_DENSE);
        }
        List<PropertyKey> keys = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            agent.poll();
            Object key = list.get(i);
            if (!Strings.isString(key) && !(key instanceof Symbol)) {
                throw ProxyMessages.BAD_RESULT.error(OWN_KEYS, key, "a string or a symbol");
            }
            keys.add(Convert.toPropertyKey(key));
        }
        ProxyInvariants.checkKeys(OWN_KEYS, target, keys);
        return keys;
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        if (!isCallable()) {
            return super.apply(self, arguments);
        }
        JSObject traps = handler(APPLY);
        JSObject trap = Properties.getMethod(traps, APPLY);
        if (trap == null) {
            return target.apply(self, arguments);
        }
        return trap.call(traps, target, self, JSArray.of(agent.realm(), arguments.clone()));
    }

    @Override
    public boolean isConstructor() {
        return constructor;
    }

    @Override
    public JSObject construct(Object[] arguments, JSObject newTarget) {
        JSObject traps = handler(CONSTRUCT);
        JSObject trap = Properties.getMethod(traps, CONSTRUCT);
        if (trap == null) {
            return target.construct(arguments, newTarget);
        }
        return requireObject(
                CONSTRUCT, trap.call(traps, target, JSArray.of(agent.realm(), arguments.clone()), newTarget));
    }

    @Override
    public @Nullable Realm functionRealm() {
        handler("GetFunctionRealm");
        return target.functionRealm();
    }

    @Override
    public boolean isArray() {
        handler("IsArray");
        return target.isArray();
    }

    private static JSObject requireObject(PropertyKey trap, Object result) {
        if (result instanceof JSObject object) {
            return object;
        }
        throw ProxyMessages.BAD_RESULT.error(trap, Describe.quoted(result), "an object");
    }
}
