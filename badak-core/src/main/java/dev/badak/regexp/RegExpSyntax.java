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
        PatternParser.check(pattern, RegExpFlags.parse(flags));
    }
}
