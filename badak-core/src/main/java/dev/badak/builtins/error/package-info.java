/**
 * The error types, and the parts of V8's stack trace API that npm code relies on. An error records its frames when it
 * is created, and formats them when {@code stack} is first read. If {@code Error.prepareStackTrace} is set, it is called
 * at once instead, because reading a data property must not run a script.
 */
@NullMarked
package dev.badak.builtins.error;

import org.jspecify.annotations.NullMarked;
