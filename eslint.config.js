import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "fuzz", "target"] },
  js.configs.recommended,
  // Scripts and tests run in Node, and hand functions to the page.
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
