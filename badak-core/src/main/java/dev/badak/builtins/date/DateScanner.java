package dev.badak.builtins.date;

/** A cursor in a date string, with the pieces that both of its parsers read. */
class DateScanner {
    /** What the readers return when the text does not hold what they ask for. */
    static final int NONE = -1;

    /** Above every valid field, so that a long run of digits cannot overflow. */
    private static final int SATURATED = 100_000_000;

    final String text;
    int position;

    DateScanner(String text) {
        this.text = text;
    }

    /** A time value read from text. Without a zone in the text, it is still to be converted from local time. */
    record Parsed(double time, boolean isLocal) {}

    final boolean atEnd() {
        return position == text.length();
    }

    final char peek() {
        return atEnd() ? '\0' : text.charAt(position);
    }

    final boolean atDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    final boolean skip(char c) {
        boolean found = peek() == c;
        if (found) {
            position++;
        }
        return found;
    }

    /** 1 or -1 after a sign, else 0. */
    final int sign() {
        return skip('+') ? 1 : skip('-') ? -1 : 0;
    }

    final int number() {
        int value = atDigit() ? 0 : NONE;
        for (; atDigit(); position++) {
            value = Math.min(value * 10 + (peek() - '0'), SATURATED);
        }
        return value;
    }

    /** The digits of a fraction of a second, cut to milliseconds. */
    final int milliseconds() {
        int value = atDigit() ? 0 : NONE;
        for (int weight = 100; atDigit(); weight /= 10, position++) {
            value += weight * (peek() - '0');
        }
        return value;
    }

    /**
     * Composes fields as they are written, or gives NaN if one is out of range. As in V8, a day up to 31 overflows into
     * the next month.
     */
    static double compose(int year, int month, int day, int[] clock) {
        int hour = clock[0];
        int minute = clock[1];
        int second = clock[2];
        int millisecond = clock[3];
        boolean endOfDay = hour == 24 && (minute | second | millisecond) == 0;
        boolean validClock = within(hour, 0, 23) && within(minute, 0, 59) && within(second, 0, 59) && millisecond >= 0;
        return within(month, 1, 12) && within(day, 1, 31) && (validClock || endOfDay)
                ? TimeValues.compose(new double[] {year, month - 1, day, hour, minute, second, millisecond})
                : Double.NaN;
    }

    static boolean within(int value, int min, int max) {
        return value >= min && value <= max;
    }
}
