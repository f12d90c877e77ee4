// The jobs that end in a file, with their progress and a way to cancel.

/**
 * Runs a call behind a dialog, so that the project cannot change under it.
 * @param {string} title
 * @param {Engine} engine
 * @param {Project} project
 * @param {string} call
 * @param {object} [request]
 * @returns {Promise<Answer | undefined>} nothing if it failed or was cancelled
 */
async function runJob(title, engine, project, call, request) {
  const [bar, status] = [make("progress", { "aria-label": title }), make("p", {}, "Getting ready…")];
  const dialog = openDialog(title, bar, status, make("footer", {}, button("Cancel", () => dialog.close())));
  let finished = false;
  dialog.classList.add("job");
  dialog.addEventListener("close", () => finished || engine.stop());
  await project.edits;
  const answer = await engine.callOn(project, call, request, ({ what, done, total }) => {
    bar.value = done / total;
    status.textContent = `${capitalised(what)}: ${done} of ${total}`;
  });
  const cancelled = !dialog.open;
  finished = true;
  dialog.close();
  const faults = answer.problems.filter(({ warning }) => !warning);
  if (faults.length > 0) await showProblems("Something must be mended first", faults);
  return cancelled || answer.stopped || faults.length > 0 ? undefined : answer;
}

/**
 * Keeps the lock, so that a reprint has the same puzzles, and hands the file to the browser.
 * @param {Project} project
 * @param {Answer | undefined} answer
 */
function deliver(project, answer) {
  if (!answer?.download) return;
  project.keepLock(answer);
  const address = URL.createObjectURL(new Blob([answer.files[answer.download]], { type: "application/octet-stream" }));
  make("a", { href: address, download: answer.download }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  toast(`${answer.download} is with your downloads.${answer.download.endsWith(".zip") ? " Open it to find the files." : ""}`);
}

/**
 * @param {Project} project
 * @param {string} format
 */
async function download(project, format) {
  deliver(project, await runJob("Making your files", engines.download, project, "build", { format }));
}

/** @param {Project} project */
async function saveProject(project) {
  deliver(project, await runJob("Packing the project", engines.download, project, "pack"));
}

/**
 * Opens a project like this one, with none of its puzzles or those that it avoids.
 * @param {Project} project
 * @param {(project: Project) => void} open
 */
async function startNextVolume(project, open) {
  const answer = await runJob("Noting this volume’s puzzles", engines.download, project, "pack");
  if (!answer) return;
  project.keepLock(answer);
  const volume = (parseInt(asText(project.at(["volume"])), 10) || 1) + 1;
  const name = await freeProjectName(`${project.name.replace(new RegExp(`-${volume - 1}$`), "")}-${volume}`);
  const next = new Project({ name, text: project.text, example: project.example, files: project.filesWithLock() });
  await next.edit([
    ...changesTo(["volume"], volume), ...changesTo(["seed"], randomName()), ...changesTo(["isbn"], undefined),
    ...changesTo(["cover", "barcode"], undefined), ...changesTo(["cover", "price"], undefined),
    appending(project, ["avoid"], `${project.name}.lock`),
  ]);
  next.past = [];
  open(next);
  toast(`This is volume ${volume}. No puzzle of the earlier ones will recur.`);
}

/** @param {Project} project */
async function startAfresh(project) {
  const warning = "The studio has recorded the puzzles that you downloaded or replaced. Forget them only if they were a trial: " +
    "a reprint may then differ, printed puzzles may come again, and a newspaper’s numbers start over.";
  const option = { label: "Forget the recorded puzzles", about: "Your settings and files stay.", grave: true };
  if (!(await ask("Start afresh?", [make("p", {}, warning)], [option]))) return;
  project.changeLock(null);
  toast("The recorded puzzles are forgotten.");
}

/**
 * @param {Project} project
 * @param {(project: Project) => void} open
 */
async function offerMore(project, open) {
  /** @type {(format: string) => () => unknown} */
  const as = (format) => () => download(project, format);
  const month = monthAfter(asText(project.at(["to"])));
  const options = [
    { kinds: "book", label: "Start the next volume", about: "The same design, and none of these puzzles.",
      act: () => startNextVolume(project, open) },
    { kinds: month ? "newspaper" : "", label: "Go on to the next month",
      about: `${month?.from} to ${month?.to}. The numbers carry on from your last download.`,
      act: () => project.edit(settingAll(month)).then(() => project.pointAt(["from"])) },
    { kinds: "book worksheet", label: "Download a web page", about: "One file to play the puzzles on a screen.", act: as("html") },
    { kinds: "book", label: "Download each puzzle as SVG", about: "For InDesign, Canva and the like.", act: as("svg") },
    { kinds: "book", label: "Download each puzzle as PNG", about: "For Word and the like. This is slow.", act: as("png") },
    { kinds: "book worksheet newspaper", label: "Download the puzzles as JSON", about: "For other programs.", act: as("json") },
    { kinds: "book worksheet newspaper", label: "Start afresh…", about: "Forget the puzzles of a trial download.",
      act: () => startAfresh(project) },
  ];
  await (await ask("More", [], options.filter(({ kinds }) => kinds.includes(project.kind()))))?.act();
}
