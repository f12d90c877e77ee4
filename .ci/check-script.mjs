// Checks each bundle as its page runs it, joined into one scope. Findings are reported at their place in their own file.
import { readFileSync } from "node:fs";
import { Linter } from "eslint";
import ts from "typescript";
import { bundles, strays } from "./bundles.mjs";
import { pageRules, workerRules } from "./eslint.config.mjs";

const MOST_COLUMNS = 140;
const read = (path) => readFileSync(path, "utf8");

function lint({ files, worker }) {
  const lines = files.flatMap((file) => read(file).trimEnd().split("\n").map((text, index) => ({ file, number: index + 1, text })));
  const long = lines.filter(({ text }) => [...text].length > MOST_COLUMNS)
    .map(({ file, number }) => ({ file, text: `${file}:${number}: The line is longer than ${MOST_COLUMNS} columns.` }));
  const messages = new Linter().verify(lines.map(({ text }) => text).join("\n"), worker ? workerRules : pageRules);
  return [...long, ...messages.map(({ line, column, message, ruleId }) => {
    const { file, number } = lines[line - 1];
    return { file, text: `${file}:${number}:${column}: ${message} (${ruleId ?? "syntax"})`, unused: ruleId === "no-unused-vars" };
  })];
}

function typeFaults({ name, files, worker }) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: ({ messageText }) => { throw new Error(messageText); } };
  const config = ts.getParsedCommandLineOfConfigFile(worker ? ".ci/tsconfig.worker.json" : ".ci/tsconfig.json", {}, host);
  const program = ts.createProgram([...config.fileNames, ...files], config.options);
  const paths = { getCanonicalFileName: (path) => path, getCurrentDirectory: () => process.cwd(), getNewLine: () => "\n" };
  return [...config.errors, ...ts.getPreEmitDiagnostics(program)]
    .map((fault) => `${ts.formatDiagnostic(fault, paths).trim()} (in ${name})`);
}

const linted = bundles.map((bundle) => ({ ...bundle, findings: lint(bundle) }));
// A name in a file that pages share is unused only if none of them uses it.
const inEveryBundle = ({ file, text }) =>
  linted.every(({ files, findings }) => !files.includes(file) || findings.some((other) => other.text === text));
const faults = new Set([
  ...strays.map((file) => `${file}: No page runs this file. Add it to a list that .ci/bundles.mjs reads.`),
  ...linted.flatMap(({ findings }) => findings).filter((finding) => !finding.unused || inEveryBundle(finding)).map(({ text }) => text),
  ...bundles.flatMap(typeFaults),
]);
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
