// Says which scripts run together in one scope, and in what order. The lists are read from the Go code that joins them.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const web = "layout/export/web";

/** The files that a list in a Go file names, with or without their ending. */
function listed(goFile, variable, folder) {
  if (!existsSync(goFile)) return []; // its scripts, if there are any, then count as strays
  const list = new RegExp(`^var ${variable} = \\[\\]string\\{([^}]*)\\}`, "m").exec(readFileSync(goFile, "utf8"));
  if (!list) throw new Error(`${goFile} has no "var ${variable} = []string{…}"`);
  return Array.from(list[1].matchAll(/"(.*?)(?:\.js)?"/g), ([, name]) => join(dirname(goFile), folder, `${name}.js`));
}

const all = ["books", "cmd", "engine", "fonts", "layout"]
  .flatMap((floor) => readdirSync(floor, { recursive: true }).map((path) => join(floor, path)))
  .filter((path) => path.endsWith(".js") && !path.includes("/testdata/"));
const player = listed(`${web}/web.go`, "playerScripts", "script");

export const bundles = [
  { name: "the web edition", files: [...player, ...listed(`${web}/web.go`, "editionScripts", "script")] },
  { name: "play.html", files: [...player, ...listed(`${web}/endless.go`, "endlessScripts", "script")] },
  { name: "play.html's choice of language", files: listed(`${web}/endless.go`, "languageScripts", "script") },
  { name: "studio.html", files: listed("cmd/studio/studio.go", "scripts", "page/script") },
  ...all.filter((path) => basename(path) === "worker.js").map((path) => ({ name: "a worker", files: [path], worker: true })),
].filter(({ files }) => files.length > 0);

export const strays = all.filter((path) => !bundles.some(({ files }) => files.includes(path)));
