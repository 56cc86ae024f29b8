package dev.badak.engine;

import dev.badak.runtime.Host;

/** A host whose Java code must see none of the engine's own exceptions. */
public interface Embedder extends Host {
    /** What Java code is to see of a JSException, a ParseException or a Termination. Others stay as they are. */
    RuntimeException export(RuntimeException thrown);
}
