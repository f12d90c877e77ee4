// Starts the studio, and goes between its two screens. The address names the open project, so that Back and Reload work.
import { element } from "../shared/dom.js";
import { sharedProgram } from "../shared/program.js";
import { catalogue } from "./catalogue.js";
import { notice, toast } from "./dialogs.js";
import { download, saveProject } from "./downloads.js";
import { Editor, nameBox } from "./editor.js";
import { engines } from "./engine.js";
import { chooseFile, chooseFolder, FILE_ENDINGS, listenToDrops, takeFile } from "./files.js";
import { FEW_PROJECTS, showExamples, showProjects, unpackProject } from "./gallery.js";
import { language, languageMenu, t, translatePage } from "./language.js";
import { offerMore } from "./more.js";
import { otherTabs, Project } from "./project.js";
import { hasEnding, storedProject } from "./storage.js";
import { listenToText } from "./text.js";
/** @import { Folder } from "./files.js" */

/** @type {Editor | undefined} */
let editor;

/** @type {HTMLElement | undefined} where F6 leads back to */
let lastInForm;

/** @type {Map<string, Project>} those of this visit that storage does not hold as they are */
const unsavedProjects = new Map();

/** @param {Project} [project] left out, the gallery is shown */
function showScreen(project) {
  if (editor && editor.project.saving !== "saved") unsavedProjects.set(editor.project.id, editor.project);
  editor?.close();
  toast("");
  element("gallery").hidden = Boolean(project);
  element("editor").hidden = !project;
  editor = project && new Editor(project);
  if (project) {
    element("form-tab").focus();
    return;
  }
  document.title = "binarybook studio";
  element("gallery").querySelector("h1")?.focus();
  showProjects();
}

/** @param {Project} project */
function openProject(project) {
  history.pushState(null, "", `#${project.id}`);
  showScreen(project);
}

/** Waits for the open project's changes to reach storage. */
async function stored() {
  await editor?.project.edits;
  await editor?.project.saver.running;
}

async function followAddress() {
  const id = location.hash.slice(1);
  await stored();
  const held = unsavedProjects.get(id);
  const found = id && (await storedProject(id).catch(() => undefined));
  if (id !== location.hash.slice(1)) return;
  showScreen(held && held.saving !== "saved" ? held : found ? new Project(found) : undefined);
}

/**
 * @param {File[]} files
 * @param {boolean} [isProject] whatever the first one is called
 */
async function takeFiles(files, isProject) {
  const saved = files.find(({ name }) => isProject || hasEnding(name, FILE_ENDINGS.project));
  const lock = saved && files.find(({ name }) => name === saved.name.replace(/\.ya?ml$/i, ".lock") && name !== saved.name);
  await stored();
  const project = saved ? await unpackProject(saved, lock) : editor?.project;
  if (saved && project) {
    openProject(project);
    toast(t`${saved.name} is open.`);
  }
  if (saved && project && !project.lock && hasEnding(saved.name, ".yaml,.yml")) {
    notice("reminder", [t`This opened without a record of its puzzles.`,
      t`If you have printed it, open the file from “Save project” instead, or drop its .lock file on this page.`].join(" "));
  }
  if (!saved && !project) toast(t`Choose an example first, and then drop the file on it.`);
  if (!project) return;
  for (const file of files.filter((each) => each !== saved && each !== lock)) await takeFile(project, file);
}

/** @param {Folder} folder */
async function takeFolder(folder) {
  await stored();
  const project = await unpackProject(folder);
  if (!project) return;
  openProject(project);
  toast(t`${folder.name} is open.`);
}

function listenToBar() {
  /** @type {Record<string, (project: Project) => unknown>} */
  const actions = {
    home: () => (location.hash = ""), undo: (project) => project.travel("past"), redo: (project) => project.travel("future"),
    more: (project) => offerMore(project, openProject, languageMenu(stored)),
    "save-project": saveProject, download: (project) => download(project),
  };
  for (const [id, act] of Object.entries(actions)) element(id).addEventListener("click", () => editor && act(editor.project));
  for (const part of ["pages", "form"]) {
    element(`fold-${part}`).addEventListener("click", () => {
      const { dataset } = element("editor");
      dataset.folded = dataset.folded === part ? "" : part;
      element("fold-pages").textContent = dataset.folded === "pages" ? t`Show pages` : t`Hide pages`;
      element("fold-form").textContent = dataset.folded === "form" ? t`Show form` : t`Hide form`;
    });
  }
  element("skip-to-pages").addEventListener("click", () => element("pages").focus());
  element("skip-to-form").addEventListener("click", () => element(`${element("editor").dataset.tab}-tab`).focus());
  addEventListener("keydown", (event) => {
    if (!editor || event.key !== "F6" || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const inPreview = element("preview").contains(document.activeElement);
    const from = document.activeElement;
    const to = inPreview ? (lastInForm?.isConnected && lastInForm) || element("form-tab") : element("pages");
    if (!inPreview && from instanceof HTMLElement) lastInForm = from;
    to.focus();
  });
  nameBox.addEventListener("change", () => editor?.rename());
  addEventListener("keydown", (event) => {
    if (!editor || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const typing = /** @type {Element} */ (event.target).matches("textarea, input:not([type=radio], [type=checkbox])");
    const action = { s: "save-project", z: typing ? "" : event.shiftKey ? "redo" : "undo" }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    actions[action](editor.project);
  });
}

/** A first preview is slow, since the browser compiles as it goes. So one is made and thrown away while the user is still choosing. */
async function warmUp() {
  await sharedProgram;
  if (engines.preview.calls > 0 || location.hash) return;
  const [{ name, texts: { [language]: text } }] = catalogue.examples;
  await engines.preview.call("preview", { name, text, seed: name });
  await engines.edit.call("read", { text });
}

engines.preview.start();
translatePage();
element("brand").append(languageMenu(stored));
showExamples(openProject);
listenToBar();
listenToText(() => editor?.project);
listenToDrops(takeFiles, takeFolder);
// An iPad would offer no file with an ending that it does not know, so any may be chosen.
element("open-project").addEventListener("click", () => chooseFile("", (file) => takeFiles([file], true)));
element("open-folder").addEventListener("click", () => chooseFolder(takeFolder));
element("show-all").addEventListener("click", async () => {
  await showProjects(true);
  element("projects").querySelectorAll("a")[FEW_PROJECTS]?.focus();
});
addEventListener("hashchange", followAddress);
const catchUp = () => (editor ? editor.project.catchUp() : showProjects());
otherTabs.addEventListener("message", catchUp);
// Not every browser passes messages between pages that are opened as files.
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
addEventListener("beforeunload", (event) => {
  const projects = [...unsavedProjects.values(), ...(editor ? [editor.project] : [])];
  if (projects.some(({ saving, editsWaiting }) => editsWaiting > 0 || saving === "saving" || saving === "failed")) event.preventDefault();
});
followAddress();
warmUp();
