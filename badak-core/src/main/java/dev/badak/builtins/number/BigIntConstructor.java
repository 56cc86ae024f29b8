package dev.badak.builtins.number;

import dev.badak.runtime.BigInts;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;
import java.math.BigDecimal;
import java.math.BigInteger;

/** <a href="https://tc39.es/ecma262/#sec-bigint-constructor">The BigInt constructor</a>. */
@MembersOf(Intrinsic.BIG_INT)
public final class BigIntConstructor {
    private BigIntConstructor() {}

    @Constructor(length = 1)
    public static BigInteger construct(Realm realm, Object newTarget, Object value) {
        if (newTarget != Undefined.VALUE) {
            throw Messages.NOT_A_CONSTRUCTOR.error("BigInt");
        }
        Object primitive = Convert.toPrimitive(value, Convert.Hint.NUMBER);
        if (!Numbers.isNumber(primitive)) {
            return Convert.toBigInt(primitive);
        }
        if (!NumberConstructor.isInteger(realm, newTarget, primitive)) {
            throw NumberMessages.NOT_AN_INTEGER.error(primitive);
        }
        double number = Numbers.unbox(primitive);
        return Math.abs(number) < 0x1p63 ? BigInteger.valueOf((long) number) : new BigDecimal(number).toBigInteger();
    }

    @Method
    public static BigInteger asIntN(Realm realm, Object self, Object bitCount, Object bigInt) {
        long bits = Convert.toIndex(bitCount, NumberMessages.BIT_COUNT);
        BigInteger value = Convert.toBigInt(bigInt);
        if (value.bitLength() < bits) {
            return value;
        }
        if (bits == 0) {
            return BigInteger.ZERO;
        }
        if (bits <= Long.SIZE) {
            int unused = Long.SIZE - (int) bits;
            return BigInteger.valueOf(value.longValue() << unused >> unused);
        }
        return value.testBit((int) bits - 1) ? lowBits(value.not(), bits).not() : lowBits(value, bits);
    }

    @Method
    public static BigInteger asUintN(Realm realm, Object self, Object bitCount, Object bigInt) {
        long bits = Convert.toIndex(bitCount, NumberMessages.BIT_COUNT);
        BigInteger value = Convert.toBigInt(bigInt);
        return value.signum() >= 0 && value.bitLength() <= bits ? value : lowBits(value, bits);
    }

    private static BigInteger lowBits(BigInteger value, long bits) {
        if (bits < Long.SIZE) {
            return BigInteger.valueOf(value.longValue() & ((1L << bits) - 1));
        }
        if (bits == Long.SIZE) {
            return BigInts.ofUnsigned(value.longValue());
        }
        BigInts.checkBits(bits);
        return value.and(BigInteger.ONE.shiftLeft((int) bits).subtract(BigInteger.ONE));
    }
}
