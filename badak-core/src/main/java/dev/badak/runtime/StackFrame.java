package dev.badak.runtime;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.syntax.Source;

/** One call in a stack trace. */
public record StackFrame(FunctionTemplate function, int pc) {
    public int offset() {
        return function.bytecode().positions.offsetAt(pc);
    }

    /** As V8 prints it after "at". */
    @Override
    public String toString() {
        Source source = function.source();
        String place = source.name() + ":" + source.line(offset()) + ":" + source.column(offset());
        String name = (function.isClassConstructor() ? "new " : "") + function.inferredName();
        return name.isEmpty() ? place : name + " (" + place + ")";
    }
}
