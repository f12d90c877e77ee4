// Starts the web edition of a book, or of a class's worksheets.
import { element, make } from "../shared/dom.js";
import { Chooser, indexIn, sectionMenu } from "./chooser.js";
import { listenToMenu } from "./keys.js";
import { startPlayer } from "./page.js";
import { FRAMED, player } from "./player.js";
import { keyIn, recall, remember } from "./store.js";
import { edition, kindOf, say } from "./words.js";

startPlayer();
const chooser = new Chooser();
(edition.sections[0].code ? startSheets : startBook)();

/** A book has sections, a place where the reader left off, and addresses such as #47. */
function startBook() {
  const { sections } = edition;
  const editionKey = `edition:${keyIn(sections[0], 0)}`;
  sectionMenu.replaceChildren(...sections.map(({ title, first, label, puzzles }) =>
    make("option", {}, `${label ?? first}${puzzles.length > 1 ? `–${first + puzzles.length - 1}` : ""} · ${title}`)));
  sectionMenu.hidden = sections.length === 1;
  element("chooser").hidden = sectionMenu.hidden && sections[0].puzzles.length === 1;
  listenToMenu(sectionMenu, () => chooser.open(sections[sectionMenu.selectedIndex]));

  /** @type {(number: number) => boolean} whether the book has such a puzzle */
  const openNumber = (number) => {
    const section = sections.find(({ first, puzzles }) => number >= first && number < first + puzzles.length);
    if (section) chooser.open(section, number - section.first);
    return Boolean(section);
  };
  /** @returns {number} */
  const addressed = () => Number(/^#(\d+)$/.exec(location.hash)?.[1]);

  chooser.onOpen = () => {
    const { section, index } = chooser;
    remember(editionKey, { section: sections.indexOf(section) });
    // The menu may cut a title short. One that only repeats the level and size is not worth a line.
    const titled = !element("chooser").hidden && ![kindOf(section.puzzles[index]), element("title").textContent].includes(section.title);
    element("section-title").textContent = titled ? section.title : "";
    // An address without a number stays so, and as a bookmark opens where the reader left off.
    const number = section.first + index;
    setAddress(location.hash && `#${number}`, number);
  };
  addEventListener("hashchange", () => openNumber(addressed()) || openNumber(history.state) || chooser.onOpen());
  if (!openNumber(addressed())) chooser.open(sections[indexIn(recall(editionKey).section, sections)]);
}

/**
 * @param {string} hash
 * @param {number} [state] comes back with this step of the browser's history
 */
function setAddress(hash, state) {
  try {
    history.replaceState(state, "", location.href.split("#")[0] + hash);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

// A pupil types the code from the paper, and sees that sheet alone.
// The code is kept in the address and not in storage, so that the next pupil at the computer is asked again.
function startSheets() {
  const field = /** @type {HTMLInputElement} */ (element("code"));
  const alone = edition.sections.length === 1;
  sectionMenu.hidden = true;
  element("other-sheet").hidden = alone;

  /** @type {(typed: string) => boolean} whether there is such a sheet */
  const openCode = (typed) => {
    // The paper says "Sheet BR2D", and that may be typed with or without its spaces.
    const words = typed.toUpperCase().match(/[A-Z0-9]+/g) ?? [];
    const endings = words.map((_, i) => words.slice(i).join(""));
    const sheet = edition.sections.find(({ code = "" }) => alone || endings.includes(code));
    if (!sheet) return false;
    element("ask").hidden = true;
    element("section-title").textContent = sheet.title;
    chooser.open(sheet);
    if (!alone) setAddress(`#${sheet.code}`);
    return true;
  };
  const ask = () => {
    player.close();
    setAddress("");
    element("play").hidden = true;
    element("ask").hidden = false;
    element("no-code").textContent = field.value = "";
    if (!FRAMED) field.focus();
  };
  const submit = () => {
    if (openCode(field.value)) player.focus();
    else element("no-code").textContent = say("no-code");
  };

  // Not a form's own submit, which a sandboxed frame forbids.
  element("open-sheet").addEventListener("click", submit);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    submit();
  });
  element("other-sheet").addEventListener("click", ask);
  const follow = () => {
    const { hash } = location;
    if (openCode(hash)) return;
    ask();
    if (hash) element("no-code").textContent = say("no-code");
  };
  addEventListener("hashchange", follow);
  follow();
}
