/**
 * {@code Reflect} and {@code Proxy}: the internal methods as functions, and functions as internal methods. A proxy's
 * shape intercepts every public key, so no cache looks inside one, and its {@code prototype} field stays null, so a walk
 * along a prototype chain ends there. Private names are stored on the proxy itself.
 */
@NullMarked
package dev.badak.builtins.reflect;

import org.jspecify.annotations.NullMarked;
