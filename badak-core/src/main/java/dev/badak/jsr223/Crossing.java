package dev.badak.jsr223;

import org.jspecify.annotations.Nullable;

/** A variable's value on both sides, as it was when it last crossed. */
record Crossing(@Nullable Object java, Object script) {}
