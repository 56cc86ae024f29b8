// A long array that is shifted again and again changes its store. No script can tell.

function same(a, b) {
  if (!Object.is(a, b)) throw new Error(`${a} is not ${b}`);
}

// 1,000 numbers from 100 up.
function queue() {
  const array = Array.from({ length: 1100 }, (_, i) => i);
  for (let i = 0; i < 100; i++) same(array.shift(), i);
  return array;
}

// Each of these would move 10^11 elements if a shift moved them all.
const COUNT = 500000;
const drained = Array.from({ length: COUNT }, (_, i) => i);
for (let i = 0; i < COUNT; i++) {
  same(drained[0], i);
  same(drained.shift(), i);
  drained[drained.length] = -i;
}
for (let i = 0; i < COUNT; i++) same(drained.shift(), -i);
same(drained.length, 0);
for (let i = 0; i < COUNT; i++) drained.unshift(i);
for (let i = 0; i < COUNT; i++) same(drained.pop(), i);

let q = queue();
same(Object.keys(q).length, 1000);
same(JSON.parse(JSON.stringify(queue()))[999], 1099);
same([...queue()][0], 100);
same(Math.max(...queue()), 1099);
same(Math.min.apply(null, queue()), 100);
same([0].concat(queue())[1], 100);
same(new Int32Array(queue())[1], 101);
same(Object.create(queue())[2], 102);
same(Object.getOwnPropertyDescriptor(queue(), 3).value, 103);
same(Object.assign({}, queue())[4], 104);
same(1000 in queue(), false);
same(queue()[2 ** 32 - 2], undefined);

q = queue();
q[1] = "text";
q.push(0.5);
same(q.shift() + q.shift() + q.pop(), "100text0.5");

q = queue();
q.length = 2;
same(q.join(), "100,101");

q = queue();
q[5000] = 1;
same(q.length, 5001);
same(q[999], 1099);

q = queue();
delete q[0];
same(0 in q, false);
same(q.shift(), undefined);

q = Object.freeze(queue());
same(Reflect.set(q, 0, 1), false);
same(q[0], 100);

q = queue();
q.unshift(1, 2);
same(q.slice(0, 3).join(), "1,2,100");

let keys = 0;
for (const key in queue()) same(key, String(keys++));
same(keys, 1000);
