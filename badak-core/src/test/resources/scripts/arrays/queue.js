// A long array that is shifted again and again changes its store. No script can tell.

// 1,000 numbers from 100 up.
function queue() {
  const array = Array.from({ length: 1100 }, (_, i) => i);
  for (let i = 0; i < 100; i++) assertEquals(array.shift(), i);
  return array;
}

// Each of these would move 10^11 elements if a shift moved them all.
const COUNT = 500000;
const drained = Array.from({ length: COUNT }, (_, i) => i);
for (let i = 0; i < COUNT; i++) {
  assertEquals(drained[0], i);
  assertEquals(drained.shift(), i);
  drained[drained.length] = -i;
}
for (let i = 0; i < COUNT; i++) assertEquals(drained.shift(), -i);
assertEquals(drained.length, 0);
for (let i = 0; i < COUNT; i++) drained.unshift(i);
for (let i = 0; i < COUNT; i++) assertEquals(drained.pop(), i);

let q = queue();
assertEquals(Object.keys(q).length, 1000);
assertEquals(JSON.parse(JSON.stringify(queue()))[999], 1099);
assertEquals([...queue()][0], 100);
assertEquals(Math.max(...queue()), 1099);
assertEquals(Math.min.apply(null, queue()), 100);
assertEquals([0].concat(queue())[1], 100);
assertEquals(new Int32Array(queue())[1], 101);
assertEquals(Object.create(queue())[2], 102);
assertEquals(Object.getOwnPropertyDescriptor(queue(), 3).value, 103);
assertEquals(Object.assign({}, queue())[4], 104);
assertEquals(1000 in queue(), false);
assertEquals(queue()[2 ** 32 - 2], undefined);

q = queue();
q[1] = "text";
q.push(0.5);
assertEquals(q.shift() + q.shift() + q.pop(), "100text0.5");

q = queue();
q.length = 2;
assertEquals(q.join(), "100,101");

q = queue();
q[5000] = 1;
assertEquals(q.length, 5001);
assertEquals(q[999], 1099);

q = queue();
delete q[0];
assertEquals(0 in q, false);
assertEquals(q.shift(), undefined);

q = Object.freeze(queue());
assertEquals(Reflect.set(q, 0, 1), false);
assertEquals(q[0], 100);

q = queue();
q.unshift(1, 2);
assertEquals(q.slice(0, 3).join(), "1,2,100");

let keys = 0;
for (const key in queue()) assertEquals(key, String(keys++));
assertEquals(keys, 1000);
