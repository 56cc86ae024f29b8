package dev.badak.test262;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One test file and what its front matter says. */
record TestCase(
        Path file,
        String text,
        List<String> flags,
        List<String> includes,
        List<String> features,
        @Nullable Negative negative) {
    private static final Pattern FLAGS = entry("flags");
    private static final Pattern INCLUDES = entry("includes");
    private static final Pattern FEATURES = entry("features");
    private static final Pattern NEGATIVE = entry("negative");
    private static final Pattern SEPARATOR = Pattern.compile("#.*|\\s-\\s|[\\s,\\[\\]]");

    /** The error that a test expects, and when. */
    record Negative(String phase, String type) {}

    static TestCase read(Path file) throws IOException {
        return parse(file, new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
    }

    static TestCase parse(Path file, String text) {
        int start = text.indexOf("/*---");
        String yaml = start < 0 ? "" : text.substring(start, text.indexOf("---*/", start));
        List<String> negative = words(NEGATIVE, yaml);
        return new TestCase(
                file,
                text,
                words(FLAGS, yaml),
                words(INCLUDES, yaml),
                words(FEATURES, yaml),
                negative.isEmpty()
                        ? null
                        : new Negative(
                                negative.get(negative.indexOf("phase:") + 1),
                                negative.get(negative.indexOf("type:") + 1)));
    }

    boolean has(String flag) {
        return flags.contains(flag);
    }

    /** For each run of the test, whether it gets a "use strict" directive. */
    List<Boolean> strictModes() {
        if (has("module") || has("raw") || has("noStrict")) {
            return List.of(false);
        }
        return has("onlyStrict") ? List.of(true) : List.of(false, true);
    }

    /** A top-level key's value runs to the next line that starts with a letter. */
    private static Pattern entry(String key) {
        return Pattern.compile("(?ms)^" + key + ":(.*?)(?=^\\w|\\z)");
    }

    private static List<String> words(Pattern entry, String yaml) {
        Matcher matcher = entry.matcher(yaml);
        return matcher.find()
                ? Arrays.stream(SEPARATOR.split(matcher.group(1)))
                        .filter(word -> !word.isEmpty())
                        .toList()
                : List.of();
    }
}
