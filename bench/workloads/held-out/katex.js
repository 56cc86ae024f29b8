import katex from "katex";
import { digest, times } from "../support.js";

const formulas = times(10, (i) => [
  String.raw`x_{${i}} = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}`,
  String.raw`\int_0^\infty e^{-${i}x^2}\,dx = \sum_{k=1}^n \left(\frac{\alpha_k}{k!}\right)^2`,
  String.raw`\begin{pmatrix} a & ${i} \\ \hat c & \mathbf d \end{pmatrix}`,
]).flat();
export const run = () =>
  digest(formulas.map((formula) => katex.renderToString(formula, { displayMode: true })).join(""));
