/**
 * Badak as a {@code javax.script} engine, named {@code badak}, {@code js}, {@code JavaScript} and {@code ECMAScript}.
 *
 * <p>A script engine is only a context and a few references: all of them share the code of one {@link
 * dev.badak.Engine}. The state is in the bindings. Those from {@code createBindings()} are a realm's global variables.
 * Any other bindings get a realm that reads them on demand, and writes its variables back after each call.
 */
@NullMarked
package dev.badak.jsr223;

import org.jspecify.annotations.NullMarked;
