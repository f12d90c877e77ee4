// The first screen: the examples, and the projects that this browser keeps.
import { button, element, iconButton, make } from "../shared/dom.js";
import { catalogue } from "./catalogue.js";
import { ask, notice, OVERTAKEN, showProblems, toast } from "./dialogs.js";
import { engines } from "./engine.js";
import { bytesOf } from "./files.js";
import { Project } from "./project.js";
import { forgetProject, freeProjectName, hasEnding, randomName, storedProject, storedProjectNamed, storedProjects } from "./storage.js";
/** @import { Stored } from "./storage.js" */

/** So many projects are listed at first, so that the examples stay in view. */
export const FEW_PROJECTS = 3;

const { format: timeOf } = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {(project: Project) => unknown} open */
export function showExamples(open) {
  element("examples").replaceChildren(...catalogue.examples.map(({ name, title, about, text, picture }) => {
    const start = async () =>
      open(new Project({ name: await freeProjectName(name), example: name, text: text.replace("seed: SEED", `seed: ${randomName()}`) }));
    const image = make("img", { src: picture, alt: "", width: "480", height: "360" });
    return make("li", {}, button([image, make("strong", {}, title), make("span", {}, about)], start, { "data-example": name }));
  }));
}

/** @param {boolean} [all] */
export async function showProjects(all = false) {
  const projects = await storedProjects().catch(() => {
    notice("no-storage", "This browser does not let the studio keep your work. Use “Save project” to keep it in a file.");
    return [];
  });
  element("mine").hidden = projects.length === 0;
  const shown = all ? projects : projects.slice(0, FEW_PROJECTS);
  Object.assign(element("show-all"), { hidden: shown.length === projects.length, textContent: `Show all ${projects.length}` });
  element("projects").replaceChildren(...shown.map(({ id, revision, name, title, example, changed }) => {
    const picture = catalogue.examples.find((each) => each.name === example)?.picture;
    const remove = async () => {
      const about = "With its record of the puzzles that you have printed. This cannot be undone.";
      const chosen = await ask(`Delete “${name}”?`, [], [{ label: "Delete it from this browser", about, grave: true }]);
      if (chosen && !(await forgetProject(id, revision))) toast(OVERTAKEN);
      await showProjects(all);
    };
    return make("li", {},
      make("a", { href: `#${id}` }, picture ? make("img", { src: picture, alt: "" }) : make("i"),
        make("span", {}, make("strong", {}, name), make("span", {}, title), make("span", {}, timeOf(changed)))),
      iconButton("✕", `Delete ${name}`, remove));
  }));
}

/**
 * @param {File} file a saved project, or a spec alone
 * @param {File} [lockFile] that came with the spec
 * @returns {Promise<Project | undefined>}
 */
export async function unpackProject(file, lockFile) {
  const data = await bytesOf(file);
  if (!data) return undefined;
  const { name, text, files, problems } = await engines.edit.call("unpack", { filename: file.name }, { files: { [file.name]: data } });
  if (name === undefined || text === undefined) {
    await showProblems("The project was not opened", problems);
    return undefined;
  }
  const { [`${name}.lock`]: lock = lockFile && (await bytesOf(lockFile)), ...others } = files;
  const namesake = await storedProjectNamed(name);
  const isZip = hasEnding(file.name, ".zip");
  const loss = isZip || lockFile ? "Its changes and downloads since that file was saved are forgotten for good."
    : "Only its settings are replaced. Its files and its recorded puzzles stay.";
  const choice = namesake ? await askAboutNamesake(namesake, loss) : { name };
  if (!choice || (lockFile && !lock)) return undefined;
  const project = new Project({ name: choice.name, text, lock, files: new Map(Object.entries(others)) });
  const replaced = namesake?.name === choice.name && (await storedProject(namesake.id).catch(() => undefined));
  if (replaced && replaced.revision !== namesake.revision) {
    toast(OVERTAKEN);
    return undefined;
  }
  if (replaced) {
    // It takes the same place, so that other tabs follow. A spec alone brings only its settings.
    const { id, revision, example, seed, files: ownFiles, lock: ownLock } = replaced;
    Object.assign(project, { id, revision, example, seed, filesChanged: true });
    if (!isZip) Object.assign(project, { files: ownFiles, lock: lock ?? ownLock });
  }
  await project.reader.ask();
  project.touch();
  return project;
}

/**
 * @param {Stored} namesake
 * @param {string} loss what replacing it does
 * @returns {Promise<{name: string} | undefined>} what to call the project that is being opened
 */
async function askAboutNamesake({ name, changed }, loss) {
  const copy = await freeProjectName(`${name}-copy`);
  return ask(`This browser has a project called “${name}”`, [make("p", {}, `It was last changed on ${timeOf(changed)}.`)], [
    { name: copy, label: "Keep both", about: `The one from the file is then called “${copy}”.` },
    { name, label: "Replace it with the file", about: loss },
  ]);
}
