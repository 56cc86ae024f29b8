package dev.badak.builtins.date;

import static dev.badak.values.Numbers.truncate;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** The specification's <a href="https://tc39.es/ecma262/#sec-overview-of-date-objects-and-definitions-of-abstract-operations">arithmetic on time values</a>. */
final class TimeValues {
    static final int MS_PER_SECOND = 1000;
    static final int MS_PER_MINUTE = 60 * MS_PER_SECOND;
    static final int MS_PER_HOUR = 60 * MS_PER_MINUTE;
    static final int MS_PER_DAY = 24 * MS_PER_HOUR;

    /** The calendar repeats every 400 years. Counting those eras from March puts each leap day last in its year. */
    static final int DAYS_PER_ERA = 146_097;

    static final int DAYS_FROM_MARCH_OF_YEAR_ZERO = 719_468;

    private static final double MAX_TIME = 8.64e15;

    /** Far outside the range of dates, and small enough for exact arithmetic on days. */
    private static final double MAX_YEAR = 1e12;

    private TimeValues() {}

    /** MakeDate(MakeDay(…), MakeTime(…)) of fields in the order of {@link DateFields}, which may be out of range. */
    static double compose(double[] fields) {
        double day = makeDay(fields[DateFields.YEAR], fields[DateFields.MONTH], fields[DateFields.DAY]);
        double time = truncate(fields[DateFields.HOUR]) * MS_PER_HOUR
                + truncate(fields[DateFields.MINUTE]) * MS_PER_MINUTE
                + truncate(fields[DateFields.SECOND]) * MS_PER_SECOND
                + truncate(fields[DateFields.MILLISECOND]);
        double date = day * MS_PER_DAY + time;
        return Double.isFinite(date) ? date : Double.NaN;
    }

    static double timeClip(double time) {
        return Math.abs(time) <= MAX_TIME ? truncate(time) + 0.0 : Double.NaN;
    }

    /** Years 0 to 99 mean 1900 to 1999. */
    static double makeFullYear(double year) {
        double whole = truncate(year);
        return whole >= 0 && whole <= 99 ? 1900 + whole : whole;
    }

    /** The milliseconds by which the zone is ahead of UTC at a valid time value. */
    static int offset(ZoneId zone, long time) {
        return zone.getRules().getOffset(Instant.ofEpochMilli(time)).getTotalSeconds() * MS_PER_SECOND;
    }

    /** A local time that a transition skips or repeats is read with the offset from before the transition. */
    static double utc(ZoneId zone, double localTime) {
        if (Double.isNaN(localTime) || Math.abs(localTime) > MAX_TIME + MS_PER_DAY) {
            return Double.NaN;
        }
        long seconds = Math.floorDiv((long) localTime, MS_PER_SECOND);
        ZoneOffset offset = zone.getRules().getOffset(LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC));
        return localTime - offset.getTotalSeconds() * (double) MS_PER_SECOND;
    }

    private static double makeDay(double year, double month, double day) {
        double wholeMonth = truncate(month);
        double carriedYear = truncate(year) + Math.floor(wholeMonth / 12);
        if (Double.isNaN(carriedYear) || Math.abs(carriedYear) > MAX_YEAR) {
            return Double.NaN;
        }
        int monthOfYear = Math.floorMod((int) (Math.abs(wholeMonth) < 0x1p31 ? wholeMonth : wholeMonth % 12), 12);
        return (double) firstDayOfMonth((long) carriedYear, monthOfYear) + truncate(day) - 1;
    }

    private static long firstDayOfMonth(long year, int month) {
        long marchYear = month < 2 ? year - 1 : year;
        int yearOfEra = Math.floorMod(marchYear, 400);
        return Math.floorDiv(marchYear, 400) * DAYS_PER_ERA
                + daysBeforeYear(yearOfEra)
                + daysBeforeMonth((month + 10) % 12)
                - DAYS_FROM_MARCH_OF_YEAR_ZERO;
    }

    static int daysBeforeYear(int yearOfEra) {
        return yearOfEra * 365 + yearOfEra / 4 - yearOfEra / 100;
    }

    /** From March on, every five months have 153 days. */
    static int daysBeforeMonth(int monthsAfterMarch) {
        return (153 * monthsAfterMarch + 2) / 5;
    }
}
