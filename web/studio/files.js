// The user's own files: choosing one, and deciding what a dropped one is for.
import { element } from "../shared/dom.js";
import { ask, notice, showProblems, toast } from "./dialogs.js";
import { t } from "./language.js";
import { addingOwnPage } from "./lists.js";
import { freeName, hasEnding } from "./storage.js";
import { appending, changesTo, namesFile } from "./tree.js";
/** @import { Project } from "./project.js" */
/** @import { Change, Path } from "./tree.js" */

export const MOST_FILE_BYTES = 200e6;

export const FILE_ENDINGS = {
  picture: ".png,.jpg,.jpeg,.webp,.gif,.svg", font: ".ttf,.otf,.ttc", list: ".xlsx,.csv,.tsv,.txt", puzzles: ".txt,.csv,.tsv,.json,.jsonl",
  avoid: ".lock,.txt,.csv,.tsv,.json,.jsonl", project: ".binarybook,.zip,.yaml,.yml",
};

/**
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
export function chooseFile(accept, take) {
  const input = /** @type {HTMLInputElement} */ (element("file-input"));
  [input.accept, input.value, input.webkitdirectory] = [accept, "", false];
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/** @typedef {{name: string, files: Map<string, File>}} Folder its files are by their paths inside it */

/** @param {(folder: Folder) => unknown} take */
export function chooseFolder(take) {
  const input = /** @type {HTMLInputElement} */ (element("file-input"));
  [input.accept, input.value, input.webkitdirectory] = ["", "", true];
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    const [name] = files[0]?.webkitRelativePath.split("/") ?? [];
    if (name) take({ name, files: new Map(files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file])) });
  };
  input.click();
}

/** More files than a project may have, so that a whole disk is not read. */
const MOST_IN_FOLDER = 5000;

/**
 * @param {FileSystemDirectoryEntry} top
 * @returns {Promise<Folder>}
 */
async function droppedFolder(top) {
  const [files, readers] = [new Map(), [top.createReader()]];
  while (readers.length > 0 && files.size < MOST_IN_FOLDER) {
    /** @type {FileSystemEntry[]} a reader gives them a batch at a time */
    const entries = await new Promise((resolve) => readers[0].readEntries(resolve, () => resolve([])));
    if (entries.length === 0) readers.shift();
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) readers.push(/** @type {FileSystemDirectoryEntry} */ (entry).createReader());
      const file = entry.isFile &&
        (await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(null))));
      if (file) files.set(entry.fullPath.slice(top.fullPath.length + 1), file);
    }
  }
  return { name: top.name, files };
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
    ? { message: t`the file has ${Math.round(file.size / 1e6)} MB, and the limit is ${MOST_FILE_BYTES / 1e6} MB`,
      hint: t`use a smaller one` }
    : { message: t`it cannot be read`, hint: t`close any program that has it open` };
  await showProblems(t`The file was not opened`, [{ ...problem, file: file.name }]);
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
  const chosen = same ? { name } : await ask(t`The project has another ${name}`, [], [
    { name, label: t`Replace it`, about: t`Wherever it is used. This cannot be undone.`, grave: true },
    { name: other, label: t`Keep both`, about: t`This one is then called ${other}.` },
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
    { of: "list", kinds: "worksheet", label: t`The class list`, about: t`Each pupil gets a sheet.`, changes: setting(["pupils"]) },
    { of: "picture", label: t`The logo`, about: t`On the title page, a worksheet or a panel.`, changes: setting(["logo"]) },
    { of: "picture", kinds: "book", label: t`The cover’s picture`, about: t`On the front.`, changes: setting(["cover", "picture"]) },
    {
      of: "picture", kinds: "book", label: t`A page of its own`, about: t`Before the puzzles.`,
      changes: (/** @type {string} */ picture) => addingOwnPage(project, ["front"], { picture }),
    },
    { of: "font", label: t`The font of all text`, about: t`In place of the theme’s.`, changes: setting(["style", "font", "regular"]) },
    { of: "font", label: t`The font of headings`, about: t`For titles.`, changes: setting(["style", "font", "headings"]) },
    {
      of: "font", label: t`A font for missing letters`, about: t`Such as Arabic or Chinese names.`,
      first: project.found.problems.some(({ lacksFont }) => lacksFont),
      changes: (/** @type {string} */ font) => [appending(project, ["style", "font", "fallback"], font)],
    },
    {
      of: "puzzles", kinds: "book worksheet", label: t`Puzzles to print`, about: t`As a further section.`,
      changes: (/** @type {string} */ from) => [appending(project, ["sections"], { from })],
    },
    {
      of: "avoid", label: t`Puzzles to avoid`, about: t`None of them will recur here.`,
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
  const instead = project.lock ? ` ${t`It takes the place of the present record.`}` : "";
  const own = { label: t`This project’s own`, about: t`You get the same puzzles as in print.` + instead, grave: true };
  const other = { label: t`Another book’s`, about: t`None of its puzzles will recur here.` };
  const data = await bytesOf(file);
  if (!data) return true;
  const chosen = await ask(t`Whose puzzles does ${file.name} record?`, [], [own, other]);
  if (chosen === own) {
    project.changeLock(data);
    notice("reminder");
    toast(t`The project goes by this record now. Undo takes that back.`);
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
    toast(t`${added} is in the project.`);
    return;
  }
  const uses = usesOf(project, file.name);
  if (uses.length === 0) {
    const hint = t`use a picture (PNG, JPEG, WebP, GIF, SVG), a font (TTF, OTF) or a text file of puzzles`;
    const why = project.kind() === "worksheet" && hasEnding(file.name, ".ods,.xls,.numbers")
      ? { message: t`the studio cannot read this kind of spreadsheet`, hint: t`open it, save it as XLSX, and drop that file here` }
      : { message: t`this project has no use for such a file`, hint };
    await showProblems(t`The file was not added`, [{ file: file.name, ...why }]);
    return;
  }
  if (hasEnding(file.name, ".lock") && !added && (await settlesAsOwnLock(project, file))) return;
  const use = uses.length === 1 ? uses[0] : await ask(t`What is ${added ?? file.name}?`, [], uses);
  const name = use && (added ?? (await addFile(project, file)));
  if (!use || !name) return;
  await project.edit(use.changes(name));
  toast(t`${name} is added. ${use.label}.`);
}

/**
 * @param {(files: File[]) => unknown} take
 * @param {(folder: Folder) => unknown} takeFolder
 */
export function listenToDrops(take, takeFolder) {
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
    if (document.querySelector("dialog[open]")) return;
    const folder = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).find((entry) => entry?.isDirectory);
    if (folder) droppedFolder(/** @type {FileSystemDirectoryEntry} */ (folder)).then(takeFolder);
    else take([...event.dataTransfer.files]);
  });
}
