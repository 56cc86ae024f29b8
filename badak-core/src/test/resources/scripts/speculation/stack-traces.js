// A stack trace names the same frames and positions whether they are interpreted, compiled, inlined or rebuilt.
const frames = (error) => error.stack.split("\n").slice(1, 6).map((line) => line.trim().replace(/\(.*\.js:/, "(")).join(", ");

function make(value) { return value * 2 >= 0 ? new Error() : value.absent.field; }
class Holder {
  constructor(value) { this.error = make(value); }
  get viaGetter() { const { error } = new Holder(this.value); return error; }
  set viaSetter(value) { this.value = value; this.result = this.viaGetter; }
}
function outer(holder, value) {
  try { holder.viaSetter = value; } catch (error) { return error; }
  return holder.result;
}

const callers = "at new Holder (6:37), at get viaGetter (7:39), at set viaSetter (8:65), at outer (11:16)";
const holder = new Holder(1);
for (const value of [1, 0.5, -1]) {
  warm(() => assertEquals(frames(outer(holder, value)), `at make (4:${value < 0 ? 75 : 48}), ${callers}`));
}

// Through a built-in, in a loop that is entered while it runs, and in a generator.
function* errors() { for (;;) yield [1].map(function callback(value) { const error = make(value); return error; })[0]; }
const source = errors();
const expected = frames(source.next().value).split(", ").slice(0, 3).join();
assertTrue(/^at make \(4:48\),at callback \(22:\d+\),at errors \(22:\d+\)$/.test(expected), expected);
for (let i = 0; i < 12; i++) assertEquals(frames(source.next().value).split(", ").slice(0, 3).join(), expected);

// Recursion is inlined into itself.
function descend(depth) { const error = depth ? descend(depth - 1) : new Error(); return error; }
warm(() => assertEquals(descend(6).stack.split("at descend").length - 1, 7));
