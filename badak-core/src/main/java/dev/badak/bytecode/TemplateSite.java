package dev.badak.bytecode;

import org.jspecify.annotations.Nullable;

/** A tagged template. Each realm has one template object for each site, so sites compare by identity. */
public final class TemplateSite {
    /** An element is null where the text has an invalid escape. */
    public final @Nullable String[] cooked;

    public final String[] raw;

    public TemplateSite(@Nullable String[] cooked, String[] raw) {
        this.cooked = cooked;
        this.raw = raw;
    }

    @Override
    public String toString() {
        return "`" + String.join("${}", raw) + "`";
    }
}
