import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { curly: "error", eqeqeq: "error",  "prefer-const": "error", "max-len": ["error", 120] },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
