package dev.badak.engine;

import dev.badak.interop.Bridge;

/** What is behind a value of the public API. Users cannot name this package, and the project's other parts can. */
public interface Handle {
    Session session();

    Bridge bridge();

    Object value();
}
