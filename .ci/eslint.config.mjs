// The rules that check-script holds every module to.
import js from "@eslint/js";
import globals from "globals";

const worker = "web/shared/worker.js";

export default [
  { ignores: ["**/*.min.js"] },
  js.configs.recommended,
  { ignores: [worker], languageOptions: { globals: globals.browser } },
  { files: [worker], languageOptions: { globals: { ...globals.worker, Go: "readonly" } } },
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-use-before-define": ["error", { functions: false, classes: false, variables: false }],
      "no-var": "error",
      "prefer-const": "error",
      // The user's text must stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
];
