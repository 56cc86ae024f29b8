package dev.badak.bytecode;

import static dev.badak.bytecode.Opcode.Accumulator.NONE;
import static dev.badak.bytecode.Opcode.Accumulator.READ;
import static dev.badak.bytecode.Opcode.Accumulator.UPDATE;
import static dev.badak.bytecode.Opcode.Accumulator.WRITE;
import static dev.badak.bytecode.Operand.CALL_SITE;
import static dev.badak.bytecode.Operand.CONSTANT;
import static dev.badak.bytecode.Operand.FUNCTION;
import static dev.badak.bytecode.Operand.KEY;
import static dev.badak.bytecode.Operand.LITERAL_SITE;
import static dev.badak.bytecode.Operand.NUMBER;
import static dev.badak.bytecode.Operand.OUTPUT;
import static dev.badak.bytecode.Operand.PROPERTY_SITE;
import static dev.badak.bytecode.Operand.REGISTER;
import static dev.badak.bytecode.Operand.REGISTERS;
import static dev.badak.bytecode.Operand.SENSE;
import static dev.badak.bytecode.Operand.TARGET;

import java.util.List;

/**
 * The instruction set. The decoder, the printer, the verifier and liveness derive from these rows, and the annotation
 * processor writes their ordinals into the class {@code Op} as constants for the interpreter's {@code switch}.
 */
@Ordinals("Op")
public enum Opcode {
    // Registers and constants.
    /** Keeps the headers of nested loops apart. */
    NOP(NONE),
    LOAD(WRITE, REGISTER),
    STORE(READ, OUTPUT),
    /** Any value, or an internal object for a runtime call. A null constant is the hole. */
    LOAD_CONSTANT(WRITE, CONSTANT),
    LOAD_CALLEE(WRITE),
    /** Throws a ReferenceError for the hole. The constant is the name; "this" gives the message about super(). */
    CHECK_INITIALIZED(READ, CONSTANT),

    // Scopes and globals.
    /** Puts a new scope of this length, all holes but for its parent in slot 0, in the scope register. */
    PUSH_SCOPE(NONE, NUMBER),
    POP_SCOPE(NONE),
    /** Replaces the scope, which has this length, by a copy for the next turn of a loop. */
    CLONE_SCOPE(NONE, NUMBER),
    /** Level, slot. May load the hole. */
    LOAD_SCOPED(WRITE, NUMBER, NUMBER),
    /** The same, for a variable that never changes once it holds neither the hole nor undefined. */
    LOAD_STABLE(WRITE, NUMBER, NUMBER),
    STORE_SCOPED(READ, NUMBER, NUMBER),
    /** From an ImportBinding to its current value, which may be the hole. */
    LOAD_IMPORT(UPDATE),
    LOAD_GLOBAL(WRITE, KEY),
    /** For typeof. */
    LOAD_GLOBAL_OR_UNDEFINED(WRITE, KEY),
    /** An assignment. Declarations are runtime calls. */
    STORE_GLOBAL(READ, KEY),

    // Function entry.
    /** The receiver as a sloppy function sees it. */
    COERCE_THIS(WRITE),
    /** In a function that takes a Construction: new.target. Comes before UNWRAP_THIS. */
    LOAD_NEW_TARGET(WRITE),
    /** Replaces a Construction in the receiver register by the object under construction. */
    UNWRAP_THIS(NONE),
    /** An array of the raw arguments from this index on. */
    CREATE_REST(WRITE, REGISTER, NUMBER),
    /** arguments.length, from raw arguments. */
    ARGUMENTS_LENGTH(WRITE, REGISTER),
    /** arguments[accumulator], from raw arguments. */
    ARGUMENT_AT(UPDATE, REGISTER),

    // Arithmetic: the register is the left operand, and the accumulator the right.
    ADD(UPDATE, REGISTER),
    SUBTRACT(UPDATE, REGISTER),
    MULTIPLY(UPDATE, REGISTER),
    DIVIDE(UPDATE, REGISTER),
    REMAINDER(UPDATE, REGISTER),
    EXPONENTIATE(UPDATE, REGISTER),
    BIT_AND(UPDATE, REGISTER),
    BIT_OR(UPDATE, REGISTER),
    BIT_XOR(UPDATE, REGISTER),
    SHIFT_LEFT(UPDATE, REGISTER),
    SHIFT_RIGHT(UPDATE, REGISTER),
    SHIFT_RIGHT_UNSIGNED(UPDATE, REGISTER),

