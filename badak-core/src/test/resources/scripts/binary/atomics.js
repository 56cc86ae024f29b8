// Atomics within one agent.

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

for (const Buffer of [ArrayBuffer, SharedArrayBuffer]) {
  for (const Type of [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, BigInt64Array, BigUint64Array]) {
    const of = Type.name.startsWith("Big") ? BigInt : Number;
    const array = new Type(new Buffer(3 * Type.BYTES_PER_ELEMENT)).fill(of(-1));
    const allOnes = array[0];
    same(Atomics.add(array, 1, of(7)), allOnes);
    same(Atomics.xor(array, 1, of(3)), of(6));
    same(Atomics.or(array, 1, of(8)), of(5));
    same(Atomics.and(array, 1, of(12)), of(13));
    same(Atomics.sub(array, 1, of(13)), of(12));
    same(Atomics.compareExchange(array, 1, of(0), of(1)), allOnes);
    same(Atomics.compareExchange(array, 1, of(-1), of(2)), allOnes);
    same(Atomics.exchange(array, 1, of(4)), of(2));
    same(array.join(), `${allOnes},4,${allOnes}`);
    same(Atomics.store(array, 2, of(-3)), of(-3));
    same(Atomics.load(array, 2), allOnes - of(2));
    same(failure(() => Atomics.load(array, 3)), "RangeError");
  }
}
same(failure(() => Atomics.load(new Float32Array(1), 0)), "TypeError");
same(failure(() => Atomics.wait(new Int32Array(1), 0, 0, 0)), "TypeError");

const cells = new Int32Array(new SharedArrayBuffer(8));
same(Atomics.wait(cells, 0, 1), "not-equal");
same(Atomics.wait(cells, 0, 0, 1), "timed-out");
same(JSON.stringify(Atomics.waitAsync(cells, 0, 0, 0)), '{"async":false,"value":"timed-out"}');

const waits = [Infinity, Infinity, 1].map((timeout) => Atomics.waitAsync(cells, 0, 0, timeout).value);
same(Atomics.notify(cells, 1), 0);
same(Atomics.notify(cells, 0, 2), 2);
Promise.all(waits).then((outcomes) => {
  same(outcomes.join(), "ok,ok,timed-out");
  same(Atomics.notify(cells, 0), 0);
});
