// Starts the endless game, and decides when a saved board opens and when another is made.
import "./language.js";
import { dataIn, element, make } from "../../shared/dom.js";
import { Program } from "../../shared/program.js";
import { startPlayer } from "../page.js";
import { player } from "../player.js";
import { recall, remember } from "../store.js";
import { kindOf, say } from "../words.js";
import { Picker } from "./picker.js";
import { isBegun, kindOfBoard, movesKey, sameKind, shelve, shelved, tidyShelf } from "./shelf.js";
/** @import { Reply } from "../../shared/program.js" */
/** @import { Packed } from "../grid.js" */
/** @import { Kind } from "./shelf.js" */

const maker = new Program();
const picker = new Picker(choose);
const question = /** @type {HTMLDialogElement} */ (element("give-up"));
/** @type {Record<number, string[] | undefined>} */
const rulesBySize = dataIn("rules-by-size");
/** @type {Packed | null} the board that is open, or that was open before the maker began */
let current = null;

/** @param {Kind} kind */
function choose(kind) {
  const saved = shelved(kind.size);
  if (saved && sameKind(kindOfBoard(saved), kind)) play(saved);
  else askAndMake(kind);
}

/** @param {Kind} kind */
function askAndMake(kind) {
  const saved = shelved(kind.size);
  if (!isBegun(saved)) {
    makeBoard(kind);
    return;
  }
  element("unfinished").textContent = say("unfinished", { kind: kindOf(saved) });
  element("keep").onclick = () => {
    question.close();
    play(shelved(kind.size) ?? saved);
  };
  element("replace").onclick = () => {
    question.close();
    makeBoard(kind);
  };
  question.showModal();
}

/**
 * The saved board stays until the new one is there.
 * @param {Kind} kind
 */
async function makeBoard(kind) {
  player.close();
  showChoice(kind);
  picker.unfold(false);
  element("making").hidden = false;
  element("cancel").hidden = !current;
  stopMaking();
  const request = { ...kind, seed: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  /** @type {Reply} */
  const { answer: board, failure, stopped } = await maker.send({ call: "board", request }).catch(() => ({ failure: "no worker" }));
  if (board) {
    shelve(board);
    play(board);
  } else if (!stopped) {
    goBack();
    element("trouble").textContent = say(failure ? "maker-broken" : "maker-none");
  }
}

/** A worker hears nothing while it works, so a busy one is ended. */
function stopMaking() {
  if (maker.waiting.size > 0) maker.stop();
}

function goBack() {
  element("making").hidden = true;
  if (current) play(shelved(current.w) ?? current);
}

/** @param {Packed} board one that the reader has chosen here */
function play(board) {
  openBoard(board);
  remember("endless:last", { size: board.w });
  picker.unfold(false);
  // An article round the frame keeps the keys until the reader starts.
  if (!player.waiting) player.focus();
}

/** @param {Packed} board */
function openBoard(board) {
  stopMaking();
  element("making").hidden = true;
  current = board;
  player.open(board, { name: kindOf(board), key: movesKey(board), distinct: !board.s });
  showChoice(kindOfBoard(board));
  tidyShelf();
}

/** @param {Kind} kind sets the buttons, the rules and the tips */
function showChoice(kind) {
  picker.show(kind);
  element("trouble").textContent = "";
  const rules = [...(rulesBySize[kind.size] ?? []), say(kind.signs ? "rule-signs" : "rule-3")];
  element("rules").replaceChildren(...rules.map((rule) => make("li", {}, rule)));
  element("brief").textContent = rules.map((rule) => rule.replace(/^.*?\. /, "")).join(" "); // without their names
  for (const tip of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".tip"))) {
    tip.hidden = Number(tip.dataset.level) > kind.level || tip.dataset.signs !== String(kind.signs);
  }
}

/** Another window may have replaced the open board. */
function followShelf() {
  if (!current || maker.waiting.size > 0) return;
  const saved = shelved(current.w);
  if (saved && movesKey(saved) !== movesKey(current)) openBoard(saved);
}

startPlayer();
element("new").addEventListener("click", () => askAndMake(picker.inView()));
element("cancel").addEventListener("click", goBack);
// Keys must not reach the board behind the question.
question.addEventListener("keydown", (event) => event.stopPropagation());
addEventListener("storage", followShelf);
addEventListener("pageshow", followShelf);
const { size } = recall("endless:last");
const { kind: usual } = picker.usual[0];
const last = (typeof size === "number" && rulesBySize[size] && shelved(size)) || shelved(usual.size);
if (last) openBoard(last);
else makeBoard(usual);
