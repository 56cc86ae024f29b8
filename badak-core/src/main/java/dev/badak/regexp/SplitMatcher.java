package dev.badak.regexp;

import org.jspecify.annotations.Nullable;

/** Runs code that is too long for one method. Each region gets its class when a match first reaches it. */
final class SplitMatcher extends Matcher {
    private final Code code;
    private final Regions regions;
    private final int[] regionsByTag;

    /** Generated matchers have no fields, so threads may race to fill this. */
    private final @Nullable Matcher[] parts;

    SplitMatcher(Code code, Regions regions) {
        this.code = code;
        this.regions = regions;
        regionsByTag = regions.regionsByTag();
        parts = new Matcher[regions.count()];
    }

    @Override
    int matchAt(String input, int start, MatchState state) {
        int result = transfer(0, start, 0, state);
        while (result == TRANSFER) {
            int region = regionsByTag[state.resumeTag];
            Matcher part = parts[region];
            if (part == null) {
                part = MatcherGenerator.generate(code, regions, region);
                parts[region] = part;
            }
            result = part.matchAt(input, state.resumePosition, state);
        }
        return result;
    }
}
