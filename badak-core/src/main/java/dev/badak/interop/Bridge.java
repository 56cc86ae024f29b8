package dev.badak.interop;

import dev.badak.builtins.date.DateObject;
import dev.badak.runtime.BigInts;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Nesting;
import dev.badak.runtime.PendingJobs;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Termination;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Characters;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.Symbol;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Carries values between one realm and Java. Its methods are for a thread that is inside the realm. */
public final class Bridge {
    final Realm realm;
    final HostPolicy policy;
    final Gate gate;

    // Made on first use: most short-lived realms see nothing but primitives.
    private @Nullable Wrappers wrappers;
    private @Nullable Map<HostClass, HostPrototype> prototypes;
    private @Nullable Nesting nesting;

    public Bridge(Realm realm, HostPolicy policy, Gate gate) {
        this.realm = realm;
        this.policy = policy;
        this.gate = gate;
    }

    /** Adds the global {@code Java}, with {@code type}, {@code from}, {@code to} and {@code extend}. */
    public void defineJavaObject() {
        realm.global.defineDirectly(JavaObject.NAME, new JavaObject(this), Attributes.HIDDEN);
    }

    /** The Java exception that a thrown value stands for, if any. */
    public static @Nullable Throwable causeOf(Object thrownValue) {
        HostObject host = HostObject.behind(thrownValue);
        return host != null && host.target instanceof Throwable throwable ? throwable : null;
    }

    /** The realm of the script's object that this stands for, or null if it is no such view. Safe from any thread. */
    public static @Nullable Realm realmOf(Object object) {
        return object instanceof ScriptView view && view.value() instanceof JSObject ? view.bridge().realm : null;
    }

    public Object toScript(@Nullable Object value) {
        if (value instanceof String || value instanceof Integer || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Double number) {
            int whole = (int) (double) number;
            return Numbers.isSame(whole, number) ? (Object) whole : value;
        }
        if (value == null) {
            return Null.VALUE;
        }
        HostObject known = wrappers == null || value instanceof Long ? null : wrappers.find(value);
        return known != null ? known.face : firstCrossing(value);
    }

    static Object toScript(long value) {
        return value >= -Numbers.MAX_SAFE_INTEGER && value <= Numbers.MAX_SAFE_INTEGER
                ? Numbers.box(value)
                : BigInteger.valueOf(value);
    }

    @OutOfLine
    private Object firstCrossing(Object value) {
        if (value instanceof Long number) {
            return toScript(number.longValue());
        }
        if (value instanceof Float || value instanceof Short || value instanceof Byte) {
            return Numbers.box(((Number) value).doubleValue());
        }
        if (value instanceof Character character) {
            return Characters.of(character);
        }
        if (value instanceof BigInteger big) {
            return BigInts.checked(big.getClass() == BigInteger.class ? big : new BigInteger(big.toByteArray()));
        }
        if (value instanceof ScriptView view && view.bridge() == this) {
            return view.value();
        }
        Object unwrapped = gate.unwrap(value);
        return unwrapped != null ? unwrapped : wrap(value).face;
    }

    private HostObject wrap(Object value) {
        HostClass type = policy.classOf(value.getClass());
        HostPrototype prototype = prototypeOf(type);
        HostObject wrapper = switch (type.role) {
            case LIST, ARRAY -> new HostList(prototype, value);
            case MAP -> new HostMap(prototype, value);
            default -> new HostObject(prototype, value);
        };
        if (wrappers == null) {
            wrappers = new Wrappers();
        }
        wrappers.add(wrapper);

        if (value instanceof Throwable throwable) {
            wrapper.appearAs(new ErrorObject(realm, prototype, throwable.getMessage(), null));
        } else if (type.role == HostClass.Role.FUTURE) {
            Promise promise = new Promise(realm);
            wrapper.appearAs(promise);
            Futures.follow(this, (CompletionStage<?>) value, promise);
        }
        return wrapper;
    }

    HostPrototype prototypeOf(HostClass type) {
        if (prototypes == null) {
            prototypes = new HashMap<>();
        }
        HostPrototype prototype = prototypes.get(type);
        if (prototype == null) {
            prototype = new HostPrototype(this, type);
            prototypes.put(type, prototype);
        }
        return prototype;
    }

    /** A value as Java sees it when it asks for no type. */
    public @Nullable Object toJava(Object value) {
        if (value instanceof String || value instanceof Integer || value instanceof Boolean) {
            return value;
        }
        return value instanceof HostObject host ? host.target : otherToJava(value);
    }

    @OutOfLine
    private @Nullable Object otherToJava(Object value) {
        if (!(value instanceof JSObject object)) {
            return value instanceof Symbol ? new ScriptView.Opaque(this, value) : Scalars.natural(value);
        }
        HostObject host = HostObject.behind(object);
        if (host != null) {
            return host.target;
        }
        return switch (Kind.of(object)) {
            case FUNCTION -> new ScriptFunction(this, object);
            case ARRAY -> new ScriptList(this, object);
            case BYTES -> Containers.bytesOf(realm, object);
            case MAP -> toJava(object, Map.class);
            case SET -> toJava(object, Set.class);
            case DATE -> Scalars.toTime((DateObject) object, Instant.class, ZoneOffset.UTC);
            case PROMISE -> Futures.toFuture(this, object, Converter.ANY);
            default -> object instanceof PrimitiveObject box ? toJava(box.value) : new ScriptMap(this, object);
        };
    }

    /** Bounds the depth of a conversion, since the data may be cyclic. The caller leaves what this gives. */
    Nesting descend() {
        if (nesting == null || nesting.depth() == 0) {
            nesting = new Nesting(realm.agent);
        }
        try {
            nesting.enter();
        } catch (JSException tooDeep) {
            nesting.leave();
            throw tooDeep;
        }
        return nesting;
    }

    /** A value as an instance of a type, boxed if that is primitive. Throws a TypeError if it does not fit. */
    public @Nullable Object toJava(Object value, Type type) {
        boolean ready = type == value.getClass()
                ? value instanceof String || value instanceof Number || value instanceof Boolean
                : (type == boolean.class && value instanceof Boolean)
                        || (type == int.class && value instanceof Integer);
        return ready ? value : Converter.of(type).convert(this, value);
    }

    /** An instance of an interface that calls a function, or the methods of an object. Default methods are kept. */
    public <T> T implement(JSObject object, Class<T> type) {
        if (!type.isInterface()) {
            throw new IllegalArgumentException(type.getName() + " is not an interface");
        }
        return type.cast(Implementation.of(this, object, Converter.of(type)));
    }

    /** Whether the object has a body for each abstract method. */
    public boolean canImplement(JSObject object, Class<?> type) {
        return Implementation.isComplete(object, type);
    }

    /** What to throw into the script for a throwable out of Java code. A stop, or an error of the JVM, goes on as it is. */
    @OutOfLine
    RuntimeException thrown(Throwable thrown) {
        if (thrown instanceof JSException || thrown instanceof Termination || thrown instanceof Error) {
            return JSException.of(thrown);
        }
        if (thrown instanceof InterruptedException) {
            Thread.currentThread().interrupt();
            return PendingJobs.interrupted(realm.agent);
        }
        // Java code may have wrapped a stop in an exception of its own.
        realm.agent.poll();
        return new JSException(valueOf(thrown));
    }

    /** The value that a script catches for a throwable. */
    Object valueOf(Throwable thrown) {
        JSException original = gate.original(thrown);
        return original != null ? original.value : toScript(thrown);
    }
}
