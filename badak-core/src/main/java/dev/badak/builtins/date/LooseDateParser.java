package dev.badak.builtins.date;

import dev.badak.values.NumberText;
import java.util.Locale;

/**
 * Reads the dates that V8 takes besides the standard format, such as {@code March 9, 2024 3:05 PM EST},
 * {@code 3/9/24} and {@code 2024-03-09 15:05:00 +01:00}. A date, a clock and a zone come in any order; unknown words
 * before the first number, such as the day of the week, are ignored, and so is text in parentheses.
 */
final class LooseDateParser extends DateScanner {
    private static final int NO_ZONE = Integer.MIN_VALUE;

    /** The numbers of the date in the order written. A missing one reads as 1, which makes the year 2001. */
    private final int[] numbers = {1, 1, 1};

    /** Whether each was written with four digits or more, and so is no abbreviated year. */
    private final boolean[] inFull = new boolean[3];

    private final int[] clock = new int[4];
    private int numberCount;
    private int namedMonth = NONE;
    private boolean hasClock;
    private int zoneMinutes = NO_ZONE;

    LooseDateParser(String text) {
        super(text);
    }

    Parsed parse() {
        boolean valid = true;
        while (valid && !atEnd()) {
            valid = readPiece();
        }
        double time = valid && numberCount > 0 ? composeDate() : Double.NaN;
        return zoneMinutes == NO_ZONE
                ? new Parsed(time, true)
                : new Parsed(time - (double) zoneMinutes * TimeValues.MS_PER_MINUTE, false);
    }

    private boolean readPiece() {
        if (atDigit()) {
            return readNumber(1);
        }
        if (atLetter()) {
            return readWord();
        }
        if (peek() == '(') {
            skipComment();
            return true;
        }
        int sign = sign();
        if (sign != 0) {
            return readSigned(sign);
        }
        return text.charAt(position++) != ')' || !hasNumber();
    }

    private boolean readNumber(int sign) {
        int start = position;
        int value = number();
        if (peek() == ':') {
            return !hasClock && readClock(value);
        }
        if (numberCount == numbers.length) {
            return false;
        }
        inFull[numberCount] = position - start >= 4;
        numbers[numberCount++] = sign * value;
        skip('-');
        return true;
    }

    private boolean readClock(int hour) {
        hasClock = true;
        clock[0] = hour;
        for (int field = 1; field < clock.length && skip(':'); field++) {
            clock[field] = Math.max(number(), 0);
            if (field == 2 && skip('.')) {
                clock[3] = milliseconds();
                break;
            }
        }
        return clock[3] < TimeValues.MS_PER_SECOND && (!atLetter() || Character.toLowerCase(peek()) == 'z');
    }

    private boolean readSigned(int sign) {
        if (hasClock || zoneMinutes == 0) {
            int start = position;
            int value = Math.max(number(), 0);
            int digits = position - start;
            int minutes = skip(':')
                    ? value * 60 + Math.max(number(), 0)
                    : digits > 2 ? value / 100 * 60 + value % 100 : value * 60;
            zoneMinutes = sign * minutes;
            return digits <= 4;
        }
        // Date.prototype.toString writes a year before the era with a minus sign, and that must read back.
        if (sign < 0 && namedMonth != NONE && numberCount == 1 && atDigit()) {
            return readNumber(sign);
        }
        return !hasNumber();
    }

    private boolean readWord() {
        int start = position;
        while (atLetter()) {
            position++;
        }
        for (int month = 0; month < DateText.MONTHS.size(); month++) {
            if (text.regionMatches(true, start, DateText.MONTHS.get(month), 0, 3)) {
                namedMonth = month + 1;
                skip('-');
                return true;
            }
        }
        String word = text.substring(start, position).toLowerCase(Locale.ROOT);
        if (hasClock && (word.equals("am") || word.equals("pm"))) {
            int hour = clock[0];
            clock[0] = hour % 12 + (word.equals("pm") ? 12 : 0);
            return hour <= 12;
        }
        if (!hasNumber()) {
            return !atDigit();
        }
        zoneMinutes = zoneMinutes(word);
        return zoneMinutes != NO_ZONE;
    }

    private static int zoneMinutes(String name) {
        return switch (name) {
            case "z", "ut", "utc", "gmt" -> 0;
            case "edt" -> -4 * 60;
            case "est", "cdt" -> -5 * 60;
            case "cst", "mdt" -> -6 * 60;
            case "mst", "pdt" -> -7 * 60;
            case "pst" -> -8 * 60;
            default -> NO_ZONE;
        };
    }

    private void skipComment() {
        int depth = 0;
        do {
            char c = text.charAt(position++);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        } while (depth > 0 && !atEnd());
    }

    /** A first number that can be no day is the year. Otherwise the order is American: month, day, year. */
    private double composeDate() {
        boolean yearFirst = inFull[0] || !within(numbers[0], 1, 31);
        if (namedMonth != NONE) {
            return compose(year(yearFirst ? 0 : 1), namedMonth, numbers[yearFirst ? 1 : 0], clock);
        }
        return yearFirst
                ? compose(year(0), numbers[1], numbers[2], clock)
                : compose(year(2), numbers[0], numbers[1], clock);
    }

    private int year(int index) {
        int year = numbers[index];
        return inFull[index] || !within(year, 0, 99) ? year : year + (year < 50 ? 2000 : 1900);
    }

    private boolean hasNumber() {
        return numberCount > 0 || hasClock;
    }

    private boolean atLetter() {
        return peek() >= 'A' && !NumberText.isWhiteSpace(peek());
    }
}
