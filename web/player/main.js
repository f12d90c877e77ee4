// Starts the web edition.
import { startBook } from "./book.js";
import { Chooser } from "./chooser.js";
import { edition } from "./data.js";
import { startPlayer } from "./page.js";
import { startSheets } from "./sheets.js";

(edition.sections[0].code ? startSheets : startBook)(new Chooser(startPlayer()));
