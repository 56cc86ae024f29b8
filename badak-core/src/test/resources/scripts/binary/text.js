// Uint8Array to and from base64 and hex.

function same(actual, expected) {
  if (!Object.is(actual, expected)) throw new Error(`${actual} is not ${expected}`);
}

function failure(action) {
  try {
    action();
  } catch (error) {
    return error.name;
  }
}

for (let length = 0; length < 8; length++) {
  const bytes = Uint8Array.from({ length: length + 1 }, (_, i) => 255 - i * 37).subarray(1);
  same(Uint8Array.fromHex(bytes.toHex().toUpperCase()).join(), bytes.join());
  same(Uint8Array.fromBase64(bytes.toBase64(), { lastChunkHandling: "strict" }).join(), bytes.join());
  const options = { alphabet: "base64url", omitPadding: true };
  same(Uint8Array.fromBase64(bytes.toBase64(options), options).join(), bytes.join());
}
same(Uint8Array.of(0xfb, 0xff).toBase64(), "+/8=");

function decoded(text, lastChunkHandling) {
  let hex;
  return failure(() => (hex = Uint8Array.fromBase64(text, { lastChunkHandling }).toHex())) ? "fails" : hex;
}
for (const [text, outcomes] of [
  ["QUJD QQ =\n= ", "41424341,41424341,41424341"],
  ["QUJDQQ", "41424341,fails,414243"],
  ["QUJDQR==", "41424341,fails,41424341"],
  ["QUJDQQ=", "fails,fails,414243"],
  ["QUJDQ", "fails,fails,414243"],
  ["QUJD=", "fails,fails,fails"],
  ["QQ===", "fails,fails,fails"],
  ["QQ==QQ==", "fails,fails,fails"],
  ["QU-D", "fails,fails,fails"],
]) {
  same(["loose", "strict", "stop-before-partial"].map((handling) => decoded(text, handling)).join(), outcomes);
}

const target = new Uint8Array(5);
same(JSON.stringify(target.setFromBase64("QUJDREVG")), '{"read":4,"written":3}');
same(JSON.stringify(target.setFromBase64("QUJDREU=")), '{"read":8,"written":5}');
same(failure(() => target.setFromHex("0102zz")), "SyntaxError");
same(target.toHex(), "0102434445");
same(failure(() => Uint8Array.fromBase64("", { alphabet: "base32" })), "TypeError");
