/** Puts the layers together. An {@link dev.badak.engine.Engine} holds code, and a session runs it in one realm. */
@NullMarked
package dev.badak.engine;

import org.jspecify.annotations.NullMarked;
