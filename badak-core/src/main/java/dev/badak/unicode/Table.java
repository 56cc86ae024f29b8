package dev.badak.unicode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A generated resource of named rows of integers, read on first use.
 *
 * <p>A row is a count of names, each name as a length and ASCII bytes, a count of values, and each value as the
 * zigzag-coded difference from the one before. All numbers are base-128 varints.
 *
 * <p>Reading happens outside class initialisers, where a stack overflow would break the class for good.
 */
final class Table {
    private final String resource;
    private final Map<String, CodePointMap> maps = new ConcurrentHashMap<>();
    private volatile @Nullable Map<String, int[]> rows;

    Table(String name) {
        resource = name.concat(".bin");
    }

    int[] row(String name) {
        return Objects.requireNonNull(rows().get(name), name);
    }

    CodePointSet set(String name) {
        return new CodePointSet(row(name));
    }

    @Nullable
    CodePointSet findSet(String name) {
        return rows().containsKey(name) ? set(name) : null;
    }

    CodePointMap map(String name) {
        CodePointMap map = maps.get(name);
        if (map == null) {
            map = new CodePointMap(
                    row(name.concat(".keys")), row(name.concat(".offsets")), row(name.concat(".values")));
            maps.put(name, map);
        }
        return map;
    }

    private Map<String, int[]> rows() {
        Map<String, int[]> loaded = rows;
        if (loaded == null) {
            loaded = decode(read());
            rows = loaded;
        }
        return loaded;
    }

    private ByteBuffer read() {
        try (InputStream in = Table.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IllegalStateException("The build did not generate the Unicode table " + resource);
            }
            return ByteBuffer.wrap(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the Unicode table " + resource, e);
        }
    }

    private static Map<String, int[]> decode(ByteBuffer in) {
        Map<String, int[]> decoded = new HashMap<>();
        while (in.hasRemaining()) {
            String[] names = new String[number(in)];
            for (int i = 0; i < names.length; i++) {
                byte[] name = new byte[number(in)];
                in.get(name);
                names[i] = new String(name, StandardCharsets.US_ASCII);
            }
            int[] row = new int[number(in)];
            int value = 0;
            for (int i = 0; i < row.length; i++) {
                int zigzag = number(in);
                value += (zigzag >>> 1) ^ -(zigzag & 1);
                row[i] = value;
            }
            for (String name : names) {
                decoded.put(name, row);
            }
        }
        return decoded;
    }

    private static int number(ByteBuffer in) {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            value |= (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
