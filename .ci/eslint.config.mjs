// The rules that check-script.mjs holds every script to.
import js from "@eslint/js";
import globals from "globals";

const rulesWith = (known) => [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: known, parserOptions: { ecmaFeatures: { impliedStrict: true } } },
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

export const pageRules = rulesWith(globals.browser);
export const workerRules = rulesWith({ ...globals.worker, Go: "readonly" });
