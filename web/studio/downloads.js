// The jobs that end in a file, with their progress and a way to cancel.
import { button, make } from "../shared/dom.js";
import { ask, notice, openDialog, OVERTAKEN, sentenceOf, showProblems, toast } from "./dialogs.js";
import { engines } from "./engine.js";
import { dayOf, listed, t } from "./language.js";
/** @import { Progress } from "../shared/program.js" */
/** @import { Answer } from "./engine.js" */
/** @import { Project } from "./project.js" */

/**
 * Runs a call behind a dialog, so that the project cannot change under it. The preview's worker does it, since that has the puzzles.
 * @param {string} title
 * @param {Project} project
 * @param {string} call
 * @param {object} [request]
 * @returns {Promise<Answer | undefined>} nothing if it failed or was cancelled
 */
export async function runJob(title, project, call, request) {
  const [bar, status] = [make("progress", { "aria-label": title }), make("p", {}, t`Getting ready…`)];
  const dialog = openDialog(title, bar, status, make("footer", {}, button(t`Cancel`, () => dialog.close())));
  let finished = false;
  dialog.classList.add("job");
  dialog.addEventListener("close", () => finished || engines.preview.stop());
  const isAsSeen = await project.prepareForJob();
  if (!isAsSeen) toast(OVERTAKEN);
  if (!isAsSeen || !dialog.open) {
    finished = true;
    dialog.close();
    return undefined;
  }
  project.busy = true;
  /** @param {Progress} progress */
  const show = ({ what, done, total }) => {
    bar.value = done / total;
    status.textContent = {
      puzzles: t`Puzzles: ${done} of ${total}`, pages: t`Pages: ${done} of ${total}`, files: t`Files: ${done} of ${total}`,
    }[what] ?? "";
  };
  for (const earlier of engines.preview.waiting.values()) earlier.onProgress = show; // a slow preview is making the same puzzles
  const answer = await engines.preview.callOn(project, call, request, show);
  const cancelled = !dialog.open;
  [finished, project.busy] = [true, false];
  dialog.close();
  const faults = answer.problems.filter(({ warning }) => !warning);
  if (faults.length > 0) await showProblems(t`Something must be mended first`, faults);
  return cancelled || answer.stopped || faults.length > 0 ? undefined : answer;
}

/**
 * Keeps the lock, so that a reprint has the same puzzles, and hands the file to the browser.
 * @param {Project} project
 * @param {Answer | undefined} answer
 * @param {string} [advice] what to do with it
 */
function deliver(project, answer, advice = answer?.download?.endsWith(".zip") ? t`Open it to find the files.` : "") {
  if (!answer?.download) return;
  project.keepLock(answer);
  const address = URL.createObjectURL(new Blob([answer.files[answer.download]], { type: "application/octet-stream" }));
  make("a", { href: address, download: answer.download }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  toast(`${t`${answer.download} is with your downloads.`} ${advice}`.trim());
}

/**
 * @param {Project} project
 * @param {{format?: string, pupil?: string, leftOut?: string}} [request] left out, everything as PDF
 */
export async function download(project, request) {
  const answer = await runJob(t`Making your files`, project, "build", request);
  deliver(project, answer);
  if (!answer || project.kind() !== "worksheet") return;
  // The download ends a note about changed sheets in the preview, just when the teacher must act on it.
  notice("downloaded");
  notice("downloaded", answer.notes?.filter(({ line }) => !line).map(sentenceOf).join(" "));
}

/**
 * @param {Project} project
 * @param {number} sheaf
 * @param {{id: string, label: string}[]} puzzles those of one page
 */
export async function downloadSlides(project, sheaf, puzzles) {
  const options = puzzles.map(({ id, label }) => make("option", { value: id }, t`Puzzle ${label}`));
  const which = make("select", { "aria-label": t`Puzzle` }, ...options);
  const chosen = await ask(t`Slides for a whiteboard`, [make("p", {}, which)], [
    { label: t`With questions`, about: t`Before each step, a slide shows where to look and asks the class.`, ask: true },
    { label: t`Without questions`, about: t`The puzzle, one step a slide, and the solution.`, ask: false },
  ]);
  if (!chosen) return;
  const request = { document: sheaf, puzzle: which.value, ask: chosen.ask };
  deliver(project, await runJob(t`Making the slides`, project, "slides", request));
}

/** @param {Project} project */
export async function saveProject(project) {
  /** @type {(request?: object) => Promise<Answer | undefined>} */
  const pack = (request) => runJob(t`Packing the project`, project, "pack", request);
  const quickly = { label: t`Save it without making the puzzles`, about: t`Your settings, your files and all that you have downloaded.` };
  const answer = (await pack()) ?? ((await ask(t`The project is not saved`, [], [quickly])) && (await pack({ asItIs: true })));
  deliver(project, answer, t`Keep it as it is, and open it here to go on or to reprint.`);
  if (answer) project.touch(true);
}

/**
 * Changes days of a newspaper. Those that have been downloaded change only with a download of the panels that differ.
 * @param {Project} project
 * @param {string} puzzle as for the call "replace"
 * @param {string} deed
 */
export async function changeDays(project, puzzle, deed) {
  const trial = await runJob(deed, project, "replace", { puzzle });
  if (!trial) return;
  const dates = trial.changed ?? [];
  if (dates.length === 0) {
    project.changeLock(trial.files[`${project.name}.lock`] ?? project.lock);
    toast(t`That is changed. Undo takes it back.`);
    return;
  }
  const what = make("p", {}, dates.length > 3
    ? t`This changes the panels of ${dates.length} days, from ${dayOf(dates[0])} to ${dayOf(dates.at(-1))}.`
    : dates.length > 1 ? t`This changes the panels of ${listed(dates.map(dayOf))}.` : t`This changes the panel of ${dayOf(dates[0])}.`);
  const yes = { label: t`Yes, and download the changed panels`, about: t`They take the place of those that you have.`, grave: true };
  if (!(await ask(t`${deed}?`, [what], [yes]))) return;
  const answer = await runJob(t`Making the changed panels`, project, "build", { puzzle });
  deliver(project, answer);
  if (answer?.notes?.length) await showProblems(t`What to send again`, answer.notes);
}
