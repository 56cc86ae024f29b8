package dev.badak;

import dev.badak.engine.Limits;
import dev.badak.interop.HostPolicy;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the scripts of a realm may reach and use, and where their output goes. Options are immutable. Build them once
 * and share them, because they remember what is known about Java classes.
 */
public final class RealmOptions {
    /**
     * Scripts reach the public members of the objects that they are handed, and nothing else. They print to {@link
     * System#out} and {@link System#err}, and have no limit on time, memory or output.
     */
    public static final RealmOptions DEFAULT = builder().build();

    final HostPolicy policy;
    final Limits limits;
    final @Nullable Appendable output;
    final @Nullable Appendable errorOutput;
    final @Nullable Clock clock;
    final @Nullable Consumer<? super BadakException> rejectionHandler;

    private RealmOptions(Builder builder) {
        policy = builder.policy;
        limits = builder.limits;
        output = builder.output;
        errorOutput = builder.errorOutput;
        clock = builder.clock;
        rejectionHandler = builder.rejectionHandler;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these options. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.policy = policy;
        builder.limits = limits;
        builder.output = output;
        builder.errorOutput = errorOutput;
        builder.clock = clock;
        builder.rejectionHandler = rejectionHandler;
        return builder;
    }

    /** Collects options. Unlike the rest of this package, it is not for several threads at once. */
    public static final class Builder {
        private HostPolicy policy = HostPolicy.DEFAULT;
        private Limits limits = Limits.NONE;
        private @Nullable Appendable output;
        private @Nullable Appendable errorOutput;
        private @Nullable Clock clock;
        private @Nullable Consumer<? super BadakException> rejectionHandler;

        private Builder() {}

        /**
         * Lets {@code Java.type} look up these classes. A pattern is a class
         * ({@code java.util.ArrayList}), a package ({@code java.time.*}) or a package and those below it ({@code
         * com.acme.**}).
         */
        public Builder allowClasses(String... patterns) {
            policy = policy.allowing(patterns);
            return this;
        }

        /** Hides the members of Java objects, except those that are marked {@link Exposed}. */
        public Builder exposedOnly() {
            policy = policy.onlyAnnotated(Exposed.class);
            return this;
        }

        /** Stops any call from Java that takes longer than this, with the promise jobs that it starts. */
        public Builder timeLimit(Duration time) {
            limits = limits.withTime(time);
            return this;
        }

        /** Stops the realm for good once it retains more than this. Garbage does not count. */
        public Builder memoryLimit(long bytes) {
            limits = limits.withMemory(bytes);
            return this;
        }

        /** Makes calls that nest deeper than this throw a {@code RangeError}. The default is 10,000. */
        public Builder stackLimit(int calls) {
            limits = limits.withStackDepth(calls);
            return this;
        }

        /** Stops any call from Java that prints more than this. */
        public Builder outputLimit(long characters) {
            limits = limits.withOutput(characters);
            return this;
        }

        /**
         * Sends all that {@code console} prints here, a line at a time. The destination is flushed after each, if it
         * can be. Realms that share it on several threads need one that is thread-safe.
         */
        public Builder output(Appendable destination) {
            output = Objects.requireNonNull(destination, "destination");
            return this;
        }

        /** Sends warnings and errors here, apart from the other {@link #output}. */
        public Builder errorOutput(Appendable destination) {
            errorOutput = Objects.requireNonNull(destination, "destination");
            return this;
        }

        /** Gives {@code Date} its time and its time zone. The default is the system's. */
        public Builder clock(Clock source) {
            clock = Objects.requireNonNull(source, "source");
            return this;
        }

        /**
         * Reports each promise that is rejected and still has no handler when the jobs have run. What the handler
         * throws comes out of the call that ran them. Without a handler such rejections are ignored.
         */
        public Builder onUnhandledRejection(Consumer<? super BadakException> handler) {
            rejectionHandler = Objects.requireNonNull(handler, "handler");
            return this;
        }

        /** The options as they now stand. */
        public RealmOptions build() {
            return new RealmOptions(this);
        }
    }
}
