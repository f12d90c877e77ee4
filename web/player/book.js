// A book: its sections, the place where the reader left off, and addresses such as #47.
import { element, make } from "../shared/dom.js";
import { indexIn, keyIn, sectionMenu } from "./chooser.js";
import { edition } from "./data.js";
import { listenToMenu } from "./keys.js";
import { recall, remember } from "./store.js";
import { kindOf } from "./words.js";
/** @import { Chooser } from "./chooser.js" */

/** @param {Chooser} chooser */
export function startBook(chooser) {
  const { sections } = edition;
  const editionKey = `edition:${keyIn(sections[0], 0)}`;
  sectionMenu.replaceChildren(...sections.map(({ title, first, puzzles }) =>
    make("option", {}, `${first}${puzzles.length > 1 ? `–${first + puzzles.length - 1}` : ""} · ${title}`)));
  sectionMenu.hidden = sections.length === 1;
  element("chooser").hidden = sectionMenu.hidden && sections[0].puzzles.length === 1;
  listenToMenu(sectionMenu, chooser.player, () => chooser.open(sections[sectionMenu.selectedIndex]));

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
export function setAddress(hash, state) {
  try {
    history.replaceState(state, "", location.href.split("#")[0] + hash);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}
