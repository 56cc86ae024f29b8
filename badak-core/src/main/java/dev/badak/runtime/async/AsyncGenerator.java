package dev.badak.runtime.async;

import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** An async generator object: a queue of requests, and a state machine that serves the first of them. */
public final class AsyncGenerator extends JSObject {
    private record Request(Resumption how, Object argument, Promise promise) {}

    /** What to do next with a value or an exception. */
    private enum Step {
        /** Takes up the next request, if there is one. */
        SERVE,
        /** Hands it to the delegate, or else to the body. */
        RESUME,
        /** The same for the awaited argument of a {@code return} request. */
        RESUME_TO_RETURN,
        /** It is the awaited result of one of the delegate's methods. */
        DELEGATE_RESULT,
        /** It is the awaited result of closing a delegate that has no {@code throw}. */
        DELEGATE_CLOSED,
        /** It is the last answer to the request. */
        FINISH
    }

    public final Activation activation;

    private final Realm realm;
    private final Driver driver;
    private final ArrayDeque<Request> requests = new ArrayDeque<>(1);

    public AsyncGenerator(Activation activation) {
        super(activation.instancePrototype(Intrinsic.ASYNC_GENERATOR_PROTOTYPE));
        this.activation = activation;
        this.realm = activation.closure.linkage.realm;
        this.driver = new Driver();
    }

    /** Runs {@code next}, {@code throw} or {@code return} of a realm. */
    public Promise request(Realm caller, Resumption how, Object argument) {
        Promise promise = new Promise(caller);
        if (driver.completed && !driver.busy && how != Resumption.RETURN) {
            // Not queued: a getter that answering runs must find the generator idle.
            return answer(promise, how == Resumption.THROW, how == Resumption.THROW ? argument : Undefined.VALUE, true);
        }
        requests.add(new Request(how, argument, promise));
        if (!driver.busy) {
            driver.busy = true;
            driver.drive(Step.SERVE);
        }
        return promise;
    }

    /** Makes the suspension that follows a {@code yield}. */
    public void yieldValue(Object value) {
        driver.yielded = value;
    }

    /** Makes the suspension that follows a {@code yield*}. */
    public void delegateTo(Object iterable) {
        driver.delegate = InnerIterator.openAsync(realm, iterable, null);
    }

    /** Makes the suspension that follows an {@code await}. */
    public void await(Object value) {
        driver.awaitThen(Step.RESUME, value);
    }

    private Promise answer(Promise promise, boolean isRejected, Object value, boolean done) {
        return promise.complete(isRejected, isRejected ? value : IteratorRecord.result(realm, value, done));
    }

    /** Each method gives the step that follows, or null to wait, so a long queue takes no stack. */
    private final class Driver extends Reaction {
        boolean busy;
        boolean completed;

        @Nullable
        Object yielded;

        @Nullable
        InnerIterator delegate;

        private boolean started;
        private Step afterAwait = Step.RESUME;

        /** The completion that passes from step to step. */
        private Resumption how = Resumption.NEXT;

        private Object value = Undefined.VALUE;

        /** Whether the delegate's method was {@code return}, so that its end ends the body. */
        private boolean delegateReturning;

        Driver() {
            super(AsyncGenerator.this.realm);
        }

        @Override
        protected void react(boolean isRejected, Object outcome) {
            pass(isRejected ? Resumption.THROW : Resumption.NEXT, outcome);
            drive(afterAwait);
        }

        void awaitThen(Step step, Object awaited) {
            await(awaited);
            afterAwait = step;
        }

        private void pass(Resumption nextHow, Object nextValue) {
            how = nextHow;
            value = nextValue;
        }

