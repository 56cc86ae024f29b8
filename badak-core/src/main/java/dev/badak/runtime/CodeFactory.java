package dev.badak.runtime;

import dev.badak.bytecode.FunctionTemplate;

/** How the layers below the interpreter obtain runnable code. */
public interface CodeFactory {
    FunctionCode codeFor(FunctionTemplate template);
}
