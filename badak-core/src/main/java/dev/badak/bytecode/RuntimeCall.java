package dev.badak.bytecode;

/**
 * The operations that are too rare for an opcode. Each row says how many registers CALL_RUNTIME passes. Every call also
 * receives the running closure, which gives the realm. One that names no result gives undefined.
 *
 * <p>A <em>key</em> is a {@code PropertyKey}, or a value that is still to be converted to one. The hole is passed only
 * where a row says so.
 */
@Ordinals("RuntimeCallId")
public enum RuntimeCall {
    // Errors.
    /** (Failure, subject): throws. */
    THROW_ERROR(2),
    /** (value): throws a TypeError if a pattern cannot destructure it, because it is null or undefined. */
    CHECK_DESTRUCTURABLE(1),
    /** (result, this or the hole): what a derived constructor gives when it returns this result. */
    CHECK_CONSTRUCTOR_RESULT(2),

    // Object literals and classes.
    /** (object, key, value): CreateDataPropertyOrThrow. */
    DEFINE_KEYED(3),
    /** (object, key, closure, MethodKind): DefinePropertyOrThrow for a class's method, or for any accessor. */
    DEFINE_METHOD(4),
    /** (closure, key, prefix): names an anonymous function, and gives it. The prefix is "", "get " or "set ". */
    SET_FUNCTION_NAME(3),
    /** (object, value): {@code __proto__: value} in a literal. */
    SET_LITERAL_PROTOTYPE(2),
    /** (target, source): {@code ...source} in an object literal. */
    COPY_PROPERTIES(2),
    /** (source, array of keys): a new object with the other enumerable own properties, for {@code {a, ...rest}}. */
    COPY_REST(2),
    /** (constructor, heritage or the hole): links the constructor to its parent, and gives its new prototype. */
    CREATE_CLASS(2),
    /** (description): a new private name. */
    CREATE_PRIVATE_NAME(1),

    // Arrays and spreading. The array is one that the bytecode is still building.
    /** (array, value or the hole). */
    ARRAY_APPEND(2),
    /** (array, array): appends the elements and holes of the second. */
    ARRAY_APPEND_ALL(2),
    /** (array, IteratorRecord): appends the remaining values, and leaves the record done. */
    ARRAY_APPEND_REST(2),
    /** (callee, receiver, array of arguments, the callee's text for a message). */
    CALL_SPREAD(4),
    /** (constructor, new.target, array of arguments or raw arguments, the constructor's text for a message). */
    CONSTRUCT_SPREAD(4),
    /** (IteratorRecord): IteratorClose for a throw completion, unless the record is done. Swallows what that throws. */
    ITERATOR_ABANDON(1),
    /** (IteratorRecord): takes a step without reading the value, for an elision in a pattern. */
    ITERATOR_SKIP(1),

    // Other literals.
    /** (TemplateSite): the realm's frozen array of strings for this site. */
    TEMPLATE_OBJECT(1),
    /** (RegExpSite): a new regular expression. */
    CREATE_REGEXP(1),
    /** (raw arguments): an arguments object whose {@code callee} throws. */
    CREATE_UNMAPPED_ARGUMENTS(1),
    /** (raw arguments, scope, int[]): an arguments object that aliases these slots. Slot 0 stands for no alias. */
    CREATE_MAPPED_ARGUMENTS(3),

    // Properties.
    /** (value, key, strict): the {@code delete} operator. */
    DELETE(3),
    /** (home object's prototype, key, receiver). */
    GET_SUPER(3),
    /** (home object's prototype, key, receiver, value): gives the value. */
    SET_SUPER_SLOPPY(4),
    /** The same, but throws if the store is refused. */
    SET_SUPER_STRICT(4),

    // Names that are resolved at run time.
    /** (value): ToObject, for {@code with}. */
    TO_OBJECT(1),
    /** (): the object that receives the variables of a sloppy eval. */
    CREATE_VAR_OBJECT(0),
    /** (object, key): whether the object of a {@code with} has the name, and does not hide it as unscopable. */
    WITH_HAS(2),
    /** (object, key, strict): the value of a name that was found in a {@code with} object or a var object. */
    GET_BINDING(3),
    /** (object, key, value, strict): assigns such a name, and gives the value. */
    SET_BINDING(4),
    /** (var object, key): adds the name as undefined unless it is there. */
    DECLARE_EVAL_VAR(2),
    /** (callee): whether it is this realm's {@code eval}. */
    IS_EVAL(1),
    /** (EvalSite, scope, first argument): the result of a direct eval. */
    DIRECT_EVAL(3),

    // Global declarations.
    /** (GlobalDeclarations): throws if they conflict, and otherwise declares the lexical and hoisted names. */
    BEGIN_GLOBAL_DECLARATIONS(1),
    /** (GlobalDeclarations, key, closure). */
    DECLARE_GLOBAL_FUNCTION(3),
    /** (GlobalDeclarations): declares the {@code var} names. */
    DECLARE_GLOBAL_VARS(1),
    /** (key, value): ends the dead zone of a global {@code let}, {@code const} or {@code class}. */
    INITIALIZE_GLOBAL(2),
    /** (key, closure): assigns a function in a block to its global, unless a lexical declaration has the name. */
    STORE_HOISTED_GLOBAL(2),
    /** (key): {@code delete name}. */
    DELETE_GLOBAL(1),
    /** (key): whether the name is bound. Strict code asks before it evaluates the value to assign. */
    HAS_GLOBAL(1),

