/**
 * {@code Object}, {@code Symbol} and the values of the global object. Libraries call these all the time, so the bodies
 * read an object's shape where it tells the whole story, and fall back on the internal methods where it does not.
 * {@link dev.badak.builtins.object.Descriptors} turns property descriptors into objects and back, for {@code Reflect}
 * and proxies too.
 */
@NullMarked
package dev.badak.builtins.object;

import org.jspecify.annotations.NullMarked;
