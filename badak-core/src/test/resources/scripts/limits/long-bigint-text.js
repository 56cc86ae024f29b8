// Long numbers are printed in halves, and each half may start with zeros.
for (const radix of [2, 10, 16, 36]) {
    const digits = Math.ceil(200000 / Math.log2(radix));
    const power = BigInt(radix) ** BigInt(digits);
    assertTrue((power + 1n).toString(radix) === "1" + "0".repeat(digits - 1) + "1");
    assertTrue((1n - power).toString(radix) === "-" + (radix - 1).toString(radix).repeat(digits));
}
const long = -(7n ** 50000n);
assertTrue(BigInt(`${long}`) === long);
