package dev.badak.runtime.async;

import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of promises, generators and resources. */
final class AsyncMessages {
    static final Message CHAINING_CYCLE = typeError("Chaining cycle detected for promise #<Promise>");
    static final Message EXECUTOR_CALLED_TWICE =
            typeError("Promise executor has already been invoked with non-undefined arguments");
    static final Message RESOLVER_NOT_CALLABLE = typeError("Promise resolve or reject function is not callable");
    static final Message GENERATOR_RUNNING = typeError("Generator is already running");
    static final Message NO_THROW_METHOD = typeError("The iterator does not provide a 'throw' method");
    static final Message NOT_ASYNC_ITERABLE = typeError("{} is not async iterable");
    static final Message ASYNC_ITERATOR_NOT_OBJECT =
            typeError("Result of the Symbol.asyncIterator method is not an object");
    static final Message NOT_DISPOSABLE = typeError("{} is not disposable: it has no {} method");

    private AsyncMessages() {}
}
