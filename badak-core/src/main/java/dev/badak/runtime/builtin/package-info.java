/**
 * How a built-in is declared. A class marked {@link dev.badak.runtime.builtin.MembersOf} holds public static methods,
 * each the body of one property of an {@link dev.badak.runtime.builtin.Intrinsic}. Several classes may contribute to
 * one intrinsic; their members appear in the order of the classes' names, then of declaration.
 *
 * <p>A function body takes {@code (Realm realm, Object self)}, then either up to four {@code Object} arguments, padded
 * with undefined, or one {@code Object[]} that it must not change. It returns a JavaScript value under any reference
 * type, or {@code int}, {@code long}, {@code double}, {@code boolean} or {@code void}.
 *
 * <p>For each intrinsic, the annotation processor writes one subclass of {@link dev.badak.runtime.builtin.BuiltinTable}
 * in {@code dev.badak.builtins}. It lists the {@link dev.badak.runtime.builtin.Member}s and calls their bodies from a
 * {@code switch} on the member's position in that list, boxing {@code long} and {@code double} results with {@code
 * Numbers.box}. It also writes {@code dev.badak.builtins.StandardLibrary}, the {@link
 * dev.badak.runtime.builtin.Library} that loads a table when it is first asked for, and answers {@code
 * BuiltinTable.EMPTY} for an intrinsic with no members. Nothing uses reflection or links a lambda, and compiled code
 * calls the bodies directly.
 */
@NullMarked
package dev.badak.runtime.builtin;

import org.jspecify.annotations.NullMarked;
