/**
 * Runs JavaScript from Java.
 *
 * <pre>{@code
 * Engine engine = Engine.create();
 * boolean large = engine.eval("amount > 100", Map.of("amount", 500)).asBoolean();
 * }</pre>
 *
 * <p>An {@link dev.badak.Engine} holds code, and is meant to be shared. A {@link dev.badak.Script} is parsed once and
 * runs anywhere. A {@link dev.badak.Realm} is one global object, cheap enough to make for each request, and {@link
 * dev.badak.RealmOptions} say what its scripts may reach and use. Results are {@link dev.badak.Value}s, and whatever
 * goes wrong in a script is a {@link dev.badak.BadakException}.
 *
 * <p>Every class here is safe to use from any thread. Threads that enter one realm take turns.
 */
@NullMarked
package dev.badak;

import org.jspecify.annotations.NullMarked;
