// A buffer's storage takes the form of its views, and changes as more appear. Seeded operations on buffers in every
// form must agree with a model that holds plain bytes and works one element at a time.

let seed = 1729;
function below(bound) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % bound;
}
const pick = (choices) => choices[below(choices.length)];

const NAMES = "Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64 BigInt64 BigUint64".split(" ");
const TYPES = NAMES.map((name) => globalThis[name + "Array"]).filter(Boolean);
const NUMBERS = [0, -0, 1, -1, 1.5, 2.5, 127, 128, 255, 256, -129, 65535, 2 ** 31, -(2 ** 31), 2 ** 32 + 5, 1e300, -Infinity];
const BIG_INTS = [0n, 1n, -1n, 2n ** 63n, 2n ** 64n + 7n, -(2n ** 63n), 0x0102030405060708n];
const isBig = (Type) => Type.name.startsWith("Big");
const valueFor = (Type) => pick(isBig(Type) ? BIG_INTS : NUMBERS);
const scratch = new DataView(new ArrayBuffer(8));

/** A typed array, and where it lies in the model's bytes. */
class View {
  constructor(array, bytes) {
    this.array = array;
    this.bytes = bytes;
    this.Type = array.constructor;
    this.size = array.BYTES_PER_ELEMENT;
    this.suffix = this.Type.name.replace(/(Clamped)?Array/, "");
  }
  start(index) {
    return this.array.byteOffset + index * this.size;
  }
  rawBytes(from, to) {
    return this.bytes.slice(this.start(from), this.start(to));
  }
  putBytes(index, bytes) {
    this.bytes.splice(this.start(index), bytes.length, ...bytes);
  }
  get(index) {
    this.rawBytes(index, index + 1).forEach((byte, i) => scratch.setUint8(i, byte));
    return scratch["get" + this.suffix](0, true);
  }
  put(index, value) {
    scratch["set" + this.suffix](0, this.Type === Uint8ClampedArray ? this.Type.of(value)[0] : value, true);
    for (let i = 0; i < this.size; i++) this.bytes[this.start(index) + i] = scratch.getUint8(i);
  }
  values() {
    return Array.from({ length: this.array.length }, (_, i) => this.get(i));
  }
  range() {
    const from = below(this.array.length + 1);
    return [from, from + below(this.array.length - from + 1)];
  }
}

function randomView(buffer, bytes) {
  const Type = pick(TYPES);
  const room = Math.floor(bytes.length / Type.BYTES_PER_ELEMENT);
  const skipped = below(Math.min(room, 3) + 1);
  return new View(new Type(buffer, skipped * Type.BYTES_PER_ELEMENT, room - skipped), bytes);
}

const OPERATIONS = {
  create() {
    const length = pick([24, 64, 160, 163]);
    const fixed = () => new ArrayBuffer(length);
    const make = pick([fixed, fixed, fixed, () => new SharedArrayBuffer(length), () => new ArrayBuffer(length, { maxByteLength: 200 })]);
    const view = randomView(make(), Array(length).fill(0));
    for (let i = 0; i < view.array.length; i++) view.put(i, (view.array[i] = valueFor(view.Type)));
    return view;
  },
  alias: (view) => randomView(view.array.buffer, view.bytes),
  subarray: (view) => new View(view.array.subarray(...view.range()), view.bytes),
  slice(view) {
    const range = view.range();
    return new View(view.array.slice(...range), view.rawBytes(...range));
  },
  sliceBuffer(view) {
    const from = below(9);
    const to = from + pick([0, 8, 16, 21]);
    return randomView(view.array.buffer.slice(from, to), view.bytes.slice(from, to));
  },
  sliceIntoView(view) {
    const buffer = view.array.buffer;
    if (!(buffer instanceof ArrayBuffer)) return;
    const target = new View(new (pick(TYPES))(32), []);
    target.bytes = Array(target.array.byteLength).fill(0);
    const from = below(9);
    const copied = view.bytes.slice(from, from + below(30));
    buffer.constructor = { [Symbol.species]: function () { return target.array.buffer; } };
    buffer.slice(from, from + copied.length);
    delete buffer.constructor;
    target.putBytes(0, copied);
    return target;
  },
  fill(view) {
    const [from, to] = view.range();
    const value = valueFor(view.Type);
    view.array.fill(value, from, to);
    for (let i = from; i < to; i++) view.put(i, value);
  },
  copyWithin(view) {
    const [from, to] = view.range();
    const target = below(view.array.length - (to - from) + 1);
    view.array.copyWithin(target, from, to);
    view.putBytes(target, view.rawBytes(from, to));
  },
  set(view, other) {
    const room = view.array.length - other.array.length;
    const values = other.values();
    // The bits of a NaN that is converted are the engine's choice.
    if (room < 0 || isBig(view.Type) !== isBig(other.Type) || values.includes(NaN)) return;
    const at = below(room + 1);
    view.array.set(pick([other.array, values]), at);
    values.forEach((value, i) => view.put(at + i, value));
  },
  sort(view) {
    const values = view.values();
    if (values.includes(NaN)) return;
    view.array.sort();
    values.sort((a, b) => (a < b ? -1 : a > b ? 1 : Object.is(b, -0) - Object.is(a, -0)));
    values.forEach((value, i) => view.put(i, value));
  },
  search(view) {
    const values = view.values();
    const wanted = pick([valueFor(view.Type), values[below(values.length + 1)], NaN, "1"]);
    for (const method of ["indexOf", "lastIndexOf", "includes"]) {
      if (view.array[method](wanted) !== values[method](wanted)) throw new Error(`${method}(${wanted}) in ${values}`);
    }
  },
};

for (let round = 0; round < 150; round++) {
  const views = [OPERATIONS.create()];
  for (let step = 0; step < 12; step++) {
    const name = pick(Object.keys(OPERATIONS));
    const made = OPERATIONS[name](pick(views), pick(views));
    if (made) views.push(made);
    for (const view of views) {
      if (!view.values().every((value, i) => Object.is(value, view.array[i]))) {
        throw new Error(`round ${round}, after ${name}: ${view.Type.name} has ${view.array}, not ${view.values()}`);
      }
    }
  }
}
