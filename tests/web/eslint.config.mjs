/* Run from the top folder. Unknown names are left to the type checker, and in tests to running them. */
import js from "@eslint/js";

export default [
  js.configs.recommended,
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  { files: ["data/web/*.js"], languageOptions: { sourceType: "script" } },
];
