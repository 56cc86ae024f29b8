// Typed arrays meet other types, other views, and buffers that are converted, resized or detached.
const load = (array, index) => array[index];
const store = (array, index, value) => { array[index] = value; return array[index]; };
const TYPES = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];

/** A view in the middle of a buffer that views of several types share. */
function aliased(Type) {
  const buffer = new ArrayBuffer(64);
  new Uint8Array(buffer).fill(1);
  new Float64Array(buffer).fill(0);
  return new Type(buffer, 8, 4);
}

for (const Type of TYPES) {
  for (const make of [() => new Type(4), () => new Type(8).subarray(2, 6), () => aliased(Type)]) {
    for (const usual of [1, 0.5]) {
      const compiled = warmed(store, make(), 1, usual);
      for (const value of [-1, 300, 2 ** 31 - 1, 2.5, 2 ** 32 - 1, NaN, -0, "7"]) {
        assertEquals(compiled(make(), 1, value), Type.of(value).at(0), `${value} in a ${Type.name}`);
      }
    }
    const [compiled, detached] = [warmed(load, make(), 1), make()];
    assertEquals(compiled(make(), 4), undefined);
    detached.buffer.transfer();
    assertEquals(compiled(detached, 1), undefined);
  }
}

const whole = () => warmed(load, Int32Array.of(1, 2, 3), 1);
assertEquals(whole()(Uint32Array.of(0, -1), 1), 2 ** 32 - 1);
assertEquals(whole()(Int32Array.of(1, 2, 3).subarray(1), 1), 3);
assertEquals(whole()(Int32Array.of(1, 2, 3).subarray(0, 1), 1), undefined);
assertEquals(whole()(new Int32Array(new SharedArrayBuffer(8)).fill(5), 1), 5);
assertEquals(whole()([0, "plain"], 1), "plain");
assertEquals(warmed(load, new Int32Array(8).subarray(2, 6), 1)(Int32Array.of(1, 2, 3).subarray(1), -1), undefined);
assertEquals(warmed(load, new Int32Array(1), 3)(new Int32Array(new ArrayBuffer(16, { maxByteLength: 32 })), 3), 0);

// A call may change the buffer under a loop that has loaded it already.
const fill = (array, between) => {
  const seen = [];
  for (let i = 0; i < 4; i++) {
    array[0] = i + 1;
    between(array, i);
    seen.push(array[0], array.length);
  }
  return seen;
};
const filling = () => warmed(fill, new Int32Array(2), () => {});
assertDeepEquals(filling()(new Int32Array(2), (array, i) => i === 2 && array.buffer.transfer()), [1, 2, 2, 2, undefined, 0, undefined, 0]);
assertDeepEquals(filling()(new Int32Array(2), (array, i) => i === 2 && new Uint8Array(array.buffer)[1]++), [1, 2, 2, 2, 259, 2, 4, 2]);

// A store through one view is seen through another.
const through = (a, b) => { a[0] = 1; b[0] = 2; return a[0]; };
const ints = new Int32Array(2);
assertEquals(warmed(through, new Int32Array(2), new Uint32Array(2))(ints, new Uint32Array(ints.buffer)), 2);
const wide = aliased(Int32Array);
assertEquals(warmed(through, aliased(Int32Array), aliased(Int8Array))(wide, new Int8Array(wide.buffer, 9)), 513);

const length = warmed((array) => array.length, ints);
assertEquals(length(Object.defineProperty(new Int32Array(2), "length", { value: "own" })), "own");
assertThrows(TypeError, () => length(Object.create(Int32Array.prototype)));
