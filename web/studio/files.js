// The user's own files: choosing one, and deciding what a dropped one is for.
import { element } from "../shared/dom.js";
import { ask, notice, sentenceOf, showProblems, toast } from "./dialogs.js";
import { addingOwnPage } from "./lists.js";
import { freeName, hasEnding } from "./storage.js";
import { appending, changesTo, namesFile } from "./tree.js";
/** @import { Project } from "./project.js" */
/** @import { Change, Path } from "./tree.js" */

const MOST_FILE_BYTES = 200e6;

export const FILE_ENDINGS = {
  picture: ".png,.jpg,.jpeg,.webp,.gif,.svg", font: ".ttf,.otf,.ttc", list: ".xlsx,.csv,.tsv,.txt", puzzles: ".txt,.csv,.tsv,.json,.jsonl",
  avoid: ".lock,.txt,.csv,.tsv,.json,.jsonl", project: ".zip,.yaml,.yml",
};

/**
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
export function chooseFile(accept, take) {
  const input = /** @type {HTMLInputElement} */ (element("file-input"));
  [input.accept, input.value] = [accept, ""];
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} nothing if it cannot be read, which the user is told
 */
export async function bytesOf(file) {
  const tooLarge = file.size > MOST_FILE_BYTES;
  const data = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
  if (data) return new Uint8Array(data);
  const problem = tooLarge
    ? { message: `the file has ${Math.round(file.size / 1e6)} MB, and the limit is ${MOST_FILE_BYTES / 1e6} MB`, hint: "use a smaller one" }
    : { message: "it cannot be read", hint: "choose a file, not a folder, and close any program that has it open" };
  await showProblems("The file was not opened", [{ ...problem, file: file.name }]);
  return undefined;
}

/**
 * @param {Project} project
 * @param {File} file
 * @returns {string} its name in the project, which any system takes, if no other file has that
 */
