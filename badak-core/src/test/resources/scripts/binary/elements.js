// How values become elements, and the byte order of a DataView.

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

same(Uint8ClampedArray.of(-1, 0.5, 1.5, 2.5, 254.5, 300, NaN, 1e20).join(), "0,0,2,2,254,255,0,255");
same(Int8Array.of(127, 128, -129, 2 ** 32 + 1, 1e20, -1.9).join(), "127,-128,127,1,0,-1");
same(Uint32Array.of(-1, 2 ** 31, 2 ** 32).join(), "4294967295,2147483648,0");
same(new Uint8ClampedArray(Int8Array.of(-1, 5)).join(), "0,5");
same(BigUint64Array.of(-1n)[0], 2n ** 64n - 1n);
same(BigInt64Array.of(2n ** 63n)[0], -(2n ** 63n));
same(failure(() => BigInt64Array.of(1)), "TypeError");
same(failure(() => new Int8Array(new BigInt64Array(0))), "TypeError");

const half = (value) => Float16Array.of(value)[0];
same(half(65519.99), 65504);
same(half(65520), Infinity);
same(half(2 ** -25), 0);
same(half(-0), -0);
// A stop at float32 would lose the last term, and then round to even.
same(half(1 + 2 ** -11 + 2 ** -40), 1 + 2 ** -10);

// Holes read through the prototype, and an iterable is used up before any value is converted.
Array.prototype[1] = 7;
same(new Int32Array([1, , 3]).join(), "1,7,3");
delete Array.prototype[1];
const source = [1, { valueOf: () => source.pop() }, 3];
same(new Int32Array(source).join(), "1,3,3");

const view = new DataView(Uint8Array.of(0, 0xfe, 0xdc, 0xba, 0x98, 0x76, 0x54, 0x32, 0x10).buffer, 1);
same(view.getUint32(0), 0xfedcba98);
same(view.getInt32(0, true), 0x98badcfe | 0);
same(view.getInt16(1), -0x2346);
same(view.getUint16(1, true), 0xbadc);
same(view.getBigUint64(0), 0xfedcba9876543210n);
view.setFloat32(4, 1);
same(view.getUint32(4), 0x3f800000);
same(failure(() => view.getUint32(5)), "RangeError");
same(failure(() => view.setUint8(-1, 0)), "RangeError");

// Numeric keys never reach the object or its prototype.
const keyed = new Uint8Array(1);
for (const key of ["1", "-0", "1.5", "-1", "NaN", "4294967295"]) {
  keyed[key] = 9;
  same(key in keyed, false);
}
keyed["01"] = 9;
same(Object.keys(keyed).join(), "0,01");

// A search of bytes goes in strips.
const haystack = new Uint8Array(9000).subarray(5);
for (const index of [0, 4094, 4095, 4096, 8994]) {
  same(haystack.fill(0).fill(200, index).indexOf(200), index);
}
same(haystack.subarray(0, -1).indexOf(200), -1);
