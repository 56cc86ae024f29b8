package dev.badak.runtime.builtin;

/** A built-in function, whichever realm's. */
public record Builtin(Intrinsic owner, Member member) {}
