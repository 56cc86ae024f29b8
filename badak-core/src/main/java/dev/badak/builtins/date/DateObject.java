package dev.badak.builtins.date;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** An object with [[DateValue]]. */
public final class DateObject extends JSObject {
    static final String INVALID = "Invalid Date";

    private double time;

    /** Programs read several fields in a row, and a look-up in the zone's history is the slow part of each. */
    private @Nullable DateFields local;

    public DateObject(JSObject prototype, double time) {
        super(prototype);
        this.time = TimeValues.timeClip(time);
    }

    /** Milliseconds since 1970, or NaN. */
    public double time() {
        return time;
    }

    /** The standard format, or "Invalid Date". */
    public String isoText() {
        DateFields utc = utcFields();
        return utc == null ? INVALID : DateText.iso(utc);
    }

    @Override
    public String builtinTag() {
        return "Date";
    }

    /** Returns the time as clipped. */
    double setTime(double newTime) {
        time = TimeValues.timeClip(newTime);
        local = null;
        return time;
    }

    /** Null for an invalid date. */
    @Nullable
    DateFields utcFields() {
        return Double.isNaN(time) ? null : DateFields.of((long) time, 0);
    }

    /** Null for an invalid date. */
    @Nullable
    DateFields localFields(Realm realm) {
        if (local == null && !Double.isNaN(time)) {
            local = DateFields.of((long) time, TimeValues.offset(zone(realm), (long) time));
        }
        return local;
    }

    static ZoneId zone(Realm realm) {
        return LocalZone.SLOT.in(realm);
    }

    /** A realm asks its host for the zone once. */
    private static final class LocalZone extends Realm.Slot<ZoneId> {
        static final Realm.Slot<ZoneId> SLOT = new LocalZone();

        @Override
        protected ZoneId create(Realm realm) {
            return realm.host.timeZone();
        }
    }
}
