package dev.badak.runtime.builtin;

import org.jspecify.annotations.Nullable;

/**
 * Every object that a realm creates on first use. A constructor {@code X} is tied to {@code X_PROTOTYPE}, the row
 * before it, by the {@code prototype} and {@code constructor} properties. Rows marked global are properties of the
 * global object.
 */
public enum Intrinsic {
    OBJECT_PROTOTYPE(null, null),
    OBJECT("Object"),
    FUNCTION_PROTOTYPE(OBJECT_PROTOTYPE, null),
    FUNCTION("Function"),
    /** The functions and values of the global object. Its members are installed there. */
    GLOBAL(OBJECT_PROTOTYPE, null),
    ARRAY_PROTOTYPE(OBJECT_PROTOTYPE, null),
    ARRAY("Array"),
    STRING_PROTOTYPE(OBJECT_PROTOTYPE, null),
    STRING("String"),
    NUMBER_PROTOTYPE(OBJECT_PROTOTYPE, null),
    NUMBER("Number"),
    BOOLEAN_PROTOTYPE(OBJECT_PROTOTYPE, null),
    BOOLEAN("Boolean"),
    SYMBOL_PROTOTYPE(OBJECT_PROTOTYPE, "Symbol"),
    SYMBOL("Symbol"),
    BIG_INT_PROTOTYPE(OBJECT_PROTOTYPE, "BigInt"),
    BIG_INT("BigInt"),
    DATE_PROTOTYPE(OBJECT_PROTOTYPE, null),
    DATE("Date"),
    REG_EXP_PROTOTYPE(OBJECT_PROTOTYPE, null),
    REG_EXP("RegExp"),
    PROMISE_PROTOTYPE(OBJECT_PROTOTYPE, "Promise"),
    PROMISE("Promise"),
    PROXY(Form.BARE_CONSTRUCTOR, "Proxy", FUNCTION_PROTOTYPE, null, true),

    MATH(Form.OBJECT, "Math", OBJECT_PROTOTYPE, "Math", true),
    JSON(Form.OBJECT, "JSON", OBJECT_PROTOTYPE, "JSON", true),
    REFLECT(Form.OBJECT, "Reflect", OBJECT_PROTOTYPE, "Reflect", true),
    ATOMICS(Form.OBJECT, "Atomics", OBJECT_PROTOTYPE, "Atomics", true),
    CONSOLE(Form.OBJECT, "console", OBJECT_PROTOTYPE, "console", true),

    ERROR_PROTOTYPE(OBJECT_PROTOTYPE, null),
    ERROR("Error"),
    EVAL_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    EVAL_ERROR("EvalError", ERROR, true),
    RANGE_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    RANGE_ERROR("RangeError", ERROR, true),
    REFERENCE_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    REFERENCE_ERROR("ReferenceError", ERROR, true),
    SYNTAX_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    SYNTAX_ERROR("SyntaxError", ERROR, true),
    TYPE_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    TYPE_ERROR("TypeError", ERROR, true),
    URI_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    URI_ERROR("URIError", ERROR, true),
    AGGREGATE_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    AGGREGATE_ERROR("AggregateError", ERROR, true),
    SUPPRESSED_ERROR_PROTOTYPE(ERROR_PROTOTYPE, null),
    SUPPRESSED_ERROR("SuppressedError", ERROR, true),

    MAP_PROTOTYPE(OBJECT_PROTOTYPE, "Map"),
    MAP("Map"),
    SET_PROTOTYPE(OBJECT_PROTOTYPE, "Set"),
    SET("Set"),
    WEAK_MAP_PROTOTYPE(OBJECT_PROTOTYPE, "WeakMap"),
    WEAK_MAP("WeakMap"),
    WEAK_SET_PROTOTYPE(OBJECT_PROTOTYPE, "WeakSet"),
    WEAK_SET("WeakSet"),
    WEAK_REF_PROTOTYPE(OBJECT_PROTOTYPE, "WeakRef"),
    WEAK_REF("WeakRef"),
    FINALIZATION_REGISTRY_PROTOTYPE(OBJECT_PROTOTYPE, "FinalizationRegistry"),
    FINALIZATION_REGISTRY("FinalizationRegistry"),
    DISPOSABLE_STACK_PROTOTYPE(OBJECT_PROTOTYPE, "DisposableStack"),
    DISPOSABLE_STACK("DisposableStack"),
    ASYNC_DISPOSABLE_STACK_PROTOTYPE(OBJECT_PROTOTYPE, "AsyncDisposableStack"),
    ASYNC_DISPOSABLE_STACK("AsyncDisposableStack"),

