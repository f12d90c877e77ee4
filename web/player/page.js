// Sets up what every page has round the board: the theme, the buttons and the help.
import { element } from "../shared/dom.js";
import { listenToKeys } from "./keys.js";
import { FRAMED, player } from "./player.js";
import { listenToPointer } from "./pointer.js";
import { recall, remember, STORE_PREFIX } from "./store.js";

function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @returns {boolean} */
  const isDark = () => {
    const { dark } = recall("settings");
    return typeof dark === "boolean" ? dark : system.matches;
  };
  const apply = () => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  };
  system.addEventListener("change", apply);
  element("theme").addEventListener("click", () => {
    remember("settings", { ...recall("settings"), dark: !isDark() });
    apply();
  });
  apply();
}

export function startPlayer() {
  startTheme();
  document.documentElement.classList.toggle("framed", FRAMED);
  listenToPointer();
  listenToKeys();
  /** @type {Record<string, () => void>} */
  const buttons = {
    undo: () => player.undo(), hint: () => player.showHint(), restart: () => player.restart(),
    counts: () => player.toggleCounts(), pause: () => player.togglePause(), cover: () => player.start(),
  };
  for (const [id, act] of Object.entries(buttons)) {
    element(id).addEventListener("click", (event) => {
      act();
      // After a click, Space must play and not press the button again.
      if (event.detail > 0) player.focus();
    });
  }
  element("help").addEventListener("click", () => {
    element("help").setAttribute("aria-pressed", String(document.body.classList.toggle("helping")));
  });
  // A hidden tab stops the clock, and another tab may have played on meanwhile.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) player.view?.game.load();
    player.refresh();
    player.onChange();
  });
  const catchUp = () => {
    if (player.view?.game.catchUp()) player.refresh();
    player.onChange();
  };
  addEventListener("storage", (event) => event.key?.startsWith(`${STORE_PREFIX}clock:`) || catchUp());
  addEventListener("focus", catchUp); // Safari tells a page on disk nothing of other windows
  addEventListener("pagehide", () => player.view?.game.runClock(false));
  addEventListener("pageshow", () => player.refresh());
  setInterval(() => player.tick(), 250);
}
