// Starts the studio, and goes between its two screens. The address names the open project, so that Back and Reload work.
import { element } from "../shared/dom.js";
import { sharedProgram } from "../shared/program.js";
import { catalogue } from "./catalogue.js";
import { notice, toast } from "./dialogs.js";
import { download, saveProject } from "./downloads.js";
import { Editor, nameBox } from "./editor.js";
import { engines } from "./engine.js";
import { chooseFile, FILE_ENDINGS, listenToDrops, takeFile } from "./files.js";
import { FEW_PROJECTS, showExamples, showProjects, unpackProject } from "./gallery.js";
import { offerMore } from "./more.js";
import { otherTabs, Project } from "./project.js";
import { hasEnding, storedProject } from "./storage.js";
import { listenToText } from "./text.js";

/** @type {Editor | undefined} */
let editor;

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

async function followAddress() {
  const id = location.hash.slice(1);
  await editor?.project.edits;
  await editor?.project.saver.running;
  const held = unsavedProjects.get(id);
  const stored = id && (await storedProject(id).catch(() => undefined));
  if (id !== location.hash.slice(1)) return;
  showScreen(held && held.saving !== "saved" ? held : stored ? new Project(stored) : undefined);
}

/** @param {File[]} files */
async function takeFiles(files) {
  const saved = files.find(({ name }) => hasEnding(name, FILE_ENDINGS.project));
  const lock = saved && files.find(({ name }) => name === saved.name.replace(/\.ya?ml$/i, ".lock") && name !== saved.name);
  await editor?.project.edits;
  await editor?.project.saver.running;
  const project = saved ? await unpackProject(saved, lock) : editor?.project;
  if (saved && project) {
    openProject(project);
    toast(`${saved.name} is open.`);
  }
  if (saved && project && !project.lock && !hasEnding(saved.name, ".zip")) {
    notice("reminder", "This opened without a record of its puzzles. If you have printed it, " +
      "open the zip from “Save project” instead, or drop its .lock file on this page.");
  }
  if (!saved && !project) toast("Choose an example first, and then drop the file on it.");
  if (!project) return;
  for (const file of files.filter((each) => each !== saved && each !== lock)) await takeFile(project, file);
}

function listenToBar() {
  /** @type {Record<string, (project: Project) => unknown>} */
  const actions = {
    home: () => (location.hash = ""), undo: (project) => project.travel("past"), redo: (project) => project.travel("future"),
    more: (project) => offerMore(project, openProject), "save-project": saveProject, download: (project) => download(project),
  };
  for (const [id, act] of Object.entries(actions)) element(id).addEventListener("click", () => editor && act(editor.project));
  for (const part of ["pages", "form"]) {
    element(`fold-${part}`).addEventListener("click", () => {
      const { dataset } = element("editor");
      dataset.folded = dataset.folded === part ? "" : part;
      for (const each of ["pages", "form"]) element(`fold-${each}`).textContent = `${dataset.folded === each ? "Show" : "Hide"} ${each}`;
    });
  }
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
  const [{ name, text }] = catalogue.examples;
  await engines.preview.call("preview", { name, text, seed: name });
  await engines.edit.call("read", { text });
}

engines.preview.start();
showExamples(openProject);
listenToBar();
listenToText(() => editor?.project);
listenToDrops(takeFiles);
element("open-project").addEventListener("click", () => chooseFile(FILE_ENDINGS.project, (file) => takeFiles([file])));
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
