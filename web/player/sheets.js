// A class's worksheets. A pupil types the code from the paper, and sees that sheet alone.
// The code is kept in the address and not in storage, so that the next pupil at the computer is asked again.
import { element } from "../shared/dom.js";
import { setAddress } from "./book.js";
import { sectionMenu } from "./chooser.js";
import { edition } from "./data.js";
import { FRAMED } from "./player.js";
import { say } from "./words.js";
/** @import { Chooser } from "./chooser.js" */

/** @param {Chooser} chooser */
export function startSheets(chooser) {
  const field = /** @type {HTMLInputElement} */ (element("code"));
  const alone = edition.sections.length === 1;
  sectionMenu.hidden = true;
  element("other-sheet").hidden = alone;

  /** @type {(typed: string) => boolean} whether there is such a sheet */
  const openCode = (typed) => {
    const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
    const sheet = edition.sections.find((section) => alone || section.code === code);
    if (!sheet) return false;
    element("ask").hidden = true;
    element("section-title").textContent = sheet.title;
    chooser.open(sheet);
    if (!alone) setAddress(`#${sheet.code}`);
    return true;
  };
  const ask = () => {
    chooser.player.close();
    setAddress("");
    element("play").hidden = true;
    element("ask").hidden = false;
    element("no-code").textContent = field.value = "";
    if (!FRAMED) field.focus();
  };
  const submit = () => {
    if (openCode(field.value)) chooser.player.focus();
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
  addEventListener("hashchange", () => openCode(location.hash) || ask());
  if (!openCode(location.hash)) ask();
}
