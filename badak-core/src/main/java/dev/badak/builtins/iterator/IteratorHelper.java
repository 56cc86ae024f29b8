package dev.badak.builtins.iterator;

import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSException;
import dev.badak.runtime.NativeIterator;
import dev.badak.runtime.Nesting;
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

    /** Helpers call each other with no JavaScript call between, so they count their own depth. */
    private static final Realm.Slot<Nesting> NESTING = new Realm.Slot<>() {
        @Override
        protected Nesting create(Realm realm) {
            return new Nesting(realm.agent);
        }
    };

    final Realm realm;
    private final Nesting nesting;
    private State state = State.NEW;

    IteratorHelper(Realm realm) {
        super(realm.intrinsic(Intrinsic.ITERATOR_HELPER_PROTOTYPE));
        this.realm = realm;
        this.nesting = NESTING.in(realm);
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
            nesting.enter();
            value = advance();
            return value;
        } catch (JSException thrown) {
            throw Iterators.abandonAll(sources(), thrown);
        } finally {
            nesting.leave();
            state = value == null ? State.FINISHED : State.SUSPENDED;
        }
    }

    final void close() {
        if (!isFinished()) {
            state = state == State.NEW ? State.FINISHED : State.RUNNING;
            try {
                nesting.enter();
                Iterators.closeAll(sources());
            } finally {
                nesting.leave();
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
