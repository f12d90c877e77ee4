// Lints the script as the page runs it, joined into one scope, so that a name is undefined or unused
// only if it is so across all the files. Findings are reported at their place in their own file.
import { readFileSync, readdirSync } from "node:fs";
import { basename } from "node:path";
import js from "@eslint/js";
import globals from "globals";

const web = new URL("../layout/internal/export/web/", import.meta.url);
const read = (path) => readFileSync(new URL(path, web), "utf8");
const names = Array.from(/^var scripts = \[\]string\{([^}]*)\}/m.exec(read("web.go"))[1].matchAll(/"(.*?)"/g), ([, name]) => `${name}.js`);
const strays = readdirSync(new URL("script/", web)).filter((name) => !names.includes(name));
if (strays.length > 0) throw new Error(`web.go leaves out ${strays.join(", ")}`);

const texts = names.map((name) => read(`script/${name}`));
const linesBefore = (count) => texts.slice(0, count).join("").split("\n").length - 1;

const joined = {
  preprocess: () => [texts.join("")],
  postprocess([messages], path) {
    const index = names.indexOf(basename(path));
    const [from, to] = [linesBefore(index), index === names.length - 1 ? Infinity : linesBefore(index + 1)];
    return messages.filter(({ line }) => line > from && line <= to).map((message) => ({ ...message, line: message.line - from }));
  },
};

export default [
  js.configs.recommended,
  {
    processor: joined,
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser, parserOptions: { ecmaFeatures: { impliedStrict: true } } },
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