function nameFor(project, file) {
  const taken = [`${project.name}.lock`, `${project.name}.yaml`].some((own) => own.toLowerCase() === file.name.toLowerCase());
  const safeName = file.name.normalize().replace(/[\\/:*?"<>|\p{Cc}]/gu, "-").replace(/^[. ]+|[. ]+$/g, "");
  return (taken ? "earlier-" : "") + safeName;
}

/**
 * Puts a file into the project, and asks before it takes another one's place.
 * @param {Project} project
 * @param {File} file
 * @returns {Promise<string | undefined>} its name there
 */
export async function addFile(project, file) {
  const [data, name] = [await bytesOf(file), nameFor(project, file)];
  if (!data) return undefined;
  const old = project.files.get(name) ?? data;
  const [ending] = name.match(/\.[^.]*$/) ?? [""];
  const other = freeName(name.slice(0, name.length - ending.length), [...project.files.keys()], ending);
  const same = old.length === data.length && old.every((byte, i) => byte === data[i]);
  const chosen = same ? { name } : await ask(`The project has another ${name}`, [], [
    { name, label: "Replace it", about: "Wherever it is used. This cannot be undone.", grave: true },
    { name: other, label: "Keep both", about: `This one is then called ${other}.` },
  ]);
  if (chosen) project.setFile(chosen.name, data);
  return chosen?.name;
}

/**
 * @param {Project} project
 * @param {string} name
 * @returns {{label: string, about: string, changes: (name: string) => Change[]}[]} what a file of this name could be for
 */
function usesOf(project, name) {
  const kind = project.kind();
  /** @type {(path: Path) => (value: string) => Change[]} */
  const setting = (path) => (value) => changesTo(path, value);
  const uses = [
    { of: "list", kinds: "worksheet", label: "The class list", about: "Each pupil gets a sheet.", changes: setting(["pupils"]) },
    { of: "picture", label: "The logo", about: "On the title page, a worksheet or a panel.", changes: setting(["logo"]) },
    { of: "picture", kinds: "book", label: "The cover’s picture", about: "On the front.", changes: setting(["cover", "picture"]) },
    {
      of: "picture", kinds: "book", label: "A page of its own", about: "Before the puzzles.",
      changes: (/** @type {string} */ picture) => addingOwnPage(project, ["front"], { picture }),
    },
    { of: "font", label: "The font of all text", about: "In place of the theme’s.", changes: setting(["style", "font", "regular"]) },
    { of: "font", label: "The font of headings", about: "For titles.", changes: setting(["style", "font", "headings"]) },
    {
      of: "font", label: "A font for missing letters", about: "Such as Arabic or Chinese names.",
      first: project.found.problems.map(sentenceOf).some((text) => /\bfont/i.test(text) && /character|letter|fallback/i.test(text)),
      changes: (/** @type {string} */ font) => [appending(project, ["style", "font", "fallback"], font)],
    },
    {
      of: "puzzles", kinds: "book worksheet", label: "Puzzles to print", about: "As a further section.",
      changes: (/** @type {string} */ from) => [appending(project, ["sections"], { from })],
    },
    {
      of: "avoid", label: "Puzzles to avoid", about: "None of them will recur here.",
      changes: (/** @type {string} */ file) => [appending(project, ["avoid"], file)],
    },
  ];
  return uses.filter(({ of, kinds = kind }) => kinds.includes(kind) && hasEnding(name, Reflect.get(FILE_ENDINGS, of)))
    .sort((a, b) => Number(b.first ?? false) - Number(a.first ?? false));
}

/**
 * @param {Project} project
 * @param {File} file a lock
 * @returns {Promise<boolean>} false if its puzzles are to be avoided
 */
async function settlesAsOwnLock(project, file) {
  const instead = project.lock ? " It takes the place of the present record." : "";
  const own = { label: "This project’s own", about: `You get the same puzzles as in print.${instead}`, grave: true };
  const other = { label: "Another book’s", about: "None of its puzzles will recur here." };
  const data = await bytesOf(file);
  if (!data) return true;
  const chosen = await ask(`Whose puzzles does ${file.name} record?`, [], [own, other]);
  if (chosen === own) {
    project.changeLock(data);
    notice("reminder");
    toast("The project goes by this record now. Undo takes that back.");
  }
  return chosen !== other;
}

/**
 * @param {Project} project
 * @param {File} file
 */
export async function takeFile(project, file) {
  const isAwaited = namesFile(project.tree, nameFor(project, file));
  const added = isAwaited ? await addFile(project, file) : undefined;
  if (isAwaited && !added) return;
  if (added === nameFor(project, file)) {
    toast(`${added} is in the project.`);
    return;
  }
  const uses = usesOf(project, file.name);
  if (uses.length === 0) {
    const hint = "use a picture (PNG, JPEG, WebP, GIF, SVG), a font (TTF, OTF), a text file of puzzles, " +
      "or in a worksheet a class list (XLSX, CSV)";
    const why = project.kind() === "worksheet" && hasEnding(file.name, ".ods,.xls,.numbers")
      ? { message: "the studio cannot read this kind of spreadsheet", hint: "open it, save it as XLSX, and drop that file here" }
      : { message: `a ${project.kind()} has no use for such a file`, hint };
    await showProblems("The file was not added", [{ file: file.name, ...why }]);
    return;
  }
  if (hasEnding(file.name, ".lock") && !added && (await settlesAsOwnLock(project, file))) return;
  const use = uses.length === 1 ? uses[0] : await ask(`What is ${added ?? file.name}?`, [], uses);
  const name = use && (added ?? (await addFile(project, file)));
  if (!use || !name) return;
  await project.edit(use.changes(name));
  toast(`${name} is added: ${use.label.toLowerCase()}.`);
}

/** @param {(files: File[]) => unknown} take */
export function listenToDrops(take) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element("drop").hidden = false;
  });
  element("drop").addEventListener("dragleave", () => (element("drop").hidden = true));
  addEventListener("drop", (event) => {
    element("drop").hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!document.querySelector("dialog[open]")) take([...event.dataTransfer.files]);
  });
}
