package dev.badak.values;

/** Writes a finite number in a radix other than ten, where the specification leaves the last digits open. */
final class RadixDigits {
    private RadixDigits() {}

    static String format(double value, int radix) {
        double magnitude = Math.abs(value);
        double whole = Math.floor(magnitude);
        if (whole == magnitude && magnitude < 0x1p53) {
            return Long.toString((long) value, radix);
        }
        StringBuilder text = new StringBuilder();
        if (appendFraction(text, magnitude - whole, Math.ulp(magnitude) / 2, radix)) {
            whole++;
        }
        if (!text.isEmpty()) {
            text.insert(0, '.');
        }
        return wholeDigits(whole, radix)
                .append(value < 0 ? "-" : "")
                .reverse()
                .append(text)
                .toString();
    }

    /** Last digit first. The arithmetic is in doubles, as V8's is, so that numbers above 2^53 print alike. */
    private static StringBuilder wholeDigits(double whole, int radix) {
        StringBuilder digits = new StringBuilder();
        for (; whole / radix >= 0x1p53; whole /= radix) {
            digits.append('0');
        }
        do {
            double digit = Numbers.remainder(whole, radix);
            digits.append(Character.forDigit((int) digit, radix));
            whole = (whole - digit) / radix;
        } while (whole > 0);
        return digits;
    }

    /** Appends digits until what is left is within the tolerance. Returns whether rounding carried out of them. */
    private static boolean appendFraction(StringBuilder digits, double fraction, double tolerance, int radix) {
        tolerance = Math.max(tolerance, Double.MIN_VALUE);
        while (fraction >= tolerance) {
            fraction *= radix;
            tolerance *= radix;
            int digit = (int) fraction;
            fraction -= digit;
            digits.append(Character.forDigit(digit, radix));
            boolean upIsNearer = fraction > 0.5 || (fraction == 0.5 && (digit & 1) == 1);
            if (upIsNearer && fraction + tolerance > 1) {
                return increment(digits, radix);
            }
        }
        return false;
    }

    private static boolean increment(StringBuilder digits, int radix) {
        for (int last = digits.length() - 1; last >= 0; last--) {
            int digit = NumberParser.digitValue(digits.charAt(last)) + 1;
            digits.setLength(last);
            if (digit < radix) {
                digits.append(Character.forDigit(digit, radix));
                return false;
            }
        }
        return true;
    }
}
