package dev.badak.testing;

import dev.badak.modules.FileHost;
import java.time.ZoneId;

/** Keeps what a script prints, and has a zone that does not depend on the machine. */
public final class RecordingHost extends FileHost {
    private final StringBuilder output = new StringBuilder();
    private final ZoneId zone;

    public RecordingHost(ZoneId zone) {
        this.zone = zone;
    }

    @Override
    public void print(String text, boolean isError) {
        output.append(text);
    }

    @Override
    public ZoneId timeZone() {
        return zone;
    }

    /** What was printed since the last call. */
    public String takeOutput() {
        String text = output.toString();
        output.setLength(0);
        return text;
    }
}
