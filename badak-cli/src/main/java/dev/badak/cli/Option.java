package dev.badak.cli;

import java.util.Locale;

/** The options, in the order of the help. */
enum Option {
    SCRIPT("--script", "FILE", "run FILE as a classic script in the global scope"),
    EVAL("-e", "CODE", "run CODE as a classic script"),
    TIMEOUT("--timeout", "TIME", "stop after TIME, such as 500ms, 2s or 5m"),
    MAX_MEMORY("--max-memory", "SIZE", "stop if the program retains more than SIZE, such as 64m or 1g"),
    TIER("--tier", "interpreter|jvm", "set the highest tier (default: jvm)"),
    STRESS("--stress", "compile|deopt", "compile nearly everything at once; deopt also makes guards fail"),
    SEED("--seed", "NUMBER", "choose which guards fail under --stress deopt (default: 1)"),
    DUMP("--dump", "ast,bytecode,ir", "print these forms of the code to standard error"),
    TRACE("--trace", "compile,deopt,ic", "print these events to standard error"),
    HELP("--help", "", "print this help"),
    VERSION("--version", "", "print the version");

    private static final int HELP_COLUMN = 28;

    final String flag;
    final String operand;
    private final String help;

    Option(String flag, String operand, String help) {
        this.flag = flag;
        this.operand = operand;
        this.help = help;
    }

    static Option named(String flag) throws UsageException {
        for (Option option : values()) {
            if (option.flag.equals(flag)) {
                return option;
            }
        }
        throw new UsageException("unknown option " + flag + "; see badak --help");
    }

    /** The constant that a word of this option's operand names. */
    <E extends Enum<E>> E choose(E[] constants, String word) throws UsageException {
        for (E constant : constants) {
            if (constant.name().toLowerCase(Locale.ROOT).equals(word)) {
                return constant;
            }
        }
        throw rejects(word);
    }

    UsageException rejects(String word) {
        return new UsageException(flag + " takes " + operand + ", not '" + word + "'");
    }

    static String usage() {
        StringBuilder text = new StringBuilder("""
            Usage: badak [OPTION]... [FILE]...

            Runs files and code in the order given, in one global scope. A FILE that ends in .mjs is a module.

            """);
        for (Option option : values()) {
            String synopsis = "  " + option.flag + ' ' + option.operand;
            text.append(synopsis)
                    .append(" ".repeat(HELP_COLUMN - synopsis.length()))
                    .append(option.help)
                    .append('\n');
        }
        return text.toString();
    }
}
