/**
 * Where bytecode calls on coroutines, resources and modules. The work is done in {@link dev.badak.runtime.async} and
 * {@link dev.badak.modules}.
 */
@NullMarked
package dev.badak.language.async;

import org.jspecify.annotations.NullMarked;
