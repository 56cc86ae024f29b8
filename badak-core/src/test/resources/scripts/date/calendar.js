// The runner's zone is America/New_York.
const date = new Date(2024, 6, 4, 15, 5, 9, 7);
assertEquals(date.toISOString(), "2024-07-04T19:05:09.007Z");
assertEquals(date.toString(), "Thu Jul 04 2024 15:05:09 GMT-0400 (Eastern Daylight Time)");
assertEquals(date.toUTCString(), "Thu, 04 Jul 2024 19:05:09 GMT");
assertEquals(date.toLocaleString(), "7/4/2024, 3:05:09 PM");
assertEquals(Object.prototype.toString.call(date), "[object Date]");
assertEquals(date.getTimezoneOffset(), 240);
date.setMonth(12, 0);
assertEquals(date.toJSON(), "2024-12-31T20:05:09.007Z");
assertEquals(date.getTimezoneOffset(), 300);

// A skipped hour, a repeated one, and the rules of other years.
assertEquals(new Date(2024, 2, 10, 2, 30).toISOString(), "2024-03-10T07:30:00.000Z");
assertEquals(new Date(2024, 10, 3, 1, 30).toISOString(), "2024-11-03T05:30:00.000Z");
assertEquals(new Date(2006, 2, 20).getTimezoneOffset(), 300);
assertEquals(new Date(1974, 1, 1).getTimezoneOffset(), 240);
assertEquals(new Date(1800, 0, 1).toISOString(), "1800-01-01T04:56:02.000Z");

assertEquals(new Date(8.64e15).toISOString(), "+275760-09-13T00:00:00.000Z");
assertEquals(new Date(-8.64e15).toISOString(), "-271821-04-20T00:00:00.000Z");
assertEquals(new Date(8.64e15 + 1).getTime(), NaN);
assertEquals(new Date(-0.5).getTime(), 0);
assertEquals(Date.UTC(99, -1), Date.UTC(1998, 11));
assertEquals(Date.UTC(), NaN);

const invalid = new Date(NaN);
assertEquals(String(invalid), "Invalid Date");
assertEquals(invalid.toJSON(), null);
assertEquals(invalid.setHours(1), NaN);
assertThrows(RangeError, () => invalid.toISOString(), "Invalid time value");
assertEquals(invalid.setUTCFullYear(1970), 0);
assertEquals(invalid.setUTCSeconds(1, undefined), NaN);
assertThrows(TypeError, () => Date.prototype.getDay.call({}), "not a Date");

// Fields and every standard format lead back to the time that they came from.
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
for (let i = 0; i < 500; i++) {
  const time = Math.round((random() - 0.5) * 10 ** (8 + 5 * random())) * 1000;
  const sample = new Date(time);
  const rebuilt = new Date(0);
  rebuilt.setUTCFullYear(sample.getUTCFullYear(), sample.getUTCMonth(), sample.getUTCDate());
  assertEquals(rebuilt.setUTCHours(sample.getUTCHours(), sample.getUTCMinutes(), sample.getUTCSeconds()), time);
  assertEquals(Date.parse(sample.toISOString()), time);
  assertEquals(Date.parse(sample.toUTCString()), time, sample.toUTCString());
  if (Number.isInteger(sample.getTimezoneOffset())) assertEquals(Date.parse(sample.toString()), time, sample.toString());
}
