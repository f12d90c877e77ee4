// Fills the endless game's page in the first of the reader's languages that it has, or else in English.
// It must run before the player's modules, which expect the page to be there.

const versions = new Map(Array.from(document.querySelectorAll("template"), (template) => [template.lang, template]));
const language = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => versions.has(code)) ?? "en";
document.documentElement.lang = language;
document.body.prepend(versions.get(language)?.content ?? "");
document.title = document.querySelector("h1")?.textContent ?? "";
