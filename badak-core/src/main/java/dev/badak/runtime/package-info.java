/**
 * Objects, realms and the rules of the language. Each rule is written once, here, and every tier calls it.
 *
 * <p>{@link dev.badak.runtime.JSObject} has the specification's internal methods. Its named properties are laid out by
 * a {@link dev.badak.runtime.Shape}, or kept in a dictionary; its indexed ones are {@link dev.badak.runtime.Elements}.
 * An exotic object tells its shape which keys it intercepts, and overrides the methods. Any object may be called: the
 * ones that are not functions throw.
 *
 * <p>The abstract operations are grouped in {@link dev.badak.runtime.Convert} (type conversion), {@link
 * dev.badak.runtime.Compare} (equality and order), {@link dev.badak.runtime.Arithmetic}, {@link
 * dev.badak.runtime.Strings}, {@link dev.badak.runtime.Properties} (operations on objects and any other base) and {@link
 * dev.badak.runtime.IteratorRecord}. They take a {@link dev.badak.runtime.Realm} only where they create objects. Errors
 * come from catalogues of {@link dev.badak.runtime.Message}s, and find their realm through the thread's {@link
 * dev.badak.runtime.Agent}, which also keeps the call stack, the job queue and the interrupt flag.
 *
 * <p>Shapes and {@link dev.badak.runtime.FunctionCode} refer to no realm, and threads share them. What a function needs
 * of its realm is in its {@link dev.badak.runtime.Linkage}.
 */
@NullMarked
package dev.badak.runtime;

import org.jspecify.annotations.NullMarked;
