package dev.badak.builtins.date;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/** The formats in which a valid date is written. */
final class DateText {
    static final List<String> MONTHS =
            List.of("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec");
    private static final List<String> WEEK_DAYS = List.of("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat");

    private DateText() {}

    /** {@code 2024-03-09T14:05:00.000Z} */
    static String iso(DateFields utc) {
        int year = utc.year();
        String yearText = year >= 0 && year <= 9999 ? padded(year, 4) : signed(year, 6);
        return yearText
                + '-'
                + padded(utc.month() + 1, 2)
                + '-'
                + padded(utc.day(), 2)
                + 'T'
                + clock(utc)
                + '.'
                + padded(utc.millisecond(), 3)
                + 'Z';
    }

    /** {@code Sat, 09 Mar 2024 14:05:00 GMT} */
    static String utc(DateFields utc) {
        return WEEK_DAYS.get(utc.weekDay()) + ", " + padded(utc.day(), 2) + ' ' + MONTHS.get(utc.month()) + ' '
                + year(utc) + ' ' + clock(utc) + " GMT";
    }

    /** {@code Sat Mar 09 2024} */
    static String date(DateFields local) {
        return WEEK_DAYS.get(local.weekDay())
                + ' '
                + MONTHS.get(local.month())
                + ' '
                + padded(local.day(), 2)
                + ' '
                + year(local);
    }

    /** {@code 15:05:00 GMT+0100 (Central European Standard Time)} */
    static String time(DateFields local, ZoneId zone, long time) {
        int minutes = local.offset() / TimeValues.MS_PER_MINUTE;
        return clock(local) + " GMT" + signed(minutes / 60 * 100 + minutes % 60, 4) + " (" + name(zone, time) + ')';
    }

    /** {@code 3/9/2024}, as in the en-US locale. */
    static String localeDate(DateFields local) {
        return (local.month() + 1) + "/" + local.day() + '/' + local.year();
    }

    /** {@code 3:05:00 PM}, as in the en-US locale. */
    static String localeTime(DateFields local) {
        return ((local.hour() + 11) % 12 + 1) + minuteAndSecond(local) + (local.hour() < 12 ? " AM" : " PM");
    }

    private static String name(ZoneId zone, long time) {
        // Servers mostly run in UTC, and the JDK's names of zones are slow to load.
        if (zone.normalized().equals(ZoneOffset.UTC)) {
            return "Coordinated Universal Time";
        }
        boolean summer = zone.getRules().isDaylightSavings(Instant.ofEpochMilli(time));
        return TimeZone.getTimeZone(zone).getDisplayName(summer, TimeZone.LONG, Locale.US);
    }

    private static String clock(DateFields fields) {
        return padded(fields.hour(), 2) + minuteAndSecond(fields);
    }

    private static String minuteAndSecond(DateFields fields) {
        return ':' + padded(fields.minute(), 2) + ':' + padded(fields.second(), 2);
    }

    private static String year(DateFields fields) {
        return fields.year() < 0 ? signed(fields.year(), 4) : padded(fields.year(), 4);
    }

    private static String signed(int value, int width) {
        return (value < 0 ? '-' : '+') + padded(Math.abs(value), width);
    }

    private static String padded(int value, int width) {
        String digits = Integer.toString(value);
        return digits.length() >= width ? digits : "0".repeat(width - digits.length()) + digits;
    }
}
