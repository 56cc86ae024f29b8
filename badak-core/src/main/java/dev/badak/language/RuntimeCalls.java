package dev.badak.language;

import dev.badak.builtins.regexp.RegExpLiterals;
import dev.badak.bytecode.Failure;
import dev.badak.bytecode.GlobalDeclarations;
import dev.badak.bytecode.MethodKind;
import dev.badak.bytecode.RegExpSite;
import dev.badak.bytecode.RuntimeCallId;
import dev.badak.bytecode.TemplateSite;
import dev.badak.bytecode.generator.EvalSite;
import dev.badak.language.async.AsyncCalls;
import dev.badak.runtime.ArgumentsObject;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;

/** Dispatches CALL_RUNTIME. */
public final class RuntimeCalls {
    private RuntimeCalls() {}

    /**
     * Absent arguments are undefined. An argument is the hole only where its {@link dev.badak.bytecode.RuntimeCall}
     * says so, and the result never is.
     */
    public static Object call(int id, Closure caller, Object a, Object b, Object c, Object d) {
        return id >= RuntimeCallId.CREATE_COROUTINE
                ? AsyncCalls.call(id, caller, a, b, c, d)
                : callSynchronous(id, caller, a, b, c, d);
    }

    private static Object callSynchronous(int id, Closure caller, Object a, Object b, Object c, Object d) {
        Realm realm = caller.linkage.realm;
        return switch (id) {
            case RuntimeCallId.THROW_ERROR -> throw Errors.of((Failure) a, b);
            case RuntimeCallId.CHECK_CONSTRUCTOR_RESULT -> Classes.constructorResult(a, b);
            case RuntimeCallId.SET_FUNCTION_NAME -> Definitions.setFunctionName((Closure) a, b, (String) c);
            case RuntimeCallId.COPY_REST -> Spreads.copyRest(realm, a, (JSArray) b);
            case RuntimeCallId.CREATE_CLASS -> Classes.create((Closure) a, b);
            case RuntimeCallId.CREATE_PRIVATE_NAME -> Symbol.privateName((String) a);
            case RuntimeCallId.CALL_SPREAD -> Spreads.call(a, b, c, d);
            case RuntimeCallId.CONSTRUCT_SPREAD -> Spreads.construct(a, b, c, d);
            case RuntimeCallId.TEMPLATE_OBJECT -> Definitions.templateObject(caller.linkage, (TemplateSite) a);
            case RuntimeCallId.CREATE_UNMAPPED_ARGUMENTS -> ArgumentsObject.unmapped(caller, (Object[]) a, true);
            case RuntimeCallId.CREATE_MAPPED_ARGUMENTS ->
                ArgumentsObject.mapped(caller, (Object[]) a, (Object[]) b, (int[]) c);
            case RuntimeCallId.DELETE -> Accesses.delete(realm, a, b, (Boolean) c);
            case RuntimeCallId.GET_SUPER -> Accesses.getSuper(a, b, c);
            case RuntimeCallId.SET_SUPER_SLOPPY -> Accesses.setSuper(a, b, c, d, false);
            case RuntimeCallId.SET_SUPER_STRICT -> Accesses.setSuper(a, b, c, d, true);
            case RuntimeCallId.TO_OBJECT -> Convert.toObject(realm, a);
            case RuntimeCallId.CREATE_VAR_OBJECT -> JSObject.create(null);
            case RuntimeCallId.WITH_HAS -> Bindings.withHas((JSObject) a, Convert.toPropertyKey(b));
            case RuntimeCallId.GET_BINDING -> Bindings.get((JSObject) a, (PropertyKey) b, (Boolean) c);
            case RuntimeCallId.SET_BINDING -> Bindings.set((JSObject) a, (PropertyKey) b, c, (Boolean) d);
            case RuntimeCallId.IS_EVAL -> Evals.isEval(realm, a);
            case RuntimeCallId.DIRECT_EVAL -> Evals.direct(caller.linkage, (EvalSite) a, (Object[]) b, c);
            case RuntimeCallId.HAS_GLOBAL -> Globals.has(realm.global, (PropertyKey) a);
            case RuntimeCallId.DELETE_GLOBAL -> Globals.delete(realm.global, (PropertyKey) a);
            case RuntimeCallId.CREATE_REGEXP -> RegExpLiterals.create(realm, (RegExpSite) a);
            default -> {
                run(id, realm, a, b, c, d);
                yield Undefined.VALUE;
            }
        };
    }

    /** The calls that have no result. */
    private static void run(int id, Realm realm, Object a, Object b, Object c, Object d) {
        switch (id) {
            case RuntimeCallId.CHECK_DESTRUCTURABLE -> Spreads.checkDestructurable(a);
            case RuntimeCallId.DEFINE_KEYED -> Definitions.defineKeyed((JSObject) a, b, c);
            case RuntimeCallId.DEFINE_METHOD -> Definitions.defineMethod((JSObject) a, b, (Closure) c, (MethodKind) d);
            case RuntimeCallId.SET_LITERAL_PROTOTYPE -> Definitions.setLiteralPrototype((JSObject) a, b);
            case RuntimeCallId.COPY_PROPERTIES -> Spreads.copyProperties(realm, (JSObject) a, b);
            case RuntimeCallId.ARRAY_APPEND -> Spreads.append((JSArray) a, b);
            case RuntimeCallId.ARRAY_APPEND_ALL -> Spreads.appendAll((JSArray) a, (JSArray) b);
            case RuntimeCallId.ARRAY_APPEND_REST -> Spreads.appendRest(realm, (JSArray) a, (IteratorRecord) b);
            case RuntimeCallId.ITERATOR_ABANDON -> ((IteratorRecord) a).closeAfterThrow();
            case RuntimeCallId.ITERATOR_SKIP -> ((IteratorRecord) a).skip();
            case RuntimeCallId.DECLARE_EVAL_VAR -> Bindings.declare((JSObject) a, (PropertyKey) b);
            case RuntimeCallId.BEGIN_GLOBAL_DECLARATIONS -> Globals.begin(realm.global, (GlobalDeclarations) a);
            case RuntimeCallId.DECLARE_GLOBAL_FUNCTION ->
                Globals.declareFunction(realm.global, (GlobalDeclarations) a, (PropertyKey) b, c);
            case RuntimeCallId.DECLARE_GLOBAL_VARS -> Globals.declareVars(realm.global, (GlobalDeclarations) a);
            case RuntimeCallId.INITIALIZE_GLOBAL -> Globals.initialize(realm.global, (PropertyKey) a, b);
            case RuntimeCallId.STORE_HOISTED_GLOBAL -> Globals.storeHoisted(realm.global, (PropertyKey) a, b);
            default -> throw new IllegalArgumentException("No runtime call has the number " + id);
        }
    }
}
