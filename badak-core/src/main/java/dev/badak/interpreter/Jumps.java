package dev.badak.interpreter;

import dev.badak.bytecode.SwitchTable;
import dev.badak.feedback.KeyedCache;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Elements;
import dev.badak.runtime.ForIn;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import org.jspecify.annotations.Nullable;

/** The instructions that choose where to go by other means than a test. */
final class Jumps {
    private Jumps() {}

    static int select(SwitchTable table, Object value, int[] seen, int pc) {
        int target = SwitchTable.NO_CASE;
        if (value instanceof Integer integer) {
            target = table.targetOf(integer);
        } else {
            Seen.note(seen, pc, Seen.typeOf(value));
            if (value instanceof Double number && number == number.intValue()) {
                target = table.targetOf(number.intValue());
            }
        }
        if (target == SwitchTable.NO_CASE) {
            Seen.note(seen, pc, Seen.FELL_THROUGH);
            return pc + 2;
        }
        Seen.note(seen, target, Seen.ENTERED);
        return target;
    }

    /** The next value of an iterator record or key of an enumeration, or null. */
    static @Nullable Object step(Object state, int[] seen, int pc) {
        Object value;
        int bits = 0;
        if (state instanceof IteratorRecord record) {
            JSArray array = record.array;
            int index = record.index;
            value = record.step();
            if (array == null) {
                bits = Seen.OTHER;
            } else if (value != null) {
                bits = Elements.isPresent(array.elements, index) ? KeyedCache.kindBits(array) : Seen.OTHER;
            }
        } else {
            value = ((ForIn) state).step();
        }
        Seen.note(seen, pc, bits | (value == null ? Seen.JUMPED : Seen.FELL_THROUGH));
        return value;
    }
}
