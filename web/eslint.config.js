import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Imported names must never be read as markup." },
        { property: "waitForTimeout", message: "Wait for a condition, not for time to pass." },
      ],
    },
  },
  { files: ["*.js", "tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];
