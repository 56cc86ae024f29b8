/**
 * What generated code calls at run time. A method here that checks something throws when it fails, and an exception
 * handler then leaves the code. Each byte that HotSpot inlines counts against its limit, so fast paths are small and slow
 * ones are out of line.
 */
@NullMarked
package dev.badak.compiler.support;

import org.jspecify.annotations.NullMarked;
