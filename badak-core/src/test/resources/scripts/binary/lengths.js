// Buffers that are resized, transferred or too large.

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

const buffer = new ArrayBuffer(8, { maxByteLength: 1000 });
const tracking = new Uint16Array(buffer, 2).fill(0xffff);
const fixed = new Uint8Array(buffer, 0, 8);
const view = new DataView(buffer, 4);
buffer.resize(5);
same(`${tracking.length} ${fixed.length} ${view.byteLength}`, "1 0 1");
same(failure(() => fixed.fill(0)), "TypeError");
buffer.resize(8);
same(fixed.join(), "0,0,255,255,255,0,0,0");
buffer.resize(1000);
same(tracking.subarray(1).length, 498);
buffer.resize(0);
same(failure(() => view.getInt8(0)), "TypeError");
same(failure(() => buffer.resize(1001)), "RangeError");
same(Reflect.preventExtensions(tracking), false);

// An argument's conversion may shrink the buffer.
const shrinking = (value) => ({ valueOf: () => (buffer.resize(4), value) });
buffer.resize(8);
same(tracking.fill(shrinking(3)).join(), "3");
buffer.resize(8);
same(tracking.includes(undefined, shrinking(0)), true);

const floats = Float32Array.of(1, 2, 3);
const moved = floats.buffer.transfer();
same(`${floats.buffer.detached} ${floats.length} ${floats[0]}`, "true 0 undefined");
same(new Uint32Array(moved)[0], 0x3f800000);
same(new Uint8Array(moved.transfer(7)).join(), "0,0,128,63,0,0,0");
same(failure(() => moved.slice()), "TypeError");
same(new Float64Array(Float64Array.of(5).buffer.transfer(16)).join(), "5,0");

const shared = new SharedArrayBuffer(4, { maxByteLength: 12 });
const growing = new Int32Array(shared);
shared.grow(11);
same(growing.length, 2);
same(failure(() => shared.grow(8)), "RangeError");

// A buffer takes no memory until it has a view.
const MAX = 2 ** 31 - 16;
same(new ArrayBuffer(MAX).byteLength, MAX);
same(failure(() => new ArrayBuffer(MAX + 1)), "RangeError");
same(failure(() => new ArrayBuffer(0, { maxByteLength: MAX + 1 })), "RangeError");
same(failure(() => new SharedArrayBuffer(MAX + 1)), "RangeError");
same(failure(() => new Float64Array(2 ** 28)), "RangeError");
same(failure(() => new Float64Array(2 ** 53 - 1)), "RangeError");
same(failure(() => new Int8Array({ length: 2 ** 40 })), "RangeError");
