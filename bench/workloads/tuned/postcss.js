import postcss from "postcss";
import css from "text:katex/dist/katex.css";
import { digest } from "../support.js";

const pixels = {
  postcssPlugin: "pixels",
  Declaration(declaration) {
    declaration.value = declaration.value.replace(/([\d.]+)em\b/g, (_, size) => `${Math.round(size * 16)}px`);
  },
};
const source = css.repeat(4);
export const run = () => digest(postcss([pixels]).process(source, { from: undefined, map: false }).css);
