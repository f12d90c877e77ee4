// What the button "More…" offers: the next volume or month, other downloads, and a fresh start.
import { make } from "../shared/dom.js";
import { ask, notice, showProblems, toast } from "./dialogs.js";
import { download, runJob } from "./downloads.js";
import { monthAfter, settingAll } from "./kinds.js";
import { dayOf, t } from "./language.js";
import { Project } from "./project.js";
import { editSets } from "./sets.js";
import { freeProjectName, randomName, storedProjectNamed } from "./storage.js";
import { appending, asFlag, asText, changesTo, namesIn } from "./tree.js";

/** @type {[string, number][]} */
const NUMERALS = [["C", 100], ["XC", 90], ["L", 50], ["XL", 40], ["X", 10], ["IX", 9], ["V", 5], ["IV", 4], ["I", 1]];

/** @type {(number: number) => string} */
const inNumerals = (number) => {
  const [letters, worth] = NUMERALS.find(([, value]) => value <= number) ?? ["", 0];
  return worth ? letters + inNumerals(number - worth) : "";
};

/**
 * @param {string} text as in "2", "III" or "Book 3"
 * @returns {{number: number, volume: string | number}} the next, written in the same way
 */
function volumeAfter(text) {
  const [, before = "", found = "", after = ""] = /^(.*?)\b(\d+|[IVXLC]+|[ivxl]+$)\b(\D*)$/.exec(text) ?? [];
  const roman = Array.from({ length: 200 }, (_, i) => inNumerals(i)).indexOf(found.toUpperCase());
  const number = (roman > 0 ? roman : Number(found) || 1) + 1;
  if (roman > 0) return { number, volume: before + (/[a-z]/.test(found) ? inNumerals(number).toLowerCase() : inNumerals(number)) + after };
  return { number, volume: Number(found) && before + after ? before + number + after : number };
}

/**
 * Opens a project like this one, with none of its puzzles or those that it avoids.
 * @param {Project} project
 * @param {(project: Project) => void} open
 */
async function startNextVolume(project, open) {
  const faults = project.found.problems.filter(({ warning }) => !warning);
  if (faults.length > 0) {
    await showProblems(t`This volume must be mended first`, faults);
    return;
  }
  const { number, volume } = volumeAfter(asText(project.at(["volume"])));
  const stem = `${project.name.replace(new RegExp(`-${number - 1}$`), "")}-${number}`;
  const namesake = await storedProjectNamed(stem);
  if (namesake) {
    const go = { label: t`Open “${stem}”`, about: t`To go on with the series, start the next volume from your last one.` };
    const another = { label: t`Start another`, about: t`It will not know the puzzles of that one.` };
    const chosen = await ask(t`You have a volume ${volume} already`, [], [go, another]);
    if (chosen === go) location.hash = namesake.id;
    if (chosen !== another) return;
  }
  const answer = await runJob(t`Noting this volume’s puzzles`, project, "pack");
  if (!answer) return;
  project.keepLock(answer);
  const name = await freeProjectName(stem);
  const next = new Project({ name, text: project.text, example: project.example, files: project.filesWithLock() });
  const books = [[], ...namesIn(project.at(["editions"])).map((edition) => ["editions", edition])];
  const ofOneVolume = [["isbn"], ...["barcode", "price", "spine", "spine-pages"].map((key) => ["cover", key])];
  const identifiers = books.flatMap((book) => ofOneVolume.map((key) => [...book, ...key]))
    .filter((path) => asText(project.at(path)) && asFlag(project.at(path)) !== false);
  await next.edit([
    ...changesTo(["volume"], volume), ...changesTo(["seed"], randomName()), ...identifiers.flatMap((path) => changesTo(path, undefined)),
    appending(project, ["avoid"], `${project.name}.lock`),
  ]);
  next.past = [];
  open(next);
  notice("reminder", [
    t`This is volume ${volume}, and no puzzle of the earlier ones will recur. Check that your own texts still fit it.`,
    project.at(["isbn"]) ? t`It needs its own ISBN, under “Title”.` : "",
    asFlag(project.at(["cover", "barcode"])) ? t`Then turn the barcode on again, under “Cover”.` : "",
  ].join(" "));
}

