package dev.badak.build.unicode;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Generates every Unicode table of the engine below the resource root given as the only argument. */
public final class UnicodeTables {
    private static final int[] NONE = {};

    /** The binary properties that ECMAScript allows in {@code \p}, by their short names. */
    private static final String BINARY_PROPERTIES = """
            AHex Alpha Bidi_C Bidi_M CI Cased CWCF CWCM CWL CWKCF CWT CWU Dash DI Dep Dia Emoji EComp EMod EBase EPres
            ExtPict Ext Gr_Base Gr_Ext Hex IDSB IDST IDC IDS Ideo Join_C LOE Lower Math NChar Pat_Syn Pat_WS QMark
            Radical RI STerm SD Term UIdeo Upper VS WSpace XIDC XIDS""";

    private static final String GENERAL_CATEGORIES = """
            C Cc Cf Cn Co Cs L LC Ll Lm Lo Lt Lu M Mc Me Mn N Nd Nl No P Pc Pd Pe Pf Pi Po Ps S Sc Sk Sm So Z Zl Zp Zs""";

    private static final String STRING_PROPERTIES = """
            Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji_Modifier_Sequence RGI_Emoji_Flag_Sequence
            RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence RGI_Emoji""";

    private UnicodeTables() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 1) {
            throw new IllegalArgumentException("Usage: UnicodeTables RESOURCE_ROOT");
        }
        Path directory = Files.createDirectories(Path.of(args[0], "dev", "badak", "unicode"));
        namedSets("ID_Start", "ID_Continue").writeTo(directory, "identifiers");
        scripts(UProperty.SCRIPT).writeTo(directory, "scripts");
        scripts(UProperty.SCRIPT_EXTENSIONS).writeTo(directory, "script-extensions");
        categories().writeTo(directory, "categories");
        stringProperties().writeTo(directory, "emoji");
        caseFolding().writeTo(directory, "case-folding");
        caseMapping().writeTo(directory, "case-mapping");
        normalization().writeTo(directory, "normalization");
        binaryProperties().writeTo(directory, "properties");
    }

    private static TableWriter namedSets(String... names) {
        TableWriter table = new TableWriter();
        for (String name : names) {
            table.set(List.of(name), property(name));
        }
        return table;
    }

    private static TableWriter binaryProperties() {
        TableWriter table = namedSets("ASCII", "Any", "Assigned");
        for (String name : words(BINARY_PROPERTIES)) {
            int property = UCharacter.getPropertyEnum(name);
            table.set(aliases(choice -> UCharacter.getPropertyName(property, choice)), property(name));
        }
        return table;
    }

    private static TableWriter categories() {
        TableWriter table = new TableWriter();
        int property = UProperty.GENERAL_CATEGORY_MASK;
        for (String name : words(GENERAL_CATEGORIES)) {
            int mask = UCharacter.getPropertyValueEnum(property, name);
            table.set(valueAliases(property, mask), new UnicodeSet().applyIntPropertyValue(property, mask));
        }
        return table;
    }

    private static TableWriter scripts(int property) {
        TableWriter table = new TableWriter();
        for (int script = 0; script <= UCharacter.getIntPropertyMaxValue(UProperty.SCRIPT); script++) {
            UnicodeSet set = new UnicodeSet().applyIntPropertyValue(property, script);
            // ICU also numbers scripts that Unicode does not encode.
            if (!set.isEmpty()) {
                table.set(valueAliases(UProperty.SCRIPT, script), set);
            }
        }
        return table;
    }

    private static TableWriter stringProperties() {
        TableWriter table = new TableWriter();
        for (String name : words(STRING_PROPERTIES)) {
            UnicodeSet set = property(name);
            table.set(List.of(name), set).strings(name + ".strings", set);
        }
        return table;
    }

    private static TableWriter caseFolding() {
        return new TableWriter()
                .map("unicode", equivalents(Character.MAX_CODE_POINT, c -> UCharacter.foldCase(c, true)))
                .map("legacy", equivalents(Character.MAX_VALUE, UnicodeTables::legacyCanonical));
    }

    /** What a regular expression without the u or v flag compares when it ignores case. */
    private static int legacyCanonical(int unit) {
        String upper = UCharacter.toUpperCase(Locale.ROOT, Character.toString(unit));
        return upper.length() != 1 || (unit >= 0x80 && upper.charAt(0) < 0x80) ? unit : upper.charAt(0);
    }

    /** Maps each code point that shares its canonical form with another to all that have this form. */
    private static IntFunction<int[]> equivalents(int last, IntUnaryOperator canonical) {
        Map<Integer, List<Integer>> byForm = new HashMap<>();
        for (int c = 0; c <= last; c++) {
            int form = canonical.applyAsInt(c);
            if (form != c) {
                byForm.computeIfAbsent(form, key -> new ArrayList<>()).add(c);
            }
        }
        Map<Integer, int[]> classes = new HashMap<>();
        byForm.forEach((form, members) -> {
            if (canonical.applyAsInt(form) == form) {
                members.add(form);
            }
            int[] sorted = members.stream().mapToInt(Integer::intValue).sorted().toArray();
            members.forEach(member -> classes.put(member, sorted));
        });
        return c -> classes.getOrDefault(c, NONE);
    }

    private static TableWriter caseMapping() {
        return namedSets("Cased", "Case_Ignorable")
                .map("lower", changes("Changes_When_Casemapped", text -> UCharacter.toLowerCase(Locale.ROOT, text)))
                .map("upper", changes("Changes_When_Casemapped", text -> UCharacter.toUpperCase(Locale.ROOT, text)));
    }

    private static TableWriter normalization() {
        Normalizer2 composer = Normalizer2.getNFCInstance();
        Map<Integer, int[]> pairs = new HashMap<>();
        for (String composite : new UnicodeSet("[[:NFD_QC=No:]-[:Full_Composition_Exclusion:]]")) {
            int[] parts = composer.getRawDecomposition(composite.codePointAt(0))
                    .codePoints()
                    .toArray();
            if (!isHangulSyllable(composite.codePointAt(0))) {
                pairs.merge(parts[0], new int[] {parts[1], composite.codePointAt(0)}, UnicodeTables::concat);
            }
        }
        return new TableWriter()
                .map("canonical", changes("NFD_QC=No", Normalizer2.getNFDInstance()::normalize))
                .map("compatible", changes("NFKD_QC=No", Normalizer2.getNFKDInstance()::normalize))
                .map(
                        "class",
                        c -> composer.getCombiningClass(c) == 0 ? NONE : new int[] {composer.getCombiningClass(c)})
                .map("pairs", c -> pairs.getOrDefault(c, NONE));
    }

    /** Maps the code points with a property to what the conversion makes of them, where that differs. */
    private static IntFunction<int[]> changes(String property, UnaryOperator<String> conversion) {
        UnicodeSet candidates = property(property).freeze();
        return c -> {
            if (!candidates.contains(c) || isHangulSyllable(c)) {
                return NONE;
            }
            String text = Character.toString(c);
            String converted = conversion.apply(text);
            return converted.equals(text) ? NONE : converted.codePoints().toArray();
        };
    }

    /** The engine composes and decomposes these by arithmetic. */
    private static boolean isHangulSyllable(int c) {
        return c >= 0xAC00 && c <= 0xD7A3;
    }

    private static int[] concat(int[] first, int[] second) {
        return IntStream.concat(IntStream.of(first), IntStream.of(second)).toArray();
    }

    private static UnicodeSet property(String name) {
        return new UnicodeSet("[:" + name + ":]");
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+", -1));
    }

    private static Set<String> valueAliases(int property, int value) {
        return aliases(choice -> UCharacter.getPropertyValueName(property, value, choice));
    }

    private static Set<String> aliases(IntFunction<String> nameByChoice) {
        Set<String> names = new LinkedHashSet<>();
        try {
            for (int choice = 0; ; choice++) {
                String name = nameByChoice.apply(choice);
                if (name != null) {
                    names.add(name);
                }
            }
        } catch (IllegalArgumentException pastTheLastAlias) {
            return names;
        }
    }
}
