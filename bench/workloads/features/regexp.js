import { onSmallAndLarge, repeat, words } from "../operations.js";
import { times } from "../support.js";

const text = (n) => words(n).join(" ");

export const operations = {
  test(n) {
    const w = words(n);
    return repeat(n, (i) => /^w[a-f]\w+$/.test(w[i]));
  },
  groups(n) {
    const w = times(n, (i) => `${i}-07`);
    return repeat(n, (i) => /(?<year>\d+)-(?<month>\d+)/.exec(w[i]).groups.year.length);
  },
  sticky(n) {
    const t = text(n),
      token = /\w+|\s+/y;
    return () => {
      let c = 0;
      while (token.exec(t)) c++;
      return c;
    };
  },
  replace(n) {
    const t = text(n);
    return () => t.replace(/(\d)(\w)/g, "$2$1").length;
  },
  replaceWithFunction(n) {
    const t = text(n);
    return () => t.replace(/\d+/g, (digits) => digits.length).length;
  },
  split(n) {
    const t = text(n);
    return () => t.split(/\s+/).length;
  },
  matchAll(n) {
    const t = text(n);
    return () => [...t.matchAll(/w(\w)/g)].length;
  },
  ignoreCase(n) {
    const t = text(n);
    return () => t.search(/needle|haystack/i);
  },
  unicode(n) {
    const t = text(n);
    return () => t.match(/\p{L}+/gu).length;
  },
  construct: (n) => repeat(n, (i) => new RegExp(`a${i & 15}`, "g").test("a1")),
};
export const run = onSmallAndLarge(operations);
