// The first screen: the examples, and the projects that this browser keeps.
import { button, element, iconButton, make } from "../shared/dom.js";
import { catalogue } from "./catalogue.js";
import { ask, notice, OVERTAKEN, showProblems, toast } from "./dialogs.js";
import { engines } from "./engine.js";
import { bytesOf, MOST_FILE_BYTES } from "./files.js";
import { language, locale, t, translated } from "./language.js";
import { Project } from "./project.js";
import { forgetProject, freeProjectName, hasEnding, randomName, storedProject, storedProjectNamed, storedProjects } from "./storage.js";
/** @import { Folder } from "./files.js" */
/** @import { Stored } from "./storage.js" */

/** So many projects are listed at first, so that the examples stay in view. */
export const FEW_PROJECTS = 3;

const { format: timeOf } = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {(project: Project) => unknown} open */
export function showExamples(open) {
  element("examples").replaceChildren(...catalogue.examples.map((example) => {
    const { name, title, about, texts } = example;
    const start = async () => {
      const text = texts[language].replace("seed: SEED", `seed: ${randomName()}`);
      open(new Project({ name: await freeProjectName(translated(name)), example: name, text }));
    };
    const image = make("img", { src: example.picture, alt: "", width: "480", height: "360" });
    const words = [make("strong", {}, translated(title)), make("span", {}, translated(about))];
    return make("li", {}, button([image, ...words], start, { "data-example": name }));
  }));
}

/** @param {boolean} [all] */
export async function showProjects(all = false) {
  const projects = await storedProjects().catch(() => {
    notice("no-storage", t`This browser does not let the studio keep your work. Use “Save project” to keep it in a file.`);
    return [];
  });
  element("mine").hidden = projects.length === 0;
  const shown = all ? projects : projects.slice(0, FEW_PROJECTS);
  Object.assign(element("show-all"), { hidden: shown.length === projects.length, textContent: t`Show all ${projects.length}` });
  element("projects").replaceChildren(...shown.map(({ id, revision, name, title, example, changed, filed }) => {
    const picture = catalogue.examples.find((each) => each.name === example)?.picture;
    const remove = async () => {
      const about = t`With its record of the puzzles that you have printed. This cannot be undone.`;
      const chosen = await ask(t`Delete “${name}”?`, [], [{ label: t`Delete it from this browser`, about, grave: true }]);
      if (chosen && !(await forgetProject(id, revision))) toast(OVERTAKEN);
      await showProjects(all);
    };
    return make("li", {},
      make("a", { href: `#${id}` }, picture ? make("img", { src: picture, alt: "" }) : make("i"),
        make("span", {}, make("strong", {}, name), make("span", {}, title), make("span", {}, timeOf(changed)),
          !filed && make("span", { class: "unfiled" }, t`Has changes that are in no saved file`))),
      iconButton("✕", t`Delete ${name}`, remove));
  }));
}

/**
 * @param {File | Folder} saved a project's file, its unpacked folder, or a spec alone
 * @param {File} [lockFile] that came with the spec
 * @returns {Promise<Project | undefined>}
 */
export async function unpackProject(saved, lockFile) {
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const given = {};
  const all = saved instanceof File ? [/** @type {const} */ ([saved.name, saved])] : [...saved.files];
  if (all.reduce((sum, [, { size }]) => sum + size, 0) > MOST_FILE_BYTES && all.length > 1) {
    await showProblems(t`The project was not opened`, [{ file: saved.name, message: t`the folder is too large to be a project` }]);
    return undefined;
  }
  for (const [path, file] of all) {
    const data = await bytesOf(file);
    if (!data) return undefined;
    given[path] = data;
  }
  const filename = saved instanceof File ? saved.name : `${saved.name}/`;
  const { name, text, files, problems } = await engines.edit.call("unpack", { filename }, { files: given });
  if (name === undefined || text === undefined) {
    await showProblems(t`The project was not opened`, problems);
    return undefined;
  }
  const { [`${name}.lock`]: lock = lockFile && (await bytesOf(lockFile)), ...others } = files;
  const namesake = await storedProjectNamed(name);
  const isWhole = !hasEnding(filename, ".yaml,.yml");
  const loss = isWhole || lockFile ? t`Its changes and downloads since that file was saved are forgotten for good.`
    : t`Only its settings are replaced. Its files and its recorded puzzles stay.`;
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
    if (!isWhole) Object.assign(project, { files: ownFiles, lock: lock ?? ownLock });
  }
  await project.reader.ask();
  project.touch(isWhole);
  return project;
}

/**
 * @param {Stored} namesake
 * @param {string} loss what replacing it does
 * @returns {Promise<{name: string} | undefined>} what to call the project that is being opened
 */
async function askAboutNamesake({ name, changed }, loss) {
  const copy = await freeProjectName(`${name}-copy`);
  return ask(t`This browser has a project called “${name}”`, [make("p", {}, t`It was last changed on ${timeOf(changed)}.`)], [
    { name: copy, label: t`Keep both`, about: t`The one from the file is then called “${copy}”.` },
    { name, label: t`Replace it with the file`, about: loss },
  ]);
}
