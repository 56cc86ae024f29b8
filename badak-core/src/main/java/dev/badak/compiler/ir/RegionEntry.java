package dev.badak.compiler.ir;

/** The state in which a region starts, and the {@code Seen} types that each register has had there. */
public record RegionEntry(FrameState state, int[] registerTypes) {}
