package dev.badak.interop;

/** A script's value as Java holds it. It turns back into that value when it returns to its realm. */
interface ScriptView {
    Bridge bridge();

    Object value();

    /** A value that Java can only pass on. */
    record Opaque(Bridge bridge, Object value) implements ScriptView {
        @Override
        public String toString() {
            return value.toString();
        }
    }
}
