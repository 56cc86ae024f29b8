package dev.badak.compiler.build;

import dev.badak.interpreter.Body;
import dev.badak.interpreter.InterpretedCode;
import dev.badak.runtime.Linkage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A function to compile or inline. Without a linkage, the code has to suit any closure of it, in any realm. */
public record Callee(InterpretedCode code, @Nullable Linkage linkage) {
    public static Callee of(Linkage linkage) {
        return new Callee((InterpretedCode) linkage.code, linkage);
    }

    /** Of a function that has run. */
    public Body body() {
        return Objects.requireNonNull(code.existingBody());
    }
}
