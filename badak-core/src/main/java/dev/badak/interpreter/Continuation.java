package dev.badak.interpreter;

import org.jspecify.annotations.Nullable;

/** Where to go on after compiled code has given an activation back. {@code mayReenter} is false after a failed guard. */
public record Continuation(@Nullable Object[] frame, int pc, Object accumulator, boolean mayReenter) {}
