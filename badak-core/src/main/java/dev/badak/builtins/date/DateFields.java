package dev.badak.builtins.date;

import static dev.badak.builtins.date.TimeValues.DAYS_PER_ERA;
import static dev.badak.builtins.date.TimeValues.MS_PER_DAY;
import static dev.badak.builtins.date.TimeValues.MS_PER_HOUR;
import static dev.badak.builtins.date.TimeValues.MS_PER_MINUTE;
import static dev.badak.builtins.date.TimeValues.MS_PER_SECOND;

/** A moment as a clock {@code offset} milliseconds ahead of UTC shows it. January and Sunday are 0. */
record DateFields(int year, int month, int day, int weekDay, int timeOfDay, int offset) {
    // Positions in an array of fields, which are also those of the arguments of the Date constructor.
    static final int YEAR = 0;
    static final int MONTH = 1;
    static final int DAY = 2;
    static final int HOUR = 3;
    static final int MINUTE = 4;
    static final int SECOND = 5;
    static final int MILLISECOND = 6;
    static final int COUNT = 7;

    /** Not in the array, since the others determine it. */
    static final int WEEK_DAY = 7;

    private static final int THURSDAY = 4;

    static DateFields of(long time, int offset) {
        int epochDay = (int) Math.floorDiv(time + offset, MS_PER_DAY);
        int days = epochDay + TimeValues.DAYS_FROM_MARCH_OF_YEAR_ZERO;
        int dayOfEra = Math.floorMod(days, DAYS_PER_ERA);
        // Without its leap days, an era divides evenly into years.
        int yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36_524 - dayOfEra / (DAYS_PER_ERA - 1)) / 365;
        int dayOfYear = dayOfEra - TimeValues.daysBeforeYear(yearOfEra);
        int monthsAfterMarch = (5 * dayOfYear + 2) / 153;
        int month = (monthsAfterMarch + 2) % 12;
        return new DateFields(
                Math.floorDiv(days, DAYS_PER_ERA) * 400 + yearOfEra + (month < 2 ? 1 : 0),
                month,
                dayOfYear - TimeValues.daysBeforeMonth(monthsAfterMarch) + 1,
                Math.floorMod(epochDay + THURSDAY, 7),
                Math.floorMod(time + offset, MS_PER_DAY),
                offset);
    }

    /** The fields of the first moment of a year. */
    static double[] startOf(double year) {
        return new double[] {year, 0, 1, 0, 0, 0, 0};
    }

    int hour() {
        return timeOfDay / MS_PER_HOUR;
    }

    int minute() {
        return timeOfDay / MS_PER_MINUTE % 60;
    }

    int second() {
        return timeOfDay / MS_PER_SECOND % 60;
    }

    int millisecond() {
        return timeOfDay % MS_PER_SECOND;
    }

    int get(int field) {
        return switch (field) {
            case YEAR -> year;
            case MONTH -> month;
            case DAY -> day;
            case HOUR -> hour();
            case MINUTE -> minute();
            case SECOND -> second();
            case MILLISECOND -> millisecond();
            default -> weekDay;
        };
    }

    double[] toArray() {
        return new double[] {year, month, day, hour(), minute(), second(), millisecond()};
    }
}