    ITERATOR_PROTOTYPE(OBJECT_PROTOTYPE, null),
    /** Its prototype's {@code constructor} is an accessor, which that table declares itself. */
    ITERATOR("Iterator"),
    ITERATOR_HELPER_PROTOTYPE(ITERATOR_PROTOTYPE, "Iterator Helper"),
    WRAP_FOR_VALID_ITERATOR_PROTOTYPE(ITERATOR_PROTOTYPE, null),
    ARRAY_ITERATOR_PROTOTYPE(ITERATOR_PROTOTYPE, "Array Iterator"),
    STRING_ITERATOR_PROTOTYPE(ITERATOR_PROTOTYPE, "String Iterator"),
    REG_EXP_STRING_ITERATOR_PROTOTYPE(ITERATOR_PROTOTYPE, "RegExp String Iterator"),
    MAP_ITERATOR_PROTOTYPE(ITERATOR_PROTOTYPE, "Map Iterator"),
    SET_ITERATOR_PROTOTYPE(ITERATOR_PROTOTYPE, "Set Iterator"),
    ASYNC_ITERATOR_PROTOTYPE(OBJECT_PROTOTYPE, null),
    GENERATOR_PROTOTYPE(ITERATOR_PROTOTYPE, "Generator"),
    ASYNC_GENERATOR_PROTOTYPE(ASYNC_ITERATOR_PROTOTYPE, "AsyncGenerator"),
    GENERATOR_FUNCTION_PROTOTYPE(FUNCTION_PROTOTYPE, "GeneratorFunction"),
    GENERATOR_FUNCTION("GeneratorFunction", FUNCTION, false),
    ASYNC_FUNCTION_PROTOTYPE(FUNCTION_PROTOTYPE, "AsyncFunction"),
    ASYNC_FUNCTION("AsyncFunction", FUNCTION, false),
    ASYNC_GENERATOR_FUNCTION_PROTOTYPE(FUNCTION_PROTOTYPE, "AsyncGeneratorFunction"),
    ASYNC_GENERATOR_FUNCTION("AsyncGeneratorFunction", FUNCTION, false),

    ARRAY_BUFFER_PROTOTYPE(OBJECT_PROTOTYPE, "ArrayBuffer"),
    ARRAY_BUFFER("ArrayBuffer"),
    SHARED_ARRAY_BUFFER_PROTOTYPE(OBJECT_PROTOTYPE, "SharedArrayBuffer"),
    SHARED_ARRAY_BUFFER("SharedArrayBuffer"),
    DATA_VIEW_PROTOTYPE(OBJECT_PROTOTYPE, "DataView"),
    DATA_VIEW("DataView"),
    TYPED_ARRAY_PROTOTYPE(OBJECT_PROTOTYPE, null),
    TYPED_ARRAY("TypedArray", FUNCTION_PROTOTYPE, false),
    INT8_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    INT8_ARRAY("Int8Array", TYPED_ARRAY, true),
    UINT8_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    UINT8_ARRAY("Uint8Array", TYPED_ARRAY, true),
    UINT8_CLAMPED_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    UINT8_CLAMPED_ARRAY("Uint8ClampedArray", TYPED_ARRAY, true),
    INT16_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    INT16_ARRAY("Int16Array", TYPED_ARRAY, true),
    UINT16_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    UINT16_ARRAY("Uint16Array", TYPED_ARRAY, true),
    INT32_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    INT32_ARRAY("Int32Array", TYPED_ARRAY, true),
    UINT32_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    UINT32_ARRAY("Uint32Array", TYPED_ARRAY, true),
    FLOAT16_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    FLOAT16_ARRAY("Float16Array", TYPED_ARRAY, true),
    FLOAT32_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    FLOAT32_ARRAY("Float32Array", TYPED_ARRAY, true),
    FLOAT64_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    FLOAT64_ARRAY("Float64Array", TYPED_ARRAY, true),
    BIG_INT64_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    BIG_INT64_ARRAY("BigInt64Array", TYPED_ARRAY, true),
    BIG_UINT64_ARRAY_PROTOTYPE(TYPED_ARRAY_PROTOTYPE, null),
    BIG_UINT64_ARRAY("BigUint64Array", TYPED_ARRAY, true);

    /** What sort of object an intrinsic is. */
    public enum Form {
        OBJECT,
        CONSTRUCTOR,
        /** A constructor with no {@code prototype} property. */
        BARE_CONSTRUCTOR
    }

    private static final Intrinsic[] ALL = values();

    public final Form form;
    public final String displayName;
    public final @Nullable String toStringTag;
    public final boolean global;
    private final @Nullable Intrinsic parent;

    Intrinsic(@Nullable Intrinsic parent, @Nullable String toStringTag) {
        this(Form.OBJECT, "", parent, toStringTag, false);
    }

    Intrinsic(String constructorName) {
        this(Form.CONSTRUCTOR, constructorName, null, null, true);
    }

    Intrinsic(String constructorName, Intrinsic parent, boolean global) {
        this(Form.CONSTRUCTOR, constructorName, parent, null, global);
    }

    Intrinsic(Form form, String displayName, @Nullable Intrinsic parent, @Nullable String toStringTag, boolean global) {
        this.form = form;
        this.displayName = displayName;
        this.parent = parent;
        this.toStringTag = toStringTag;
        this.global = global;
    }

    public static int count() {
        return ALL.length;
    }

    /** The object's [[Prototype]]. */
    public @Nullable Intrinsic parent() {
        return parent == null && form == Form.CONSTRUCTOR ? FUNCTION_PROTOTYPE : parent;
    }

    /** For a constructor, the value of its {@code prototype} property. */
    public Intrinsic instancePrototype() {
        return ALL[ordinal() - 1];
    }

    /** The constructor whose {@code prototype} this is, if any. */
    public @Nullable Intrinsic constructor() {
        int next = ordinal() + 1;
        return next < ALL.length && ALL[next].form == Form.CONSTRUCTOR ? ALL[next] : null;
    }
}
