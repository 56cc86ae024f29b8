package dev.badak.bytecode.generator;

/** The share of a {@link FunctionGenerator} that knows one area of the language. */
abstract class Part {
    final FunctionGenerator generator;
    final CodeBuilder code;

    Part(FunctionGenerator generator) {
        this.generator = generator;
        this.code = generator.code;
    }
}
