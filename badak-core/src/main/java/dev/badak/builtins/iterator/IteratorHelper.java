package dev.badak.builtins.iterator;

import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSException;
import dev.badak.runtime.NativeIterator;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A lazy iterator over others. It has a generator's states, and closes its sources when it throws or is closed. */
abstract class IteratorHelper extends NativeIterator {
    private enum State {
        NEW,
        SUSPENDED,
        RUNNING,
        FINISHED
    }

    final Realm realm;
    private State state = State.NEW;

    IteratorHelper(Realm realm) {
        super(realm.intrinsic(Intrinsic.ITERATOR_HELPER_PROTOTYPE));
        this.realm = realm;
    }

    /** The next value, or null at the end. */
    abstract @Nullable Object advance();

    /** The iterators that may be open. The last is closed first. */
    abstract List<IteratorRecord> sources();

    @Override
    public final Intrinsic kind() {
        return Intrinsic.ITERATOR_HELPER_PROTOTYPE;
    }

    @Override
    public final @Nullable Object step() {
        if (isFinished()) {
            return null;
        }
        state = State.RUNNING;
        Object value = null;
        try {
            value = advance();
            return value;
        } catch (JSException thrown) {
            throw Iterators.abandonAll(sources(), thrown);
        } finally {
            state = value == null ? State.FINISHED : State.SUSPENDED;
        }
    }

    final void close() {
        if (!isFinished()) {
            state = state == State.NEW ? State.FINISHED : State.RUNNING;
            try {
                Iterators.closeAll(sources());
            } finally {
                state = State.FINISHED;
            }
        }
    }

    /** Throws if a script has come back in while the helper runs. */
    private boolean isFinished() {
        if (state == State.RUNNING) {
            throw IteratorMessages.RUNNING.error();
        }
        return state == State.FINISHED;
    }
}
