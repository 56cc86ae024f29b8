package dev.badak.builtins.collection;

import dev.badak.runtime.Elements;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The entry numbers of a table between two compactions. Cursors follow the chain to catch up. The table knows only the
 * last link, so it keeps no list of cursors, and the older links go when their cursors do.
 */
final class Numbering {
    @Nullable
    Numbering next;

    private int dropped;
    private int[] holes = Elements.NONE;

    /** Records that a number of leading entries went, and some later ones, ascending. Returns the successor. */
    Numbering close(int leading, int[] later) {
        dropped = leading;
        holes = later;
        next = new Numbering();
        return next;
    }

    int renumber(int position) {
        int found = Arrays.binarySearch(holes, position);
        return Math.max(0, position - dropped) - (found >= 0 ? found : ~found);
    }
}
