/**
 * Unicode character data, in one version whatever the JDK.
 *
 * <p>The build generates the tables from ICU4J. Each is a small resource that is read when it is first needed, and
 * every entry point answers for ASCII without one, so most programs never read any.
 */
@NullMarked
package dev.badak.unicode;

import org.jspecify.annotations.NullMarked;
