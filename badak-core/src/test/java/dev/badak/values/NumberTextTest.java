package dev.badak.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberTextTest {
    private final Random random = new Random(262);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0",
                "-1",
                "0.1",
                "-123.456",
                "NaN",
                "-Infinity",
                "5e-324",
                "1e-7",
                "0.000001",
                "1e+21",
                "1e+23",
                "2e+23",
                "100000000000000000000",
                "9007199254740992",
                "9223372036854776000",
                "1.7976931348623157e+308"
            })
    void printsCanonicalTextUnchanged(String text) {
        assertEquals(text, NumberText.toString(NumberText.parse(text)));
    }

    @Test
    void printsTheShortestAndClosestDecimal() {
        DoubleStream powersOfTwo = IntStream.rangeClosed(-1074, 1023)
                .mapToDouble(exponent -> Math.scalb(1.0, exponent))
                .flatMap(power -> DoubleStream.of(Math.nextDown(power), power, Math.nextUp(power)));
        DoubleStream anyBits = random.longs(3000, 1, 0x7FF0_0000_0000_0000L).mapToDouble(Double::longBitsToDouble);
        DoubleStream everyday = random.ints(3000, 1, 1_000_000).mapToDouble(n -> n / 1000.0);
        Stream.of(powersOfTwo, anyBits, everyday)
                .flatMapToDouble(values -> values)
                .filter(value -> value > 0)
                .forEach(NumberTextTest::assertShortest);
    }

    private static void assertShortest(double value) {
        String text = NumberText.toString(value);
        BigDecimal printed = new BigDecimal(text).stripTrailingZeros();
        assertEquals(value, NumberText.parse(text));
        assertEquals(Optional.of(printed), closestThatReadsBack(value, printed.precision()), text);
        if (printed.precision() > 1) {
            assertEquals(Optional.empty(), closestThatReadsBack(value, printed.precision() - 1), text);
        }
    }

    private static Optional<BigDecimal> closestThatReadsBack(double value, int digits) {
        BigDecimal exact = new BigDecimal(value);
        return Stream.of(RoundingMode.HALF_EVEN, RoundingMode.DOWN, RoundingMode.UP)
                .map(mode -> exact.round(new MathContext(digits, mode)).stripTrailingZeros())
                .filter(candidate -> Double.parseDouble(candidate.toString()) == value)
                .min(Comparator.comparing(candidate -> candidate.subtract(exact).abs()));
    }

    @Test
    void toFixedRoundsTheExactValue() {
        for (int i = 0; i < 20_000; i++) {
            double value = Math.scalb((double) (random.nextLong() >>> (11 + random.nextInt(53))), -random.nextInt(140));
            int digits = random.nextInt(24);
            String expected =
                    new BigDecimal(value).setScale(digits, RoundingMode.HALF_UP).toPlainString();
            assertEquals(expected, NumberText.toFixed(value, digits));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, 2, 0.00, 0.00e+0, 0.0",
        "-0.0, 1, 0.0, 0.0e+0, 0",
        "-0.0000001, 2, -0.00, -1.00e-7, -1.0e-7",
        "1.005, 2, 1.00, 1.00e+0, 1.0",
        "2.5, 1, 2.5, 2.5e+0, 3",
        "99.99, 1, 100.0, 1.0e+2, 1e+2",
        "0.000001, 3, 0.000, 1.000e-6, 0.00000100",
        "1e21, 2, 1e+21, 1.00e+21, 1.0e+21"
    })
    void formatsWithADigitCount(double value, int digits, String fixed, String exponential, String precision) {
        assertEquals(fixed, NumberText.toFixed(value, digits));
        assertEquals(exponential, NumberText.toExponential(value, digits));
        assertEquals(precision, NumberText.toPrecision(value, digits));
    }

    @ParameterizedTest
    @CsvSource({
        "-255, 16, -ff",
        "3946368130000000000, 26, 1f957ipfe3efg0",
        "0.5, 2, 0.1",
        "-3.75, 2, -11.11",
        "0.1, 16, 0.1999999999999a",
        "1e21, 16, 3635c9adc5dea00000"
    })
    void printsInOtherRadices(double value, int radix, String text) {
        assertEquals(text, NumberText.toString(value, radix));
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0, NaN, NaN",
        "' 12 ', 12, 12, 12",
        "-0, -0.0, -0.0, -0.0",
        "1.5e3, 1500, 1500, 1",
        "1e, NaN, 1, 1",
        "., NaN, NaN, NaN",
        "+.5, 0.5, 0.5, NaN",
        "5., 5, 5, 5",
        "0x1F, 31, 0, 31",
        "-0x1F, NaN, -0.0, -31",
        "0x, NaN, 0, NaN",
        "0b11, 3, 0, 0",
        "1_0, NaN, 1, 1",
        "1d, NaN, 1, 1",
        "-Infinity!, NaN, -Infinity, NaN",
        "9007199254740993, 9007199254740992, 9007199254740992, 9007199254740992",
        "1e99999999999, Infinity, Infinity, 1"
    })
    void readsByEachGrammar(String text, double number, double parseFloat, double parseInt) {
        assertEquals(number, NumberText.parse(text));
        assertEquals(parseFloat, NumberText.parseFloat(text));
        assertEquals(parseInt, NumberText.parseInt(text, 0));
    }

    @Test
    void readsDecimalsAsTheJdkDoes() {
        for (int i = 0; i < 20_000; i++) {
            String text = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(26))
                    .toPlainString();
            assertEquals(Double.parseDouble(text), NumberText.parse(text), text);
        }
    }

    @Test
    void readsExponentsAndTiesAsTheJdkDoes() {
        for (int i = 0; i < 50_000; i++) {
            long tie = ((1L << 53) + 2L * random.nextInt(1 << 30) + 1) << random.nextInt(6);
            String scaled = (random.nextLong() >> random.nextInt(64)) + "e" + (random.nextInt(700) - 350);
            for (String text : new String[] {scaled, tie + "", tie + ".0", (tie + 1) + "0E-1", "." + tie + "e+17"}) {
                assertEquals(Double.parseDouble(text), NumberText.parse(text), text);
            }
        }
    }

    @Test
    void toPrecisionRoundsTheExactValue() {
        for (int i = 0; i < 20_000; i++) {
            double power = Double.parseDouble("1e" + (random.nextInt(50) - 30));
            double[] values = {power, Math.nextDown(power), power * random.nextDouble(), random.nextInt(9999) / 8.0};
            int precision = 1 + random.nextInt(20);
            for (double value : values) {
                BigDecimal expected = new BigDecimal(value, new MathContext(precision, RoundingMode.HALF_UP));
                assertEquals(
                        0, expected.compareTo(new BigDecimal(NumberText.toPrecision(value, precision))), "" + value);
                assertEquals(
                        precision,
                        NumberText.toExponential(value, precision - 1)
                                .replace(".", "")
                                .indexOf('e'));
            }
        }
    }

    @Test
    void readsIntegersOfEverySize() {
        for (int i = 0; i < 500; i++) {
            BigInteger value = new BigInteger(random.nextInt(1 << random.nextInt(15)), random);
            int radix = 2 + random.nextInt(35);
            assertEquals(value.doubleValue(), NumberText.parseInt(value.toString(radix), radix));
            assertEquals(value.negate(), NumberText.parseBigInt(" -" + value));
            assertEquals(value, NumberText.parseBigInt("0o" + value.toString(8)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-", "0x", "-0x1", "1n", "1.0", "1e3", "1 2", "\u0661"})
    void rejectsWhatIsNoBigInt(String text) {
        assertNull(NumberText.parseBigInt(text));
    }
}
