package dev.badak.compiler.ir;

import dev.badak.interpreter.Body;
import dev.badak.runtime.StackFrame;
import org.jspecify.annotations.Nullable;

/** An instruction, and the calls through which its function was inlined. */
public record Origin(Body body, int pc, @Nullable Origin caller) {
    public Origin at(int otherPc) {
        return new Origin(body, otherPc, caller);
    }

    @Override
    public String toString() {
        return new StackFrame(body.template, pc).toString();
    }
}
