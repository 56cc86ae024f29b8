package dev.badak.bytecode;

import org.jspecify.annotations.Nullable;

/** A regular-expression literal, whose syntax has been checked. */
public final class RegExpSite {
    public final String pattern;
    public final String flags;

    /** The compiled form, which the first evaluation leaves here for all realms. */
    public volatile @Nullable Object program;

    public RegExpSite(String pattern, String flags) {
        this.pattern = pattern;
        this.flags = flags;
    }

    @Override
    public String toString() {
        return "/" + pattern + "/" + flags;
    }
}
