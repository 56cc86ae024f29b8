package dev.badak.regexp;

/** Finds the early errors of a regular-expression literal. */
public final class RegExpSyntax {
    private RegExpSyntax() {}

    /**
     * Checks a pattern and its flags without compiling them.
     *
     * @throws RegExpSyntaxException if either is malformed
     */
    public static void validate(String pattern, String flags) {
        // This also leaves the program in the cache, where evaluating the literal will find it.
        RegExpProgram.of(pattern, RegExpFlags.parse(flags));
    }
}
