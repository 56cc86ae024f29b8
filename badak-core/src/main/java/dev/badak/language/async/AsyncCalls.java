package dev.badak.language.async;

import dev.badak.bytecode.RuntimeCall;
import dev.badak.bytecode.RuntimeCallId;
import dev.badak.bytecode.Signal;
import dev.badak.modules.Modules;
import dev.badak.runtime.Closure;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.async.Activation;
import dev.badak.runtime.async.AsyncFunction;
import dev.badak.runtime.async.AsyncGenerator;
import dev.badak.runtime.async.Generator;
import dev.badak.runtime.async.InnerIterator;
import dev.badak.runtime.async.Resources;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** The rows of {@link RuntimeCall} from CREATE_COROUTINE on. */
public final class AsyncCalls {
    private AsyncCalls() {}

    /** Holds only the frequent calls, so that it is small enough to inline, and folds away for a constant id. */
    public static Object call(int id, Closure caller, Object a, Object b, Object c, Object d) {
        return switch (id) {
            case RuntimeCallId.CREATE_COROUTINE -> new Activation(caller);
            case RuntimeCallId.CREATE_GENERATOR -> new Generator((Activation) a);
            case RuntimeCallId.ASYNC_START -> new AsyncFunction((Activation) a);
            case RuntimeCallId.ASYNC_RESOLVE -> ((AsyncFunction) a).promise.resolve(b);
            case RuntimeCallId.AWAIT -> await(a, b);
            default -> callRare(id, caller, a, b, c);
        };
    }

    private static Object callRare(int id, Closure caller, Object a, Object b, Object c) {
        return switch (id) {
            case RuntimeCallId.TAKE_ABRUPT -> activationOf(a).takeAbrupt();
            case RuntimeCallId.CREATE_ASYNC_GENERATOR -> new AsyncGenerator((Activation) a);
            case RuntimeCallId.ASYNC_GENERATOR_YIELD -> {
                ((AsyncGenerator) a).yieldValue(b);
                yield Undefined.VALUE;
            }
            case RuntimeCallId.YIELD_DELEGATE -> delegate(a, b);
            case RuntimeCallId.ASYNC_REJECT -> ((AsyncFunction) a).promise.reject(b);
            case RuntimeCallId.ASYNC_ITERATOR_OPEN -> InnerIterator.openAsync(caller.linkage.realm, a, b);
            case RuntimeCallId.ASYNC_ITERATOR_NEXT -> ((InnerIterator) a).next(null);
            case RuntimeCallId.ASYNC_ITERATOR_VALUE -> orDone(InnerIterator.valueUnlessDone(a));
            case RuntimeCallId.ASYNC_ITERATOR_RETURN -> orDone(((InnerIterator) a).invoke(Keys.RETURN, null));
            case RuntimeCallId.ASYNC_ITERATOR_CHECK_RESULT -> IteratorRecord.requireResult(a);
            case RuntimeCallId.CREATE_RESOURCES -> new Resources(caller.linkage.realm);
            case RuntimeCallId.ADD_RESOURCE -> ((Resources) a).use(b, false);
            case RuntimeCallId.ADD_ASYNC_RESOURCE -> ((Resources) a).use(b, true);
            case RuntimeCallId.RECORD_DISPOSAL_ERROR -> {
                ((Resources) a).recordError(b);
                yield Undefined.VALUE;
            }
            case RuntimeCallId.DISPOSE -> orDone(((Resources) a).dispose());
            case RuntimeCallId.IMPORT -> Modules.importDynamically(caller, a, b, (Boolean) c);
            case RuntimeCallId.IMPORT_META -> Modules.importMeta(caller);
            default -> throw new IllegalArgumentException(RuntimeCall.at(id).name());
        };
    }

    private static Object await(Object waiter, Object value) {
        if (waiter instanceof AsyncFunction function) {
            function.await(value);
            return function.promise;
        }
        ((AsyncGenerator) waiter).await(value);
        return Undefined.VALUE;
    }

    private static Object delegate(Object outer, Object iterable) {
        if (outer instanceof Generator generator) {
            generator.delegateTo(iterable);
        } else {
            ((AsyncGenerator) outer).delegateTo(iterable);
        }
        return Undefined.VALUE;
    }

    private static Activation activationOf(Object owner) {
        if (owner instanceof AsyncFunction function) {
            return function.activation;
        }
        return owner instanceof Generator generator ? generator.activation : ((AsyncGenerator) owner).activation;
    }

    private static Object orDone(@Nullable Object value) {
        return value == null ? Signal.DONE : value;
    }
}
