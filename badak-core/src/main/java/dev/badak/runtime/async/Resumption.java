package dev.badak.runtime.async;

/** How a suspended body goes on. */
public enum Resumption {
    NEXT,
    THROW,
    RETURN
}
