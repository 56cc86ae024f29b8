import MarkdownIt from "markdown-it";
import a from "text:terser/README.md";
import b from "text:immutable/README.md";
import { digest } from "../support.js";

const markdown = new MarkdownIt({ html: true, linkify: true, typographer: true });
export const run = () => digest(markdown.render(a) + markdown.render(b));
