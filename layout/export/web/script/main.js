// Starts the web edition.

(edition.sections[0].code ? startSheets : startBook)(new Chooser(startPlayer()));
