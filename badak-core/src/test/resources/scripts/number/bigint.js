assertEquals(BigInt(1e21), 1000000000000000000000n);
assertEquals(BigInt(-(2 ** 63)), -(2n ** 63n));
assertEquals(BigInt(" 0b101 "), 5n);
assertEquals((-255n).toString(16), "-ff");
assertThrows(RangeError, () => BigInt(0.5), "not an integer");
assertThrows(SyntaxError, () => BigInt("1n"));
assertThrows(TypeError, () => new BigInt(1), "not a constructor");

// Widths on both sides of a machine word, against the definition.
for (const bits of [0, 1, 7, 62, 63, 64, 65, 128]) {
  const modulus = 1n << BigInt(bits);
  for (const base of [0n, modulus >> 1n, modulus, 3n ** 90n]) {
    for (const value of [base - 1n, base, base + 1n, -base - 1n, -base, 1n - base]) {
      const unsigned = ((value % modulus) + modulus) % modulus;
      assertEquals(BigInt.asUintN(bits, value), unsigned);
      assertEquals(BigInt.asIntN(bits, value), 2n * unsigned >= modulus ? unsigned - modulus : unsigned);
    }
  }
}
assertEquals(BigInt.asIntN(2 ** 53 - 1, -1n), -1n);
assertThrows(RangeError, () => BigInt.asUintN(2 ** 53 - 1, -1n), "Maximum BigInt size exceeded");
