package dev.badak.engine;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.runtime.CodeFactory;
import dev.badak.runtime.FunctionCode;
import dev.badak.runtime.Host;
import dev.badak.runtime.builtin.Library;
import dev.badak.syntax.Source;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the sizes of all that some roots reach. It reads fields by reflection, so no class has to describe itself and
 * none can be forgotten. It stops at what belongs to the host: Java objects, the engine, and the host's scripts.
 */
final class Census {
    /** The packages, under {@code dev.badak}, whose fields hold what a script makes. */
    private static final Set<String> LAYERS = Set.of(
            "builtins",
            "bytecode",
            "feedback",
            "interpreter",
            "language",
            "modules",
            "regexp",
            "runtime",
            "syntax",
            "unicode",
            "values");

    private static final String PREFIX = "dev.badak.";

    // Sizes as on a 64-bit JVM with compressed references.
    private static final int OBJECT_HEADER = 12;
    private static final int ARRAY_HEADER = 16;
    private static final int BOX = 16;
    private static final int TABLE_ENTRY = 40;
    private static final int INTERNED_KEY = 100;

    private static final int VISITS_PER_CHECK = 1 << 12;

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return Layout.of(type);
        }
    };

    private final long cap;
    private final BooleanSupplier isAbandoned;
    private IdentitySet seen = new IdentitySet();
    private final ArrayDeque<Object> pending = new ArrayDeque<>();
    private long bytes;
    private int visits;
    private boolean gaveUp;

    private enum Kind {
        /** Not the script's, and not followed. */
        FOREIGN,
        FIELDS,
        CODE,
        REFERENCES,
        PRIMITIVES,
        STRING,
        BIG_INT,
        BUFFER,
        COLLECTION,
        MAP
    }

    /** For an array, the size is that of an element. */
    private record Layout(Kind kind, int size, List<Field> references) {
        static Layout of(Class<?> type) {
            if (type.isArray()) {
                Class<?> element = type.getComponentType();
                return new Layout(
                        element.isPrimitive() ? Kind.PRIMITIVES : Kind.REFERENCES, sizeOf(element), List.of());
            }
            int size = OBJECT_HEADER + (PropertyKey.class.isAssignableFrom(type) ? INTERNED_KEY : 0);
            List<Field> references = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : isFollowed(owner) ? owner.getDeclaredFields() : new Field[0]) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        size += sizeOf(field.getType());
                        if (!field.getType().isPrimitive()) {
                            field.setAccessible(true);
                            references.add(field);
                        }
                    }
                }
            }
            return new Layout(kindOf(type), size == OBJECT_HEADER ? TABLE_ENTRY : size, references);
        }

        private static Kind kindOf(Class<?> type) {
            if (type == String.class || type == BigInteger.class) {
                return type == String.class ? Kind.STRING : Kind.BIG_INT;
            }
            if (type.getClassLoader() == null) {
                if (Collection.class.isAssignableFrom(type)) {
                    return Kind.COLLECTION;
                }
                return Map.class.isAssignableFrom(type)
                        ? Kind.MAP
                        : ByteBuffer.class.isAssignableFrom(type) ? Kind.BUFFER : Kind.FIELDS;
            }
            if (isAny(type, Enum.class, Host.class, CodeFactory.class, Library.class)) {
                return Kind.FOREIGN;
            }
            return isAny(type, FunctionCode.class, FunctionTemplate.class, Source.class) ? Kind.CODE : Kind.FIELDS;
        }

        private static boolean isAny(Class<?> type, Class<?>... parents) {
            for (Class<?> parent : parents) {
                if (parent.isAssignableFrom(type)) {
                    return true;
                }
            }
            return false;
        }

        private static boolean isFollowed(Class<?> type) {
            String name = type.getName();
            int end = name.indexOf('.', PREFIX.length());
            return name.startsWith(PREFIX) && end > 0 && LAYERS.contains(name.substring(PREFIX.length(), end));
        }

        private static int sizeOf(Class<?> type) {
            if (type == long.class || type == double.class) {
                return Long.BYTES;
            }
            if (type == byte.class || type == boolean.class) {
                return Byte.BYTES;
            }
            return type == short.class || type == char.class ? Short.BYTES : Integer.BYTES;
        }
    }

    /** It gives up past the cap, or when it is abandoned. */
    Census(long cap, BooleanSupplier isAbandoned) {
        this.cap = cap;
        this.isAbandoned = isAbandoned;
    }

    /** Counts what the root reaches and no earlier one did. Returns the total so far. */
    long add(@Nullable Object root) {
        reach(root);
        for (Object next; (next = pending.pollLast()) != null && !gaveUp; ) {
            visit(next);
        }
        return bytes;
    }

    /** Returns the total, and lets go of all that was seen, which would otherwise outlive a collection. */
    long finish() {
        seen = new IdentitySet();
        pending.clear();
        return bytes;
    }

    private void reach(@Nullable Object object) {
        if (object == null || gaveUp) {
            return;
        }
        // Boxes are seldom shared, and remembering them would take more room than they do.
        if (object instanceof Integer integer) {
            bytes += integer == integer.byteValue() ? 0 : BOX;
        } else if (object instanceof Double) {
            bytes += BOX;
        } else if (seen.add(object)) {
            bytes += sizeOf(object);
        }
        gaveUp = bytes > cap || (++visits % VISITS_PER_CHECK == 0 && isAbandoned.getAsBoolean());
    }

    /** Its own size. An object that holds others is left for a visit. */
    private long sizeOf(Object object) {
        Layout layout = LAYOUTS.get(object.getClass());
        if (layout.kind == Kind.FOREIGN
                || (layout.kind == Kind.CODE && !sourceOf(object).isDynamic())) {
            return 0;
        }
        long size = switch (layout.kind) {
            case REFERENCES, PRIMITIVES -> ARRAY_HEADER + (long) Array.getLength(object) * layout.size;
            case STRING -> layout.size + (long) ((String) object).length() * Work.CHAR_BYTES;
            case BIG_INT -> layout.size + ARRAY_HEADER + ((BigInteger) object).bitLength() / Byte.SIZE;
            case BUFFER -> layout.size + (long) ((ByteBuffer) object).capacity();
            case COLLECTION -> layout.size + ((Collection<?>) object).size() * entrySize(object);
            case MAP -> layout.size + ((Map<?, ?>) object).size() * entrySize(object);
            default -> layout.size;
        };
        if (layout.kind != Kind.STRING && layout.kind != Kind.PRIMITIVES) {
            pending.add(object);
        }
        return (size + Long.BYTES - 1) & -Long.BYTES;
    }

    private static long entrySize(Object collection) {
        return collection instanceof List || collection instanceof ArrayDeque ? 2 * Work.REFERENCE_BYTES : TABLE_ENTRY;
    }

    private static Source sourceOf(Object code) {
        if (code instanceof Source source) {
            return source;
        }
        return (code instanceof FunctionCode function ? function.template : (FunctionTemplate) code).source();
    }

    private void visit(Object object) {
        Layout layout = LAYOUTS.get(object.getClass());
        try {
            switch (layout.kind) {
                case REFERENCES -> reachAll(Arrays.asList((Object[]) object));
                case COLLECTION -> reachAll((Collection<?>) object);
                case MAP -> {
                    reachAll(((Map<?, ?>) object).keySet());
                    reachAll(((Map<?, ?>) object).values());
                }
                default -> {
                    for (Field field : layout.references) {
                        reach(field.get(object));
                    }
                }
            }
        } catch (ConcurrentModificationException shared) {
            // Another thread is changing it, so it is not this agent's alone.
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void reachAll(Iterable<?> objects) {
        for (Object object : objects) {
            if (gaveUp) {
                return;
            }
            reach(object);
        }
    }
}
