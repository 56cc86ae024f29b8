package dev.badak.runtime;

import dev.badak.bytecode.FunctionTemplate;
import org.jspecify.annotations.Nullable;

/** A function as the engine runs it, in any realm. As an entry, it is the interpreter. */
public abstract class FunctionCode extends Entry {
    public final FunctionTemplate template;

    /** The empty shape of the objects that this function constructs. It grows to the size that they turn out to have. */
    public Shape instanceShape;

    protected FunctionCode(FunctionTemplate template) {
        this.template = template;
        this.instanceShape = InlineFields.rootFor(
                template.expectedProperties == 0 ? InlineFields.DEFAULT_CAPACITY : template.expectedProperties);
    }

    /** How a realm enters the function at first: through the interpreter, or code that all realms share. */
    public abstract Entry firstEntryIn(Realm realm);

    public abstract int firstBudget();

    /** The code of one of {@link Bytecode#functions}. */
    public abstract FunctionCode child(int index);

    /** Goes on from the SUSPEND at {@code pc}, with a value in the accumulator. */
    public abstract Object resume(Closure callee, @Nullable Object[] frame, int pc, Object value);
}
