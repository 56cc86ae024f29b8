package dev.badak.builtins.error;

import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** The constructors of the <a href="https://tc39.es/ecma262/#sec-error-objects">error types</a> below Error. */
public final class ErrorTypes {
    private ErrorTypes() {}

    @MembersOf(Intrinsic.EVAL_ERROR)
    public static final class EvalErrorConstructor {
        private EvalErrorConstructor() {}

        @Constructor(length = 1)
        public static ErrorObject construct(Realm realm, Object newTarget, Object message, Object options) {
            return ErrorConstructor.create(realm, Intrinsic.EVAL_ERROR_PROTOTYPE, newTarget, message, options);
        }
    }

    @MembersOf(Intrinsic.RANGE_ERROR)
    public static final class RangeErrorConstructor {
        private RangeErrorConstructor() {}

        @Constructor(length = 1)
        public static ErrorObject construct(Realm realm, Object newTarget, Object message, Object options) {
            return ErrorConstructor.create(realm, Intrinsic.RANGE_ERROR_PROTOTYPE, newTarget, message, options);
        }
    }

    @MembersOf(Intrinsic.REFERENCE_ERROR)
    public static final class ReferenceErrorConstructor {
        private ReferenceErrorConstructor() {}

        @Constructor(length = 1)
        public static ErrorObject construct(Realm realm, Object newTarget, Object message, Object options) {
            return ErrorConstructor.create(realm, Intrinsic.REFERENCE_ERROR_PROTOTYPE, newTarget, message, options);
        }
    }

    @MembersOf(Intrinsic.SYNTAX_ERROR)
    public static final class SyntaxErrorConstructor {
        private SyntaxErrorConstructor() {}

        @Constructor(length = 1)
        public static ErrorObject construct(Realm realm, Object newTarget, Object message, Object options) {
            return ErrorConstructor.create(realm, Intrinsic.SYNTAX_ERROR_PROTOTYPE, newTarget, message, options);
        }
    }

    @MembersOf(Intrinsic.TYPE_ERROR)
    public static final class TypeErrorConstructor {
        private TypeErrorConstructor() {}

        @Constructor(length = 1)
        public static ErrorObject construct(Realm realm, Object newTarget, Object message, Object options) {
            return ErrorConstructor.create(realm, Intrinsic.TYPE_ERROR_PROTOTYPE, newTarget, message, options);
        }
    }

    @MembersOf(Intrinsic.URI_ERROR)
    public static final class UriErrorConstructor {
        private UriErrorConstructor() {}

        @Constructor(length = 1)
        public static ErrorObject construct(Realm realm, Object newTarget, Object message, Object options) {
            return ErrorConstructor.create(realm, Intrinsic.URI_ERROR_PROTOTYPE, newTarget, message, options);
        }
    }

    @MembersOf(Intrinsic.AGGREGATE_ERROR)
    public static final class AggregateErrorConstructor {
        private static final PropertyKey ERRORS = PropertyKey.of("errors");

        private AggregateErrorConstructor() {}

        @Constructor(length = 2)
        public static ErrorObject construct(
                Realm realm, Object newTarget, Object errors, Object message, Object options) {
            ErrorObject error =
                    ErrorConstructor.create(realm, Intrinsic.AGGREGATE_ERROR_PROTOTYPE, newTarget, message, options);
            error.defineDirectly(
                    ERRORS,
                    JSArray.copyOf(realm, IteratorRecord.open(realm, errors).toList()),
                    Attributes.HIDDEN);
            return error;
        }
    }

    @MembersOf(Intrinsic.SUPPRESSED_ERROR)
    public static final class SuppressedErrorConstructor {
        private static final PropertyKey ERROR = PropertyKey.of("error");
        private static final PropertyKey SUPPRESSED = PropertyKey.of("suppressed");

        private SuppressedErrorConstructor() {}

        @Constructor(length = 3)
        public static ErrorObject construct(
                Realm realm, Object newTarget, Object error, Object suppressed, Object message) {
            ErrorObject result = ErrorConstructor.create(
                    realm, Intrinsic.SUPPRESSED_ERROR_PROTOTYPE, newTarget, message, Undefined.VALUE);
            result.defineDirectly(ERROR, error, Attributes.HIDDEN);
            result.defineDirectly(SUPPRESSED, suppressed, Attributes.HIDDEN);
            return result;
        }
    }
}
