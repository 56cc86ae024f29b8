package dev.badak.unicode;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares the engine's tables and algorithms with ICU's. */
class UnicodeTest {
    private final Random random = new Random(1);

    @Test
    void identifiers() {
        for (int c = 0; c <= Character.MAX_CODE_POINT; c++) {
            assertEquals(
                    c == '$' || c == '_' || UCharacter.hasBinaryProperty(c, UProperty.ID_START), Unicode.isIdStart(c));
            assertEquals(c == '$' || UCharacter.hasBinaryProperty(c, UProperty.ID_CONTINUE), Unicode.isIdContinue(c));
        }
    }

    @Test
    void caseMapping() {
        for (String text : texts("[:CWCM:]", "[:CI:]", "[Σa ]")) {
            assertEquals(UCharacter.toLowerCase(Locale.ROOT, text), CaseMapping.toLowerCase(text));
            assertEquals(UCharacter.toUpperCase(Locale.ROOT, text), CaseMapping.toUpperCase(text));
        }
    }

    @Test
    void normalization() {
        for (String text : texts("[:NFKD_QC=No:]", "[:^ccc=0:]", "[:NFC_QC=Maybe:]", "[aeo\u1100-\u1112]")) {
            assertEquals(Normalizer2.getNFCInstance().normalize(text), Normalization.NFC.apply(text));
            assertEquals(Normalizer2.getNFDInstance().normalize(text), Normalization.NFD.apply(text));
            assertEquals(Normalizer2.getNFKCInstance().normalize(text), Normalization.NFKC.apply(text));
            assertEquals(Normalizer2.getNFKDInstance().normalize(text), Normalization.NFKD.apply(text));
        }
    }

    @Test
    void asciiFoldsAsTheTablesSay() {
        CodePointSet beyondAscii = CodePointSet.of(0x80);
        for (CaseFolding folding : List.of(CaseFolding.UNICODE, CaseFolding.LEGACY)) {
            for (int c = 0; c < 0x80; c++) {
                assertEquals(
                        folding.close(CodePointSet.range(c, 0x80)),
                        folding.close(CodePointSet.range(c, 0x7F)).union(beyondAscii));
            }
        }
    }

    @Test
    void setAlgebra() {
        for (int i = 0; i < 500; i++) {
            BitSet a = BitSet.valueOf(new long[] {random.nextLong()});
            BitSet b = BitSet.valueOf(new long[] {random.nextLong()});
            assertEquals(setOf(c -> a.get(c) || b.get(c)), setOf(a::get).union(setOf(b::get)));
            assertEquals(setOf(c -> a.get(c) && b.get(c)), setOf(a::get).intersect(setOf(b::get)));
            assertEquals(setOf(c -> a.get(c) && !b.get(c)), setOf(a::get).subtract(setOf(b::get)));
            assertEquals(setOf(c -> !a.get(c)), setOf(setOf(a::get).complement()::contains));
        }
    }

    private static CodePointSet setOf(IntPredicate member) {
        CodePointSet.Builder set = new CodePointSet.Builder();
        for (int c = Long.SIZE - 1; c >= 0; c--) {
            if (member.test(c)) {
                set.add(c, c);
            }
        }
        return set.build();
    }

    /** Short random texts that draw evenly from the given sets. */
    private List<String> texts(String... patterns) {
        List<int[]> alphabets = Stream.of(patterns)
                .map(pattern -> new UnicodeSet(pattern).codePointStream().toArray())
                .toList();
        return Stream.generate(() -> {
                    StringBuilder text = new StringBuilder();
                    for (int i = random.nextInt(6); i >= 0; i--) {
                        int[] alphabet = alphabets.get(random.nextInt(alphabets.size()));
                        text.appendCodePoint(alphabet[random.nextInt(alphabet.length)]);
                    }
                    return text.toString();
                })
                .limit(30_000)
                .toList();
    }
}