    // The accumulator is the left operand, and an integer the right.
    ADD_INT(UPDATE, NUMBER),
    SUBTRACT_INT(UPDATE, NUMBER),
    BIT_AND_INT(UPDATE, NUMBER),
    BIT_OR_INT(UPDATE, NUMBER),
    SHIFT_LEFT_INT(UPDATE, NUMBER),
    SHIFT_RIGHT_INT(UPDATE, NUMBER),
    SHIFT_RIGHT_UNSIGNED_INT(UPDATE, NUMBER),

    // Unary operators.
    /** Includes ToNumeric. */
    INCREMENT(UPDATE),
    DECREMENT(UPDATE),
    NEGATE(UPDATE),
    BIT_NOT(UPDATE),
    NOT(UPDATE),
    TO_NUMBER(UPDATE),
    TO_NUMERIC(UPDATE),
    /** For templates, whose parts ADD then joins. */
    TO_STRING(UPDATE),
    /** Runs the user code in ToPropertyKey, for a key that is used twice. Primitives stay as they are. */
    TO_KEY(UPDATE),
    TYPE_OF(UPDATE),

    // Tests that give a boolean: the register is the left operand.
    EQUAL(UPDATE, REGISTER),
    STRICT_EQUAL(UPDATE, REGISTER),
    LESS(UPDATE, REGISTER),
    LESS_OR_EQUAL(UPDATE, REGISTER),
    GREATER(UPDATE, REGISTER),
    GREATER_OR_EQUAL(UPDATE, REGISTER),
    INSTANCE_OF(UPDATE, CALL_SITE, REGISTER),
    /** The key may be a private name. */
    IN(UPDATE, REGISTER),
    /** Whether typeof gives the TypeName with this ordinal. */
    IS_TYPE(UPDATE, NUMBER),
    /** == null, which also holds for an object that emulates undefined. */
    IS_NULLISH(UPDATE),

    // Jumps, which all keep the accumulator. Only LOOP goes backwards.
    JUMP(NONE, TARGET),
    /** The one back edge of a loop, and its last instruction. Nothing jumps into a loop past its header. */
    LOOP(NONE, TARGET),
    JUMP_IF_TRUTHY(READ, SENSE, TARGET),
    /** Exactly null or undefined, as for ?? and ?. */
    JUMP_IF_NULLISH(READ, SENSE, TARGET),
    /** Identity with undefined, null, true, false or the hole. */
    JUMP_IF_SAME(READ, CONSTANT, SENSE, TARGET),
    /** === with an integer. */
    JUMP_IF_INT(READ, NUMBER, SENSE, TARGET),
    /** === with a string. */
    JUMP_IF_STRING(READ, CONSTANT, SENSE, TARGET),
    JUMP_IF_TYPE(READ, NUMBER, SENSE, TARGET),
    JUMP_IF_EQUAL(READ, REGISTER, SENSE, TARGET),
    JUMP_IF_STRICT_EQUAL(READ, REGISTER, SENSE, TARGET),
    JUMP_IF_LESS(READ, REGISTER, SENSE, TARGET),
    JUMP_IF_LESS_OR_EQUAL(READ, REGISTER, SENSE, TARGET),
    JUMP_IF_GREATER(READ, REGISTER, SENSE, TARGET),
    JUMP_IF_GREATER_OR_EQUAL(READ, REGISTER, SENSE, TARGET),
    /** Jumps through a SwitchTable if the accumulator is === one of its integers, and otherwise goes on. */
    SWITCH(READ, CONSTANT),
    RETURN(READ),
    THROW(READ),
    /** Saves the frame in the Coroutine and returns the accumulator. Goes on with the value it is resumed with. */
    SUSPEND(UPDATE, REGISTER),

    // Properties. Stores take the value from the accumulator and keep it.
    /** Of the object in the accumulator. */
    GET_NAMED(UPDATE, PROPERTY_SITE, KEY),
    /** The same, with the register as the receiver. */
    GET_SUPER(UPDATE, PROPERTY_SITE, KEY, REGISTER),
    /** Of a home object or a class constructor. */
    GET_PROTOTYPE(UPDATE),
    SET_NAMED(READ, PROPERTY_SITE, KEY, REGISTER),
    /** CreateDataPropertyOrThrow. */
    DEFINE_NAMED(READ, PROPERTY_SITE, KEY, REGISTER),
    /** The register holds the object, and the accumulator the key. */
    GET_KEYED(UPDATE, PROPERTY_SITE, REGISTER),
    /** Object, key. */
    SET_KEYED(READ, PROPERTY_SITE, REGISTER, REGISTER),
    /** As GET_KEYED. Throws if the name is absent, so it also checks brands. */
    GET_PRIVATE(UPDATE, PROPERTY_SITE, REGISTER),
    SET_PRIVATE(READ, PROPERTY_SITE, REGISTER, REGISTER),
    /** Throws if the name is present. */
    DEFINE_PRIVATE(READ, PROPERTY_SITE, REGISTER, REGISTER),

