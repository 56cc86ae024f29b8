package dev.badak.runtime;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import java.lang.ref.WeakReference;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A function's code as one realm runs it. All closures of the function in that realm share it. Compiled code that
 * holds the realm's objects hangs here, and so dies with the realm.
 */
public final class Linkage {
    private static final @Nullable GlobalCell[] NO_CELLS = {};
    private static final @Nullable Linkage[] NO_CHILDREN = {};

    public final FunctionCode code;
    public final Realm realm;
    public final Agent agent;

    /** What the script, module or eval around the function belongs to: a module's record, or else null. */
    public final @Nullable Object owner;

    /** That of the function around this one. */
    public final @Nullable Linkage parent;

    public Entry entry;

    /** Counts down as the interpreter works on the function. At zero, the function may move up a tier. */
    public int budget;

    /** The tiers' own state for the function. */
    public @Nullable Object tiering;

    /** The cell for each of {@link Bytecode#keys} that has been used as a global name. */
    public @Nullable GlobalCell[] globals = NO_CELLS;

    /** How many closures there have been, up to 2. With only one, compiled code may take its scope for a constant. */
    public int closureCount;

    private final Shape closureShape;
    private final JSObject closurePrototype;
    private @Nullable Linkage[] children = NO_CHILDREN;
    private @Nullable IdentityHashMap<Object, Object> siteValues;

    /** How many scopes are around the function. */
    private int scopeDepth;

    private @Nullable WeakReference<@Nullable Object[]> onlyScope;
    private @Nullable Assumption onlyOneClosure;

    public Linkage(FunctionCode code, Realm realm, @Nullable Object owner) {
        this(code, realm, owner, null);
    }

    private Linkage(FunctionCode code, Realm realm, @Nullable Object owner, @Nullable Linkage parent) {
        this.parent = parent;
        this.code = code;
        this.realm = realm;
        this.agent = realm.agent;
        this.owner = owner;
        this.entry = code.firstEntryIn(realm);
        this.budget = code.firstBudget();
        this.closureShape = Closure.shapeFor(code.template.kind);
        this.closurePrototype = switch (code.template.kind) {
            case GENERATOR -> realm.intrinsic(Intrinsic.GENERATOR_FUNCTION_PROTOTYPE);
            case ASYNC -> realm.intrinsic(Intrinsic.ASYNC_FUNCTION_PROTOTYPE);
            case ASYNC_GENERATOR -> realm.intrinsic(Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE);
            default -> realm.functionPrototype;
        };
    }

    /** Links top-level code. Its closure is {@code newClosure(scope)}, to be called with the global object. */
    public static Linkage of(FunctionTemplate template, Realm realm, @Nullable Object owner) {
        return new Linkage(realm.agent.codeFactory.codeFor(template), realm, owner);
    }

    public Linkage child(int index) {
        Linkage child = existingChild(index);
        if (child == null) {
            if (children == NO_CHILDREN) {
                children = new Linkage[code.template.bytecode().functions.length];
            }
            child = new Linkage(code.child(index), realm, owner, this);
            children[index] = child;
        }
        return child;
    }

    public @Nullable Linkage existingChild(int index) {
        @Nullable Linkage[] known = children;
        return index < known.length ? known[index] : null;
    }

    public Closure newClosure(@Nullable Object[] scope) {
        if (closureCount < 2) {
            countClosure(scope);
        }
        return code.template.isClassConstructor()
                ? new ClassConstructor(closureShape, closurePrototype, this, scope)
                : new Closure(closureShape, closurePrototype, this, scope);
    }

    private void countClosure(@Nullable Object[] scope) {
        closureCount++;
        scopeDepth = depthOf(scope);
        if (onlyOneClosure != null) {
            onlyOneClosure.invalidate();
        }
    }

    public static int depthOf(@Nullable Object[] scope) {
        int depth = 0;
        for (@Nullable Object[] link = scope; link[0] instanceof Object[] outer; link = outer) {
            depth++;
        }
        return depth;
    }

    public int scopeDepth() {
        return scopeDepth;
    }

    /** Finds, from the scope of one closure, the scopes of this and the enclosing functions that have had only one. */
    public void noteScope(@Nullable Object[] closureScope) {
        @Nullable Object[] scope = closureScope;
        int depth = scopeDepth;
        for (Linkage function = this; function != null && function.onlyScope == null; function = function.parent) {
            for (; depth > function.scopeDepth; depth--) {
                scope = (Object[]) Objects.requireNonNull(scope[0]);
            }
            if (function.closureCount == 1) {
                function.onlyScope = new WeakReference<>(scope);
            }
        }
    }

    /** The scope of the function's only closure, if it has been noted. */
    public @Nullable Object @Nullable [] onlyScope() {
        WeakReference<@Nullable Object[]> noted = onlyScope;
        return closureCount == 1 && noted != null ? noted.get() : null;
    }

    public Assumption onlyOneClosure() {
        if (onlyOneClosure == null) {
            onlyOneClosure = new Assumption(code.template.inferredName() + " has a second closure");
        }
        return onlyOneClosure;
    }

    public Shape closureShape() {
        return closureShape;
    }

    public JSObject closurePrototype() {
        return closurePrototype;
    }

    /** What this realm keeps for places in the code, such as a template's strings, keyed by their constants. */
    public Map<Object, Object> siteValues() {
        if (siteValues == null) {
            siteValues = new IdentityHashMap<>(2);
        }
        return siteValues;
    }

    @OutOfLine
    public Object loadGlobal(int keyIndex, boolean unboundIsUndefined) {
        return realm.global.load(rememberCell(keyIndex), unboundIsUndefined);
    }

    @OutOfLine
    public void storeGlobal(int keyIndex, Object value, boolean strict) {
        realm.global.store(rememberCell(keyIndex), value, strict);
    }

    private PropertyKey rememberCell(int keyIndex) {
        PropertyKey[] keys = code.template.bytecode().keys;
        if (globals == NO_CELLS) {
            globals = new GlobalCell[keys.length];
        }
        globals[keyIndex] = realm.global.cell(keys[keyIndex]);
        return keys[keyIndex];
    }
}
