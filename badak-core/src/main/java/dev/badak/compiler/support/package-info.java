/**
 * What generated code calls at run time. Generated code stays slow for as long as the JVM profiles its branches, so it
 * has few: a guard is a tiny method here that throws, and an exception handler leaves the code.
 */
@NullMarked
package dev.badak.compiler.support;

import org.jspecify.annotations.NullMarked;
