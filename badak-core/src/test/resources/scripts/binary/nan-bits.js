// The bits of a computed NaN depend on the order of its operands, which differs between tiers. A store hides them.
const words = new Uint32Array(4);
const floats = new Float32Array(words.buffer);
const doubles = new Float64Array(words.buffer);
const view = new DataView(words.buffer);

function storedBits() {
  words.fill(0xffc01234);
  floats[0] += 1;
  words[3] = 0xfff81234;
  doubles[1] += 1;
  view.setFloat32(4, floats[1], true);
  return Array.from(words);
}
warm(() => assertDeepEquals(storedBits(), [0x7fc00000, 0x7fc00000, 0, 0x7ff80000]));
