import { onSmallAndLarge, repeat, words } from "../operations.js";
import { times } from "../support.js";

const text = (n) => words(n).join(" ");

export const operations = {
  append: (n) => () => {
    let s = "";
    for (let i = 0; i < n; i++) s += "ab";
    return s.charCodeAt(n);
  },
  prepend: (n) => () => {
    let s = "";
    for (let i = 0; i < n; i++) s = "ab" + s;
    return s.charCodeAt(n);
  },
  sliceOfSlice(n) {
    const t = text(n);
    return () => {
      let c = 0;
      for (let s = t; s; s = s.slice(5)) c += s.charCodeAt(0);
      return c;
    };
  },
  template: (n) => repeat(n, (i) => `<${i}:${i & 7}>`.length),
  splitJoin(n) {
    const t = text(n);
    return () => t.split(" ").join("-").length;
  },
  splitCharacters(n) {
    const t = text(n);
    return () => t.split("").length;
  },
  indexOf(n) {
    const t = text(n);
    return () => {
      let c = 0;
      for (let i = 0; (i = t.indexOf(" w", i) + 1);) c++;
      return c;
    };
  },
  replaceAll(n) {
    const t = text(n);
    return () => t.replaceAll(" ", ", ").length;
  },
  changeCase(n) {
    const w = words(n);
    return repeat(n, (i) => w[i].toUpperCase().toLowerCase().length);
  },
  padTrim(n) {
    const w = words(n);
    return repeat(n, (i) => w[i].padStart(12).trim().length);
  },
  compare(n) {
    const w = words(n + 1);
    return repeat(n, (i) => (w[i] < w[i + 1]) + w[i].startsWith("wa") + w[i].includes("z"));
  },
  numberToText: (n) => repeat(n, (i) => String(i / 7).length + (i / 3).toFixed(2).length),
  textToNumber(n) {
    const w = times(n, (i) => `${i}.25`);
    return repeat(n, (i) => Number(w[i]) + parseInt(w[i], 10));
  },
  uri(n) {
    const t = text(n) + "é";
    return () => decodeURIComponent(encodeURIComponent(t)).length;
  },
};
export const run = onSmallAndLarge(operations);