/** @param {Project} project */
async function leaveOutPastWeeks(project) {
  const { sets } = project.found;
  const about = [t`Later downloads start with that week.`,
    t`You can still get the earlier ones under “More…”, but with the usual title, note and pages.`].join(" ");
  const options = sets.map((label, i) => ({ label, past: sets.slice(0, i) })).slice(1);
  const chosen = await ask(t`Which is the first week still to come?`, [make("p", {}, about)], options);
  if (!chosen) return;
  await editSets(project, chosen.past.map(() => ({ op: "remove", path: ["sets", 0] })));
  project.pointAt(["sets"]);
}

/** @param {Project} project */
async function startAfresh(project) {
  const warning = [t`The studio has recorded the puzzles that you downloaded or replaced. Forget them only if they were a trial.`,
    t`A reprint may then differ, printed puzzles may come again, and a newspaper’s numbers start over.`].join(" ");
  const option = { label: t`Forget the recorded puzzles`, about: t`Your settings and files stay.`, grave: true };
  if (!(await ask(t`Start afresh?`, [make("p", {}, warning)], [option]))) return;
  project.changeLock(null);
  toast(t`The recorded puzzles are forgotten.`);
}

/**
 * @param {Project} project
 * @param {(project: Project) => void} open
 * @param {HTMLElement} languages
 */
export async function offerMore(project, open, languages) {
  /** @type {(format: string) => () => unknown} */
  const as = (format) => () => download(project, { format });
  /** @type {(key: "pupil" | "leftOut", labels: string[], question: string, about: string) => Promise<void>} */
  const downloadOne = async (key, labels, question, about) => {
    const chosen = await ask(question, [make("p", {}, about)], labels.map((label) => ({ label })));
    if (chosen) await download(project, { [key]: chosen.label });
  };
  const month = monthAfter(asText(project.at(["to"])));
  const options = [
    { kinds: "book", label: t`Start the next volume`, about: t`The same design, and none of these puzzles.`,
      act: () => startNextVolume(project, open) },
    { kinds: month ? "newspaper" : "", label: t`Go on to the next month`,
      about: t`${dayOf(month?.from)} to ${dayOf(month?.to)}. The numbers carry on from your last download.`,
      act: () => project.edit(settingAll(month)).then(() => project.pointAt(["from"])) },
    { kinds: project.found.pupils.length > 0 ? "worksheet" : "", label: t`Download one pupil’s sheets…`,
      about: t`For a lost sheet, or a pupil who joins late.`, act: () => downloadOne("pupil", project.found.pupils, t`Whose sheets?`,
        t`You get this pupil’s sheets for every week. If the class’s answer keys do not have them, you get their own key too.`) },
    { kinds: project.found.sets.length > 1 ? "worksheet" : "", label: t`Leave out the weeks that are past…`,
      about: t`So that a change of group or level reaches only the weeks to come.`, act: () => leaveOutPastWeeks(project) },
    { kinds: project.found.leftOut.length > 0 ? "worksheet" : "", label: t`Download a week that was left out…`,
      about: t`As it was handed out.`, act: () => downloadOne("leftOut", project.found.leftOut, t`Which week?`,
        t`You get its sheets and its answer key, with the puzzles and codes that were handed out.`) },
    { kinds: "book worksheet", label: t`Download a web page`, about: t`One file to play the puzzles on a screen.`, act: as("html") },
    { kinds: "book", label: t`Download each puzzle as SVG`, about: t`For InDesign, Canva and the like.`, act: as("svg") },
    { kinds: "book", label: t`Download each puzzle as PNG`, about: t`For Word and the like.`, act: as("png") },
    { kinds: "book worksheet newspaper", label: t`Download the puzzles as JSON`, about: t`For other programs.`, act: as("json") },
    { kinds: "book worksheet newspaper", label: t`Start afresh…`, about: t`Forget the puzzles of a trial download.`,
      act: () => startAfresh(project) },
  ];
  const switcher = make("label", { class: "row" }, t`The studio’s language`, languages);
  await (await ask(t`More`, [switcher], options.filter(({ kinds }) => kinds.includes(project.kind()))))?.act();
}
