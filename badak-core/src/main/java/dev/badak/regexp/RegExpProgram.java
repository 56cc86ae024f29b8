package dev.badak.regexp;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * A pattern with its flags, ready to match on any number of threads.
 *
 * <p>It gets its code at the first search, since libraries build many patterns only to read their source. The fields
 * that change then are caches of immutable objects, so a race repeats work at worst.
 */
public final class RegExpProgram {
    private static final int CACHE_SIZE = 4096;
    private static final int MAX_CACHED_SOURCE = 1 << 14;
    private static final AtomicReferenceArray<@Nullable RegExpProgram> CACHE = new AtomicReferenceArray<>(CACHE_SIZE);

    /** Generated code is slower than the interpreter until HotSpot has optimised it, so it must have far to go. */
    private static final int POLLS_BEFORE_COMPILING = 64;

    private final String source;
    private final int flags;
    private final int groupCount;
    private final Map<String, List<Integer>> namedGroups;
    private @Nullable Tier tier;
    private int polls;

    /** How the program matches at present. The last tier is never replaced. */
    private record Tier(Search search, Matcher matcher, boolean last) {}

    private RegExpProgram(String source, int flags) {
        Pattern pattern = PatternParser.check(source, flags);
        this.source = source;
        this.flags = flags;
        groupCount = pattern.groupCount();
        namedGroups = pattern.namedGroups();
    }

    /**
     * The program for a pattern and its {@link RegExpFlags}, shared with recent callers who asked for the same.
     *
     * @throws RegExpSyntaxException if the pattern is malformed
     */
    public static RegExpProgram of(String source, int flags) {
        if (source.length() > MAX_CACHED_SOURCE) {
            return new RegExpProgram(source, flags);
        }
        int hash = source.hashCode() * 31 + flags;
        int slot = (hash ^ (hash >>> 16)) & (CACHE_SIZE - 1);
        // Each pattern has two slots, so that two that collide do not evict each other in turn.
        for (int way = 0; way < 2; way++) {
            RegExpProgram cached = CACHE.get(slot ^ way);
            if (cached != null && cached.flags == flags && cached.source.equals(source)) {
                return cached;
            }
        }
        RegExpProgram program = new RegExpProgram(source, flags);
        RegExpProgram displaced = CACHE.getAndSet(slot, program);
        if (displaced != null) {
            CACHE.set(slot ^ 1, displaced);
        }
        return program;
    }

    public String source() {
        return source;
    }

    public int flags() {
        return flags;
    }

    /** Whether any of the given flags is set. */
    public boolean has(int anyFlag) {
        return (flags & anyFlag) != 0;
    }

    /** The number of groups, counting the whole match as group 0. */
    public int groupCount() {
        return groupCount;
    }

    /** The groups of each name, in the order of the source. The caller must not change it. */
    public Map<String, List<Integer>> namedGroups() {
        return namedGroups;
    }

    /** Searches a whole string from an index, as the sticky flag says. */
    public boolean find(String input, int from, MatchState state) {
        return find(input, 0, input.length(), from, has(RegExpFlags.STICKY), state);
    }

    /**
     * Searches the part of a string from {@code begin} to {@code end} as if there were nothing around it, and leaves
     * the match in the state's captures.
     *
     * @param from the index, within those bounds, at which the search starts
     * @param sticky whether to try only there
     * @throws BacktrackOverflowException if the match needs more memory than the state may have
     */
    public boolean find(String input, int begin, int end, int from, boolean sticky, MatchState state) {
        Tier current = tier;
        if (current == null) {
            current = firstTier();
        }
        int pollsBefore = state.polls;
        try {
            return current.search.find(current.matcher, input, begin, end, from, sticky, state);
        } finally {
            if (state.polls != pollsBefore) {
                state.releaseLargeStack();
                warm(current, state.polls - pollsBefore);
            }
        }
    }

    private Tier firstTier() {
        Search search = new Search(PatternParser.parse(source, flags));
        Tier first = new Tier(search, new Interpreter(search.code), false);
        tier = first;
        return first;
    }

    private void warm(Tier current, int newPolls) {
        if (current.last) {
            return;
        }
        polls += newPolls;
        if (polls >= POLLS_BEFORE_COMPILING) {
            Matcher generated = MatcherGenerator.generate(current.search.code, Regions.CAPACITY);
            tier = new Tier(current.search, generated == null ? current.matcher : generated, true);
        }
    }
}