    // Literals.
    /** Over the current scope. Class constructors too. */
    CREATE_CLOSURE(WRITE, FUNCTION),
    /** From a PropertyKey[] of up to 64 distinct names, and their values. */
    CREATE_OBJECT(WRITE, LITERAL_SITE, CONSTANT, REGISTERS),
    /** From up to 64 values or holes. */
    CREATE_ARRAY(WRITE, LITERAL_SITE, REGISTERS),
    /** From an Object[] of primitives or holes. */
    CREATE_CONSTANT_ARRAY(WRITE, LITERAL_SITE, CONSTANT),

    // Calls: callee, receiver, arguments. The numbered forms hold that many arguments.
    CALL_0(WRITE, CALL_SITE, REGISTER, REGISTER, REGISTERS),
    CALL_1(WRITE, CALL_SITE, REGISTER, REGISTER, REGISTERS),
    CALL_2(WRITE, CALL_SITE, REGISTER, REGISTER, REGISTERS),
    CALL_3(WRITE, CALL_SITE, REGISTER, REGISTER, REGISTERS),
    CALL(WRITE, CALL_SITE, REGISTER, REGISTER, REGISTERS),
    /** f.apply(x, arguments), from f.apply, f, x and the raw arguments. */
    CALL_APPLY(WRITE, CALL_SITE, REGISTER, REGISTER, REGISTER, REGISTER),
    /** Constructor, new.target, arguments. */
    CONSTRUCT(WRITE, CALL_SITE, REGISTER, REGISTER, REGISTERS),
    /** The RuntimeCall with this ordinal, on up to four arguments. */
    CALL_RUNTIME(WRITE, NUMBER, REGISTERS),

    // Iteration.
    /** From an iterable to an IteratorRecord. */
    ITERATOR_OPEN(UPDATE),
    /** The next value. Jumps, with undefined, if the record is done now or was before. */
    ITERATOR_STEP(WRITE, REGISTER, TARGET),
    /** IteratorClose for a normal completion, unless the record is done. */
    ITERATOR_CLOSE(NONE, REGISTER),
    /** From any value to the state of its enumeration. */
    FOR_IN_OPEN(UPDATE),
    /** The next key. Jumps, with undefined, at the end. */
    FOR_IN_STEP(WRITE, REGISTER, TARGET);

    /** What an instruction does with the accumulator. */
    public enum Accumulator {
        NONE,
        READ,
        WRITE,
        UPDATE
    }

    private static final Opcode[] ALL = values();

    public final Accumulator accumulator;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    public final List<Operand> operands;

    Opcode(Accumulator accumulator, Operand... operands) {
        this.accumulator = accumulator;
        this.operands = List.of(operands);
    }

    public static Opcode at(int ordinal) {
        return ALL[ordinal];
    }

    public boolean readsAccumulator() {
        return accumulator == READ || accumulator == UPDATE;
    }

    public boolean writesAccumulator() {
        return accumulator == WRITE || accumulator == UPDATE;
    }

    public boolean hasTarget() {
        return endsWith(TARGET);
    }

    public boolean hasRegisterList() {
        return endsWith(REGISTERS);
    }

    private boolean endsWith(Operand operand) {
        return !operands.isEmpty() && operands.get(operands.size() - 1) == operand;
    }

    public boolean fallsThrough() {
        return this != JUMP && this != LOOP && this != RETURN && this != THROW;
    }

    /** For a form that holds its right operand as an integer, the form with two values. Otherwise this opcode. */
    public Opcode withRegisterOperand() {
        return switch (this) {
            case ADD_INT -> ADD;
            case SUBTRACT_INT -> SUBTRACT;
            case BIT_AND_INT -> BIT_AND;
            case BIT_OR_INT -> BIT_OR;
            case SHIFT_LEFT_INT -> SHIFT_LEFT;
            case SHIFT_RIGHT_INT -> SHIFT_RIGHT;
            case SHIFT_RIGHT_UNSIGNED_INT -> SHIFT_RIGHT_UNSIGNED;
            default -> this;
        };
    }
}
