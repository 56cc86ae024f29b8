package dev.badak.builtins.date;

import org.jspecify.annotations.Nullable;

/** Reads the <a href="https://tc39.es/ecma262/#sec-date-time-string-format">date time string format</a>. */
final class IsoDateParser extends DateScanner {
    IsoDateParser(String text) {
        super(text);
    }

    /** Null if the text has another format. */
    @Nullable
    Parsed parse() {
        int yearSign = sign();
        int year = digits(yearSign == 0 ? 4 : 6);
        int month = skip('-') ? digits(2) : 1;
        int day = skip('-') ? digits(2) : 1;
        if (year == NONE || month == NONE || day == NONE) {
            return null;
        }
        int[] clock = new int[4];
        boolean hasTime = skip('T') || skip('t');
        if (hasTime) {
            readClock(clock);
        }
        boolean isLocal = hasTime && atEnd();
        double offset = hasTime ? offset() : 0;
        if (!atEnd()) {
            return null;
        }
        double time = yearSign < 0 && year == 0 ? Double.NaN : compose(yearSign < 0 ? -year : year, month, day, clock);
        return new Parsed(time - offset, isLocal);
    }

    private void readClock(int[] clock) {
        clock[0] = digits(2);
        clock[1] = skip(':') ? digits(2) : NONE;
        if (skip(':')) {
            clock[2] = digits(2);
            clock[3] = skip('.') ? milliseconds() : 0;
        }
    }

    private double offset() {
        int sign = sign();
        if (sign == 0) {
            if (!skip('Z')) {
                skip('z');
            }
            return 0;
        }
        int hours = digits(2);
        skip(':');
        int minutes = digits(2);
        return within(hours, 0, 23) && within(minutes, 0, 59)
                ? sign * (hours * 60.0 + minutes) * TimeValues.MS_PER_MINUTE
                : Double.NaN;
    }

    private int digits(int count) {
        int value = 0;
        for (int i = 0; i < count; i++, position++) {
            if (!atDigit()) {
                return NONE;
            }
            value = value * 10 + (peek() - '0');
        }
        return value;
    }
}
