package dev.badak.compiler.support;

/** Compiled code tests this after a call, before it relies on an assumption again. */
public final class Validity {
    public boolean valid = true;
}
