package dev.badak.build.unicode;

import com.ibm.icu.text.UnicodeSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Builds one resource in the format that {@code dev.badak.unicode.Table} describes. */
final class TableWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    /** Adds the set's code points as an inversion list. */
    TableWriter set(Collection<String> names, UnicodeSet set) {
        return row(
                names,
                IntStream.range(0, set.getRangeCount())
                        .flatMap(i -> IntStream.of(set.getRangeStart(i), set.getRangeEnd(i) + 1)));
    }

    /** Adds the set's strings, each followed by a zero. */
    TableWriter strings(String name, UnicodeSet set) {
        return row(List.of(name), set.strings().stream().flatMapToInt(text -> (text + '\0').codePoints()));
    }

    /** Adds a map from code points to sequences, leaving out those that map to an empty one. */
    TableWriter map(String name, IntFunction<int[]> mapping) {
        int[] keys = IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .filter(key -> mapping.apply(key).length > 0)
                .toArray();
        int[] ends = Arrays.stream(keys).map(key -> mapping.apply(key).length).toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        row(List.of(name + ".keys"), Arrays.stream(keys));
        row(List.of(name + ".offsets"), IntStream.concat(IntStream.of(0), Arrays.stream(ends)));
        return row(List.of(name + ".values"), Arrays.stream(keys).flatMap(key -> Arrays.stream(mapping.apply(key))));
    }

    void writeTo(Path directory, String name) throws IOException {
        Files.write(directory.resolve(name + ".bin"), bytes.toByteArray());
    }

    private TableWriter row(Collection<String> names, IntStream values) {
        number(names.size());
        for (String name : names) {
            number(name.length());
            name.chars().forEach(bytes::write);
        }
        int[] row = values.toArray();
        number(row.length);
        int previous = 0;
        for (int value : row) {
            int difference = value - previous;
            number((difference << 1) ^ (difference >> 31));
            previous = value;
        }
        return this;
    }

    private void number(int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            bytes.write(rest | 0x80);
        }
        bytes.write(rest);
    }
}
