// Starts the endless game, and decides when a saved board opens and when another is made.
import "./language.js";
import { dataIn, element, make } from "../../shared/dom.js";
import { Program } from "../../shared/program.js";
import { startPlayer } from "../page.js";
import { recall, remember } from "../store.js";
import { kindOf, say } from "../words.js";
import { Picker } from "./picker.js";
import { isBegun, kindOfBoard, movesKey, sameKind, shelve, shelved, tidyShelf } from "./shelf.js";
/** @import { Reply } from "../../shared/program.js" */
/** @import { Packed } from "../grid.js" */
/** @import { Player } from "../player.js" */
/** @import { Kind } from "./shelf.js" */

class Endless {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.maker = new Program();
    this.picker = new Picker((kind) => this.choose(kind));
    this.question = /** @type {HTMLDialogElement} */ (element("give-up"));
    /** @type {Record<number, string[] | undefined>} */
    this.rules = dataIn("rules-by-size");
    /** @type {Packed | null} the one that is open, or that was open before the maker began */
    this.board = null;
    element("new").addEventListener("click", () => this.askAndMake(this.picker.inView()));
    element("cancel").addEventListener("click", () => this.goBack());
    // Keys must not reach the board behind the question.
    this.question.addEventListener("keydown", (event) => event.stopPropagation());
    addEventListener("storage", () => this.followShelf());
    addEventListener("pageshow", () => this.followShelf());
  }

  start() {
    const { size } = recall("endless:last");
    const { kind } = this.picker.usual[0];
    const last = (typeof size === "number" && this.rules[size] && shelved(size)) || shelved(kind.size);
    if (last) this.open(last);
    else this.make(kind);
  }

  /** @param {Kind} kind */
  choose(kind) {
    const saved = shelved(kind.size);
    if (saved && sameKind(kindOfBoard(saved), kind)) this.play(saved);
    else this.askAndMake(kind);
  }

  /** @param {Kind} kind */
  askAndMake(kind) {
    const saved = shelved(kind.size);
    if (!isBegun(saved)) {
      this.make(kind);
      return;
    }
    element("unfinished").textContent = say("unfinished", { kind: kindOf(saved) });
    element("keep").onclick = () => {
      this.question.close();
      this.play(shelved(kind.size) ?? saved);
    };
    element("replace").onclick = () => {
      this.question.close();
      this.make(kind);
    };
    this.question.showModal();
  }

  /**
   * The saved board stays until the new one is there.
   * @param {Kind} kind
   */
  async make(kind) {
    this.player.close();
    this.showChoice(kind);
    this.picker.unfold(false);
    element("making").hidden = false;
    element("cancel").hidden = !this.board;
    this.stopMaking();
    const request = { ...kind, seed: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    /** @type {Reply} */
    const { answer: board, failure, stopped } = await this.maker.send({ call: "board", request }).catch(() => ({ failure: "no worker" }));
    if (board) {
      shelve(board);
      this.play(board);
    } else if (!stopped) {
      this.goBack();
      element("trouble").textContent = say(failure ? "maker-broken" : "maker-none");
    }
  }

  /** A worker hears nothing while it works, so a busy one is ended. */
  stopMaking() {
    if (this.maker.waiting.size > 0) this.maker.stop();
  }

  goBack() {
    element("making").hidden = true;
    if (this.board) this.play(shelved(this.board.w) ?? this.board);
  }

  /** @param {Packed} board one that the reader has chosen here */
  play(board) {
    this.open(board);
    remember("endless:last", { size: board.w });
    this.picker.unfold(false);
    // An article round the frame keeps the keys until the reader starts.
    if (!this.player.waiting) this.player.focus();
  }

  /** @param {Packed} board */
  open(board) {
    this.stopMaking();
    element("making").hidden = true;
    this.board = board;
    this.player.open(board, { name: kindOf(board), key: movesKey(board), distinct: !board.s });
    this.showChoice(kindOfBoard(board));
    tidyShelf();
  }

  /** @param {Kind} kind sets the buttons, the rules and the tips */
  showChoice(kind) {
    this.picker.show(kind);
    element("trouble").textContent = "";
    const rules = [...(this.rules[kind.size] ?? []), say(kind.signs ? "rule-signs" : "rule-3")];
    element("rules").replaceChildren(...rules.map((rule) => make("li", {}, rule)));
    for (const tip of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".tip"))) {
      tip.hidden = Number(tip.dataset.level) > kind.level || tip.dataset.signs !== String(kind.signs);
    }
  }

  /** Another window may have replaced the open board. */
  followShelf() {
    if (!this.board || this.maker.waiting.size > 0) return;
    const saved = shelved(this.board.w);
    if (saved && movesKey(saved) !== movesKey(this.board)) this.open(saved);
  }
}

new Endless(startPlayer()).start();