        void drive(Step first) {
            for (Step step = first; step != null; ) {
                step = switch (step) {
                    case SERVE -> serve();
                    case RESUME -> delegate == null ? runBody() : callDelegate(delegate);
                    case RESUME_TO_RETURN -> {
                        how = how == Resumption.THROW ? how : Resumption.RETURN;
                        yield Step.RESUME;
                    }
                    case DELEGATE_RESULT, DELEGATE_CLOSED -> takeDelegateResult(step == Step.DELEGATE_CLOSED);
                    case FINISH -> answerRequest(true);
                };
            }
        }

        private @Nullable Step serve() {
            Request request = requests.peek();
            if (request == null) {
                busy = false;
                value = Undefined.VALUE;
                return null;
            }
            completed |= !started && request.how != Resumption.NEXT;
            started = true;
            if (request.how == Resumption.RETURN) {
                return tryAwait(completed ? Step.FINISH : Step.RESUME_TO_RETURN, request.argument);
            }
            pass(request.how, completed && request.how == Resumption.NEXT ? Undefined.VALUE : request.argument);
            return completed ? Step.FINISH : Step.RESUME;
        }

        /** An await that cannot begin fails at once. */
        private @Nullable Step tryAwait(Step step, Object awaited) {
            try {
                awaitThen(step, awaited);
                return null;
            } catch (JSException | StackOverflowError thrown) {
                pass(Resumption.THROW, JSException.of(thrown).value);
                return step;
            }
        }

        private Step answerRequest(boolean done) {
            answer(requests.remove().promise, how == Resumption.THROW, value, done);
            return Step.SERVE;
        }

        private @Nullable Step runBody() {
            try {
                pass(Resumption.NEXT, activation.resume(how, value));
            } catch (JSException | StackOverflowError thrown) {
                pass(Resumption.THROW, JSException.of(thrown).value);
            }
            if (!activation.isSuspended()) {
                completed = true;
                return Step.FINISH;
            }
            if (yielded != null) {
                value = yielded;
                yielded = null;
                return answerRequest(false);
            }
            value = Undefined.VALUE;
            return delegate != null ? Step.RESUME : null;
        }

        private @Nullable Step callDelegate(InnerIterator inner) {
            delegateReturning = how == Resumption.RETURN;
            try {
                // The body is off the stack meanwhile, so nothing else would limit how deeply delegates nest.
                int level = realm.agent.enter(CodeRegistry.NATIVE, realm);
                try {
                    Object result = inner.pass(how, value);
                    return result != null ? tryAwait(Step.DELEGATE_RESULT, result) : lackMethod(inner);
                } finally {
                    realm.agent.leave(level);
                }
            } catch (JSException | StackOverflowError thrown) {
                return endDelegation(Resumption.THROW, JSException.of(thrown).value);
            }
        }

        private @Nullable Step lackMethod(InnerIterator inner) {
            if (delegateReturning) {
                delegate = null;
                return tryAwait(Step.RESUME_TO_RETURN, value);
            }
            Object closing = inner.invoke(Keys.RETURN, null);
            if (closing == null) {
                throw AsyncMessages.NO_THROW_METHOD.error();
            }
            return tryAwait(Step.DELEGATE_CLOSED, closing);
        }

        private Step takeDelegateResult(boolean closed) {
            if (how == Resumption.THROW) {
                return endDelegation(how, value);
            }
            try {
                JSObject result = IteratorRecord.requireResult(value);
                if (closed) {
                    throw AsyncMessages.NO_THROW_METHOD.error();
                }
                boolean done = Convert.toBoolean(result.get(Keys.DONE));
                value = result.get(Keys.VALUE);
                if (done) {
                    return endDelegation(delegateReturning ? Resumption.RETURN : Resumption.NEXT, value);
                }
            } catch (JSException | StackOverflowError thrown) {
                return endDelegation(Resumption.THROW, JSException.of(thrown).value);
            }
            return answerRequest(false);
        }

        private Step endDelegation(Resumption bodyHow, Object bodyValue) {
            delegate = null;
            pass(bodyHow, bodyValue);
            return Step.RESUME;
        }
    }
}
