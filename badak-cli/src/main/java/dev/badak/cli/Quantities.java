package dev.badak.cli;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** Reads an operand that is a number and a unit. */
final class Quantities {
    private Quantities() {}

    static long nanos(Option option, String operand) throws UsageException {
        return parse(option, operand, List.of("ms", "s", "m", "h"), 1e6, 1e9, 60e9, 3600e9);
    }

    static long bytes(Option option, String operand) throws UsageException {
        return parse(option, operand, List.of("k", "m", "g"), 0x1p10, 0x1p20, 0x1p30);
    }

    private static long parse(Option option, String operand, List<String> units, double... scales)
            throws UsageException {
        int end = operand.length();
        while (end > 0 && Character.isLetter(operand.charAt(end - 1))) {
            end--;
        }
        int unit = units.indexOf(operand.substring(end).toLowerCase(Locale.ROOT));
        long amount = unit < 0 ? 0 : Math.round(numberOrZero(operand.substring(0, end)) * scales[unit]);
        if (amount <= 0) {
            throw new UsageException(option.flag + " takes a positive number and a unit (" + String.join(", ", units)
                    + "), not '" + operand + "'");
        }
        return amount;
    }

    private static double numberOrZero(String text) {
        try {
            return new BigDecimal(text).doubleValue();
        } catch (NumberFormatException notANumber) {
            return 0;
        }
    }
}