    // Coroutines. Every row from here on is dispatched by AsyncCalls.
    //
    // An activation is a generator object, an async generator object or the state of an async function. After every
    // SUSPEND but a generator's first, the bytecode tests whether it was resumed with Signal.ABRUPT. If not, that value
    // is
    // the result of the yield or await. If so, it calls TAKE_ABRUPT.
    /** (): a Coroutine for the running closure. */
    CREATE_COROUTINE(0),
    /**
     * (activation): after a resumption with Signal.ABRUPT, throws the pending exception, or gives the value that the
     * generator is to return. An async generator's driver has awaited that value already. An await only ever throws.
     */
    TAKE_ABRUPT(1),
    /**
     * (Coroutine): the generator object, which inherits from the closure's {@code prototype}. It is made after the
     * parameters are initialised, and the next instruction SUSPENDs with it. Only a {@code next} may resume that first
     * SUSPEND. A plain {@code yield} makes no call: it SUSPENDs with the bare value, which the driver wraps. The body
     * ends with a RETURN of the bare value, or throws out of {@code resume}.
     */
    CREATE_GENERATOR(1),
    /**
     * (Coroutine): the async generator object. It starts and ends as a generator does, so the driver settles the request
     * when {@code resume} returns unsuspended or throws. The bytecode itself awaits the operand of {@code return}.
     */
    CREATE_ASYNC_GENERATOR(1),
    /**
     * (async generator, value): notes that the SUSPEND that follows is a {@code yield} of this value, which the bytecode
     * has awaited already.
     */
    ASYNC_GENERATOR_YIELD(2),
    /**
     * (generator or async generator, iterable): {@code yield*}. Opens the sync or async iterator, which may throw, and
     * notes that the SUSPEND that follows delegates to it. The driver then runs the whole delegation, from the first
     * {@code next(undefined)} on, and resumes the coroutine once: with the value of the expression, or with Signal.ABRUPT
     * for a throw or a return.
     */
    YIELD_DELEGATE(2),
    /** (Coroutine): the state of an async function or a module with top-level await, made before anything can throw. */
    ASYNC_START(1),
    /** (state, value): resolves the function's promise and gives it. The bytecode RETURNs that. */
    ASYNC_RESOLVE(2),
    /** (state, exception): rejects the function's promise and gives it. The bytecode RETURNs that. */
    ASYNC_REJECT(2),
    /**
     * (async function's state or async generator, value): arranges to resume the coroutine when the value settles. May
     * throw, as PromiseResolve may. The next instruction SUSPENDs with the result, so for an async function that is its
     * promise.
     */
    AWAIT(2),

    // Async iteration. The bytecode awaits between these calls.
    /** (iterable, its text for a message): a record of its async iterator, or of its wrapped sync iterator. */
    ASYNC_ITERATOR_OPEN(2),
    /** (record): what {@code next()} returns. */
    ASYNC_ITERATOR_NEXT(1),
    /** (awaited result): its {@code value}, or Signal.DONE. Throws a TypeError unless it is an object. */
    ASYNC_ITERATOR_VALUE(1),
    /** (record): what {@code return()} returns, or Signal.DONE if there is no such method. */
    ASYNC_ITERATOR_RETURN(1),
    /** (awaited result of {@code return()}): throws a TypeError unless it is an object. */
    ASYNC_ITERATOR_CHECK_RESULT(1),

    // Resources.
    /** (): an empty stack of resources, for a scope that has {@code using} declarations. */
    CREATE_RESOURCES(0),
    /** (resources, value): AddDisposableResource for {@code using}. Gives the value. */
    ADD_RESOURCE(2),
    /** (resources, value): the same for {@code await using}. */
    ADD_ASYNC_RESOURCE(2),
    /** (resources, exception): notes what the scope's body or an await threw, suppressing any earlier exception. */
    RECORD_DISPOSAL_ERROR(2),
    /**
     * (resources): disposes of resources, last first, until there is a value to await, and gives that. The bytecode
     * awaits it and calls again. When all is done, throws the noted exception if there is one, and otherwise gives
     * Signal.DONE. Without {@code await using}, it is called once.
     */
    DISPOSE(1),

    // Modules. The caller's scope chain leads to the scope of its module, if it is in one: see CompiledModule.
    /** (specifier, options, deferred): the promise of {@code import()} or, if true, of {@code import.defer()}. */
    IMPORT(3),
    /** (): {@code import.meta}. */
    IMPORT_META(0);

    private static final RuntimeCall[] ALL = values();

    public final int argumentCount;

    RuntimeCall(int argumentCount) {
        this.argumentCount = argumentCount;
    }

    public static RuntimeCall at(int ordinal) {
        return ALL[ordinal];
    }
}
