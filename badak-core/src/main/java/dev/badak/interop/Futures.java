package dev.badak.interop;

import dev.badak.runtime.JSException;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.Reaction;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Promises as futures, and futures as promises. */
final class Futures {
    private Futures() {}

    /** Any other value than a promise gives a future that is complete. */
    @SuppressWarnings("FutureReturnValueIgnored") // It is the converted value.
    static Object toFuture(Bridge bridge, Object value, Converter result) {
        Completion completion = new Completion(bridge, result);
        if (!(value instanceof Promise promise)) {
            completion.react(false, value);
        } else if (promise.state() == Promise.State.PENDING) {
            promise.subscribe(completion);
        } else {
            // At once, because no job may run before the host looks. The reaction only marks a rejection as handled.
            completion.react(promise.state() == Promise.State.REJECTED, promise.result());
            promise.subscribe(completion);
        }
        return completion.future;
    }

    private static final class Completion extends Reaction {
        final CompletableFuture<@Nullable Object> future = new CompletableFuture<>();
        private final Bridge bridge;
        private final Converter result;

        Completion(Bridge bridge, Converter result) {
            super(bridge.realm);
            this.bridge = bridge;
            this.result = result;
        }

        @Override
        protected void react(boolean isRejected, Object value) {
            if (future.isDone()) {
                return;
            }
            try {
                if (isRejected) {
                    throw new JSException(value);
                }
                future.complete(result.convert(bridge, value));
            } catch (JSException thrown) {
                future.completeExceptionally(bridge.gate.failure(thrown));
            }
        }
    }

    /** Settles the promise when the stage completes, on the thread that completes it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Its outcome goes to the promise.
    static void follow(Bridge bridge, CompletionStage<?> stage, Promise promise) {
        stage.whenComplete((value, failure) -> bridge.gate.post(() -> settle(bridge, promise, value, failure)));
    }

    private static void settle(Bridge bridge, Promise promise, @Nullable Object value, @Nullable Throwable failure) {
        try {
            if (failure == null) {
                promise.resolve(bridge.toScript(value));
            } else {
                Throwable cause = failure instanceof CompletionException ? failure.getCause() : null;
                promise.reject(bridge.valueOf(cause != null ? cause : failure));
            }
        } catch (JSException thrown) {
            promise.reject(thrown.value);
        }
    }
}
