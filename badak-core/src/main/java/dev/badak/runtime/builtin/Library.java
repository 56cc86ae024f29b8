package dev.badak.runtime.builtin;

/** The source of the built-ins, which sit above the runtime. */
public interface Library {
    BuiltinTable table(Intrinsic intrinsic);
}
