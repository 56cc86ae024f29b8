package dev.badak.runtime;

import org.jspecify.annotations.Nullable;

/**
 * The size classes of plain objects. Each fills the JVM's 8-byte alignment exactly, and extends the one before, so a
 * field is reached by one cast to the smallest class that has it.
 */
@SuppressWarnings("NullAway.Init") // A shape names only fields that have been written.
public final class InlineFields {
    public static final int MAX_CAPACITY = 21;

    private static final int[] CAPACITIES = {3, 5, 7, 9, 13, MAX_CAPACITY};
    private static final Shape[] ROOTS = new Shape[CAPACITIES.length];

    /** For objects whose size nothing predicts, such as {@code {}}. */
    public static final int DEFAULT_CAPACITY = 5;

    static {
        for (int i = 0; i < ROOTS.length; i++) {
            ROOTS[i] = Shape.root(0, 0, CAPACITIES[i]);
        }
    }

    private InlineFields() {}

    /** The empty shape of the smallest class that holds this many properties, or else of the largest. */
    public static Shape rootFor(int properties) {
        int sizeClass = 0;
        while (sizeClass < CAPACITIES.length - 1 && CAPACITIES[sizeClass] < properties) {
            sizeClass++;
        }
        return ROOTS[sizeClass];
    }

    /** The smallest class with at least this many fields. */
    public static Class<? extends JSObject> classFor(int fields) {
        return switch (rootFor(fields).inlineCapacity) {
            case 3 -> Of3.class;
            case 5 -> Of5.class;
            case 7 -> Of7.class;
            case 9 -> Of9.class;
            case 13 -> Of13.class;
            default -> Of21.class;
        };
    }

    public static JSObject allocate(Shape shape, @Nullable JSObject prototype) {
        return switch (shape.inlineCapacity) {
            case 3 -> new Of3(shape, prototype);
            case 5 -> new Of5(shape, prototype);
            case 7 -> new Of7(shape, prototype);
            case 9 -> new Of9(shape, prototype);
            case 13 -> new Of13(shape, prototype);
            default -> new Of21(shape, prototype);
        };
    }

    /** Reads a {@link Field#slot}: a field of the object, or if negative an element of its overflow array. */
    public static Object read(JSObject object, int slot) {
        return switch (slot) {
            case 0 -> ((Of3) object).f0;
            case 1 -> ((Of3) object).f1;
            case 2 -> ((Of3) object).f2;
            case 3 -> ((Of5) object).f3;
            case 4 -> ((Of5) object).f4;
            case 5 -> ((Of7) object).f5;
            case 6 -> ((Of7) object).f6;
            case 7 -> ((Of9) object).f7;
            case 8 -> ((Of9) object).f8;
            case 9 -> ((Of13) object).f9;
            case 10 -> ((Of13) object).f10;
            case 11 -> ((Of13) object).f11;
            case 12 -> ((Of13) object).f12;
            case 13 -> ((Of21) object).f13;
            case 14 -> ((Of21) object).f14;
            case 15 -> ((Of21) object).f15;
            case 16 -> ((Of21) object).f16;
            case 17 -> ((Of21) object).f17;
            case 18 -> ((Of21) object).f18;
            case 19 -> ((Of21) object).f19;
            case 20 -> ((Of21) object).f20;
            default -> object.overflow[~slot];
        };
    }

    public static void write(JSObject object, int slot, Object value) {
        switch (slot) {
            case 0 -> ((Of3) object).f0 = value;
            case 1 -> ((Of3) object).f1 = value;
            case 2 -> ((Of3) object).f2 = value;
            case 3 -> ((Of5) object).f3 = value;
            case 4 -> ((Of5) object).f4 = value;
            case 5 -> ((Of7) object).f5 = value;
            case 6 -> ((Of7) object).f6 = value;
            case 7 -> ((Of9) object).f7 = value;
            case 8 -> ((Of9) object).f8 = value;
            case 9 -> ((Of13) object).f9 = value;
            case 10 -> ((Of13) object).f10 = value;
            case 11 -> ((Of13) object).f11 = value;
            case 12 -> ((Of13) object).f12 = value;
            case 13 -> ((Of21) object).f13 = value;
            case 14 -> ((Of21) object).f14 = value;
            case 15 -> ((Of21) object).f15 = value;
            case 16 -> ((Of21) object).f16 = value;
            case 17 -> ((Of21) object).f17 = value;
            case 18 -> ((Of21) object).f18 = value;
            case 19 -> ((Of21) object).f19 = value;
            case 20 -> ((Of21) object).f20 = value;
            default -> object.overflow[~slot] = value;
        }
    }

    public static class Of3 extends JSObject {
        public Object f0;
        public Object f1;
        public Object f2;

        public Of3(Shape shape, @Nullable JSObject prototype) {
            super(shape, prototype);
        }
    }

    public static class Of5 extends Of3 {
        public Object f3;
        public Object f4;

        public Of5(Shape shape, @Nullable JSObject prototype) {
            super(shape, prototype);
        }
    }

    public static class Of7 extends Of5 {
        public Object f5;
        public Object f6;

        public Of7(Shape shape, @Nullable JSObject prototype) {
            super(shape, prototype);
        }
    }

    public static class Of9 extends Of7 {
        public Object f7;
        public Object f8;

        public Of9(Shape shape, @Nullable JSObject prototype) {
            super(shape, prototype);
        }
    }

    public static class Of13 extends Of9 {
        public Object f9;
        public Object f10;
        public Object f11;
        public Object f12;

        public Of13(Shape shape, @Nullable JSObject prototype) {
            super(shape, prototype);
        }
    }

    public static final class Of21 extends Of13 {
        public Object f13;
        public Object f14;
        public Object f15;
        public Object f16;
        public Object f17;
        public Object f18;
        public Object f19;
        public Object f20;

        public Of21(Shape shape, @Nullable JSObject prototype) {
            super(shape, prototype);
        }
    }
}
