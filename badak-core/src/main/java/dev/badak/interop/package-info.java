/**
 * Java objects in scripts, and script values in Java. A realm's {@link dev.badak.interop.Bridge} carries values both
 * ways, under a {@link dev.badak.interop.HostPolicy}; Java code comes back in through its {@link
 * dev.badak.interop.Gate}.
 *
 * <p>What a script may see of a Java class is worked out once for each policy, in a {@code HostClass}, which belongs to
 * no realm. A Java object is wrapped in a {@code HostObject} whose shape stands for its class and holds nothing. Its
 * members are on a frozen prototype that each realm fills on demand, so inline caches and the compiler treat them like
 * any other inherited method or accessor. Only lists, arrays and maps handle keys themselves.
 *
 * <p>A call chooses among its {@code Overloads} by the kinds of its arguments, and remembers the choice. It goes through
 * reflection until it is hot. Then an {@link dev.badak.interop.Invoker} class is generated for the choices made so far,
 * which compiled code holds as a constant, so that HotSpot inlines the Java method into the script.
 *
 * <p>Every Java object enters by {@code Bridge.toScript}, and every member comes from a {@code HostClass}. {@code Rules}
 * alone decides which members those are, so the sandbox does not depend on the route by which an object arrived.
 */
@NullMarked
package dev.badak.interop;

import org.jspecify.annotations.NullMarked;
