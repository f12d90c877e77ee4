// The studio's own language, which is settled as the page loads. A phrase goes by its English: see books/studio/languages.
import { dataIn, make } from "../shared/dom.js";

/** @type {{english: string[], others: Record<string, string[]>, names: Record<string, string>}} the lists are in one order */
const phrasebooks = dataIn("phrasebooks");

const CHOICE = "binarybook-studio-language";

/** @returns {string} the one that was chosen here before, or nothing */
function chosenBefore() {
  try {
    return localStorage.getItem(CHOICE) ?? "";
  } catch {
    return "";
  }
}

const wanted = [new URLSearchParams(location.search).get("language") ?? "", chosenBefore(), ...navigator.languages];

/** @type {(tag: string) => string} */
const codeOf = (tag) => tag.split("-")[0].toLowerCase();

export const language = wanted.map(codeOf).find((code) => Object.hasOwn(phrasebooks.names, code)) ?? "en";

/** For dates and numbers: the language as it is written where the user is. */
export const locale = navigator.languages.find((tag) => codeOf(tag) === language) ?? language;

const translations = new Map(phrasebooks.others[language]?.map((phrase, i) => [phrasebooks.english[i], phrase]));

/**
 * @param {string} english
 * @returns {string}
 */
export function translated(english) {
  return translations.get(english) ?? english;
}

/**
 * Translates a template. Its phrase has {0}, {1} and so on for the values.
 * @param {TemplateStringsArray} texts
 * @param {...unknown} values
 * @returns {string}
 */
export function t(texts, ...values) {
  const phrase = texts.reduce((whole, text, i) => `${whole}{${i - 1}}${text}`);
  return translated(phrase).replace(/\{(\d)\}/g, (_, i) => String(values[Number(i)]));
}

/**
 * @param {string[]} items
 * @returns {string} as in "a, b and c"
 */
export function listed(items) {
  return new Intl.ListFormat(locale).format(items);
}

/**
 * @param {string | undefined} date as in 2027-01-04
 * @returns {string}
 */
export function dayOf(date = "") {
  const time = Date.parse(date);
  return Number.isNaN(time) ? date : new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" }).format(time);
}

/** Translates what page.html says. */
export function translatePage() {
  document.documentElement.lang = language;
  for (const each of document.body.querySelectorAll(":not(script, noscript)")) {
    if (each.hasAttribute("aria-label")) each.setAttribute("aria-label", translated(each.getAttribute("aria-label") ?? ""));
    for (const text of each.childNodes) {
      if (text instanceof Text && text.data.trim()) text.data = text.data.replace(text.data.trim(), translated);
    }
  }
}

/**
 * @param {() => Promise<unknown>} saved done once the work is stored, since the page is loaded again
 * @returns {HTMLSelectElement}
 */
export function languageMenu(saved) {
  const options = Object.entries(phrasebooks.names).map(([value, name]) => make("option", { value, lang: value }, name));
  const menu = make("select", { class: "language", "aria-label": t`The studio’s language` }, ...options);
  menu.value = language;
  menu.addEventListener("change", async () => {
    try {
      localStorage.setItem(CHOICE, menu.value);
    } catch {
      // The address keeps the choice for this visit.
    }
    await saved();
    location.search = `?language=${menu.value}`;
  });
  return menu;
}
