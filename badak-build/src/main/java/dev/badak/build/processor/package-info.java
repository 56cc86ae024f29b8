/**
 * Annotation processors that write the engine's static tables, so that it needs no reflection at run time.
 *
 * <p>This module is compiled before the engine, so the processors know its annotations by name only. The package
 * {@code dev.badak.runtime.builtin} describes what a declaration looks like and what is generated from it.
 */
@NullMarked
package dev.badak.build.processor;

import org.jspecify.annotations.NullMarked;
