// Each way of sorting: by keys, by counting, in pieces, and with a comparator.

function same(actual, expected) {
  if (!Object.is(actual, expected)) throw new Error(`${actual} is not ${expected}`);
}

const show = (array) => Array.from(array, (value) => (Object.is(value, -0) ? "-0" : value)).join();
for (const Type of [Float16Array, Float32Array, Float64Array]) {
  const array = Type.of(NaN, 0, Infinity, -0, -1, 2, -Infinity, NaN);
  new Uint8Array(array.buffer)[Type.BYTES_PER_ELEMENT - 1] |= 0x80;
  same(show(array.sort()), "-Infinity,-1,-0,0,2,Infinity,NaN,NaN");
}
same(Uint32Array.of(-1, 1, 2 ** 31).sort().join(), "1,2147483648,4294967295");
same(BigUint64Array.of(-1n, 1n).sort()[0], 1n);

function checkSorted(Type, length) {
  const array = new Type(length + 2).fill(100).subarray(1, -1);
  let total = 0;
  for (let i = 0; i < length; i++) {
    array[i] = Math.imul(i, 0x9e3779b1) >> 16;
    total += array[i];
  }
  array.sort();
  for (let i = 0; i < length; i++) {
    if (i > 0 && array[i - 1] > array[i]) throw new Error(`${Type.name} is out of order at ${i}`);
    total -= array[i];
  }
  same(total, 0);
  const whole = new Type(array.buffer);
  same(whole[0] + whole.at(-1), 200);
}
for (const Type of [Int8Array, Uint8Array]) for (const length of [64, 65]) checkSorted(Type, length);
for (const Type of [Int16Array, Uint16Array, Float16Array]) for (const length of [100, 16385]) checkSorted(Type, length);
checkSorted(Int32Array, 2 ** 19 + 1);

same(Int8Array.of(31, 12, 21, 11).toSorted((a, b) => (a % 10) - (b % 10)).join(), "31,21,11,12");
const detaching = Int8Array.of(2, 1);
same(detaching.sort((a, b) => (detaching.buffer.transfer(), a - b)).length, 0);
