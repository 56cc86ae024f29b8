package dev.badak.builtins.binary;

import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** <a href="https://tc39.es/ecma262/#sec-typedarray-constructors">The twelve constructors</a>, and their prototypes. */
public final class ConcreteTypedArrays {
    private static final String SIZE = "BYTES_PER_ELEMENT";

    private ConcreteTypedArrays() {}

    @MembersOf(Intrinsic.INT8_ARRAY)
    public static final class Int8Array {
        private Int8Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.INT8, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.INT8.size;
        }
    }

    @MembersOf(Intrinsic.INT8_ARRAY_PROTOTYPE)
    public static final class Int8ArrayPrototype {
        private Int8ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.INT8.size;
        }
    }

    @MembersOf(Intrinsic.UINT8_ARRAY)
    public static final class Uint8Array {
        private Uint8Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.UINT8, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT8.size;
        }
    }

    @MembersOf(Intrinsic.UINT8_ARRAY_PROTOTYPE)
    public static final class Uint8ArrayPrototype {
        private Uint8ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT8.size;
        }
    }

    @MembersOf(Intrinsic.UINT8_CLAMPED_ARRAY)
    public static final class Uint8ClampedArray {
        private Uint8ClampedArray() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.UINT8_CLAMPED, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT8_CLAMPED.size;
        }
    }

    @MembersOf(Intrinsic.UINT8_CLAMPED_ARRAY_PROTOTYPE)
    public static final class Uint8ClampedArrayPrototype {
        private Uint8ClampedArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT8_CLAMPED.size;
        }
    }

    @MembersOf(Intrinsic.INT16_ARRAY)
    public static final class Int16Array {
        private Int16Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.INT16, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.INT16.size;
        }
    }

    @MembersOf(Intrinsic.INT16_ARRAY_PROTOTYPE)
    public static final class Int16ArrayPrototype {
        private Int16ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.INT16.size;
        }
    }

    @MembersOf(Intrinsic.UINT16_ARRAY)
    public static final class Uint16Array {
        private Uint16Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.UINT16, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT16.size;
        }
    }

    @MembersOf(Intrinsic.UINT16_ARRAY_PROTOTYPE)
    public static final class Uint16ArrayPrototype {
        private Uint16ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT16.size;
        }
    }

    @MembersOf(Intrinsic.INT32_ARRAY)
    public static final class Int32Array {
        private Int32Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.INT32, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.INT32.size;
        }
    }

    @MembersOf(Intrinsic.INT32_ARRAY_PROTOTYPE)
    public static final class Int32ArrayPrototype {
        private Int32ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.INT32.size;
        }
    }

    @MembersOf(Intrinsic.UINT32_ARRAY)
    public static final class Uint32Array {
        private Uint32Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.UINT32, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT32.size;
        }
    }

    @MembersOf(Intrinsic.UINT32_ARRAY_PROTOTYPE)
    public static final class Uint32ArrayPrototype {
        private Uint32ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.UINT32.size;
        }
    }

    @MembersOf(Intrinsic.BIG_INT64_ARRAY)
    public static final class BigInt64Array {
        private BigInt64Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.BIG_INT64, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.BIG_INT64.size;
        }
    }

    @MembersOf(Intrinsic.BIG_INT64_ARRAY_PROTOTYPE)
    public static final class BigInt64ArrayPrototype {
        private BigInt64ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.BIG_INT64.size;
        }
    }

    @MembersOf(Intrinsic.BIG_UINT64_ARRAY)
    public static final class BigUint64Array {
        private BigUint64Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.BIG_UINT64, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.BIG_UINT64.size;
        }
    }

    @MembersOf(Intrinsic.BIG_UINT64_ARRAY_PROTOTYPE)
    public static final class BigUint64ArrayPrototype {
        private BigUint64ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.BIG_UINT64.size;
        }
    }

    @MembersOf(Intrinsic.FLOAT16_ARRAY)
    public static final class Float16Array {
        private Float16Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.FLOAT16, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.FLOAT16.size;
        }
    }

    @MembersOf(Intrinsic.FLOAT16_ARRAY_PROTOTYPE)
    public static final class Float16ArrayPrototype {
        private Float16ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.FLOAT16.size;
        }
    }

    @MembersOf(Intrinsic.FLOAT32_ARRAY)
    public static final class Float32Array {
        private Float32Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.FLOAT32, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.FLOAT32.size;
        }
    }

    @MembersOf(Intrinsic.FLOAT32_ARRAY_PROTOTYPE)
    public static final class Float32ArrayPrototype {
        private Float32ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.FLOAT32.size;
        }
    }

    @MembersOf(Intrinsic.FLOAT64_ARRAY)
    public static final class Float64Array {
        private Float64Array() {}

        @Constructor(length = 3)
        public static TypedArray construct(Realm realm, Object newTarget, Object source, Object offset, Object length) {
            return TypedArrays.construct(realm, ElementType.FLOAT64, newTarget, source, offset, length);
        }

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.FLOAT64.size;
        }
    }

    @MembersOf(Intrinsic.FLOAT64_ARRAY_PROTOTYPE)
    public static final class Float64ArrayPrototype {
        private Float64ArrayPrototype() {}

        @Data(name = SIZE, attributes = Attributes.NONE)
        public static int size(Realm realm) {
            return ElementType.FLOAT64.size;
        }
    }
}
