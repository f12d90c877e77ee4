# German, model-written. en.yaml explains the keys. The symbols' names have one case only,
# so the sentences use them in the nominative, or in the accusative plural.

name-disc: ein Punkt | ein Punkt | Punkte
name-ring: ein Ring | ein Ring | Ringe
name-one: eine Eins | eine Eins | Einsen
name-zero: eine Null | eine Null | Nullen
name-x: ein X | ein X | X
name-o: ein O | ein O | O
name-letter: "ein {letter} | ein {letter} | {letter}"
name-character: der Buchstabe {letter} | ein {letter} | Buchstaben {letter}
name-digit: die Ziffer {letter} | eine {letter} | Ziffern {letter}
name-sign: das Zeichen {letter} | ein Zeichen {letter} | Zeichen {letter}
name-picture: das Bild „{name}“ | ein Bild „{name}“ | Bilder „{name}“
name-word: das Zeichen „{name}“ | ein Zeichen „{name}“ | Zeichen „{name}“
name-sun: eine Sonne | eine Sonne | Sonnen
name-moon: ein Mond | ein Mond | Monde
name-star: ein Stern | ein Stern | Sterne
name-heart: ein Herz | ein Herz | Herzen
name-flower: eine Blume | eine Blume | Blumen
name-butterfly: ein Schmetterling | ein Schmetterling | Schmetterlinge
name-fish: ein Fisch | ein Fisch | Fische
name-shell: eine Muschel | eine Muschel | Muscheln
name-leaf: ein Blatt | ein Blatt | Blätter
name-acorn: eine Eichel | eine Eichel | Eicheln
name-pumpkin: ein Kürbis | ein Kürbis | Kürbisse
name-ghost: ein Gespenst | ein Gespenst | Gespenster
name-snowflake: eine Schneeflocke | eine Schneeflocke | Schneeflocken
name-tree: eine Tanne | eine Tanne | Tannen
name-red: ein roter Kreis | ein roter Kreis | rote Kreise
name-blue: ein blauer Kreis | ein blauer Kreis | blaue Kreise
name-striped: ein Streifenkreis | ein Streifenkreis | Streifenkreise
name-spotted: ein Punktekreis | ein Punktekreis | Punktekreise
name-cat: eine Katze | eine Katze | Katzen
name-dog: ein Hund | ein Hund | Hunde
name-rabbit: ein Hase | ein Hase | Hasen
name-bear: ein Bär | ein Bär | Bären
name-frog: ein Frosch | ein Frosch | Frösche
name-bee: eine Biene | eine Biene | Bienen
name-apple: ein Apfel | ein Apfel | Äpfel
name-banana: eine Banane | eine Banane | Bananen
name-strawberry: eine Erdbeere | eine Erdbeere | Erdbeeren
name-ball: ein Ball | ein Ball | Bälle
name-car: ein Auto | ein Auto | Autos
name-snowman: ein Schneemann | ein Schneemann | Schneemänner
and: "{first} und {last}"
or: "{first} oder {last}"
quoted: „{name}“
row: Zeile {name}
column: Spalte {name}

title: Binärrätsel
contents: Inhalt
introduction: Einleitung
rules: Spielregeln
tips: Lösungstipps
example: Ein Beispiel Schritt für Schritt
hints: Hinweise
answers: Lösungen
section-title: "{level} {size}"
section-own: Weitere Rätsel
section-mixed: Gemischte Rätsel
section-dated: Tag für Tag
section-new: "Neu auf dieser Stufe: {techniques}."
section-again: "Auf dieser Stufe nötig: {techniques}."
section-trial: Diese Rätsel verlangen kurzes Probieren.
section-tip: Siehe den Tipp auf Seite {page}.
puzzle-count: "{n} Rätsel | {n} Rätsel"
puzzle-range: Rätsel {first} | Rätsel {first}–{last}
level-range: "{first} bis {last}"
answer-page: Lösung S. {page}
puzzle-page: Rätsel S. {page}
page: S. {page}
answer-page-short: → S. {page}
copyright-default: © {author}. Alle Rechte vorbehalten.
isbn: ISBN {isbn}

# Exercises and points
exercise-lines: Probier eine Reihe
exercise-mistakes: Finde den Fehler
exercise-blank: Dein eigenes Rätsel
exercise-count: "{n} Übung | {n} Übungen"
task-lines: Fülle nur die Felder aus, bei denen du sicher bist.
task-lines-twin: Die untere Zeile darf der oberen nicht gleichen.
task-mistakes: Jeder Kasten bricht eine Regel. Prüfe die Zeilen und kreise den Fehler ein.
task-three: Kreise die drei gleichen ein.
task-count: Kreise die Zeile ein, die von einer Sorte zu viele hat.
task-twin: Kreise die zwei gleichen Zeilen ein.
task-sign: Kreise das falsche Zeichen ein.
motto-three: "Nie drei gleiche nebeneinander oder untereinander!"
motto-count: "Zählen, was in jeder Reihe steht!"
task-solve: "Das Rätsel | Die Rätsel"
task-solve-first: Erst das Gitter füllen.
task-word: "Das geheime Wort"
task-message: "Die geheime Botschaft"
secret-word: "Das Wort heißt"
score: "Ergebnis"
score-of: "(höchstens {points})"
task-blank: Mach ein Rätsel für jemand anderen.
blank-fill: Fülle das ganze Gitter mit Bleistift aus. Prüfe jede Regel in jeder Zeile und Spalte.
blank-copy: Schreib es auf ein anderes Blatt ab. Das ist deine Lösung.
blank-rub: Deck ein Feld zu. Verraten die noch gefüllten Felder, was dort stehen muss? Nur dann radierst du es aus.
blank-repeat: Wiederhole Schritt 3 immer wieder. Dann gib dein Rätsel weiter.
exercise-dots: Ein Pünktchen steht dort, wo sich nichts sagen lässt.
points: "{n} Punkt | {n} Punkte"
points-each: je {points}

secret-task: In welchen Feldern mit kleiner Zahl steht {a-disc}? Zähle ihre Zahlen zusammen.
secret-task-yellow: In welchen gelben Feldern steht {a-disc}? Zähle ihre Zahlen zusammen.
secret-total: Summe
secret-letter: Buchstabe
secret-page: Trage ihn auf Seite {page} ein.
secret-pages: Trage jeden Buchstaben auf Seite {page} ein.
secret-title: Die geheime Botschaft
secret-collect: Schreibe den Buchstaben jedes Rätsels über seine Nummer.
secret-table: Von der Summe zum Buchstaben
secret-answer: "Die geheime Botschaft ({puzzles}): {secret}"
secret-mark: Zahl {number}
secret-reveal: Jedes gelöste Rätsel verrät einen Buchstaben. Es zählen die Felder mit kleiner Zahl, in denen {a-disc} steht.

beginner: Einstieg
easy: Leicht
medium: Mittel
hard: Schwer
expert: Experte
master: Meister
beyond: Großmeister

pair: Paare
gap: Lücken
count: Abzählen
last-one: das letzte Zeichen
two-left: noch zwei übrig
twin: keine gleichen Reihen
runs: Strecken
twin-deep: ferne Zwillinge
what-if: was wäre, wenn

rules-goal: In jedes leere Feld gehört {a-disc} oder {a-ring}. Dabei gelten in jeder Zeile und jeder Spalte diese Regeln.
rule-1: Nie drei gleiche. Es stehen nie drei {discs} oder drei {rings} neben- oder untereinander.
rule-2: Gleich viele. Jede Zeile und jede Spalte enthält ebenso viele {discs} wie {rings}.
rule-2-shares: Das sind {shares}.
rule-2-share: je {half} bei {length} Feldern
rule-2-range: "{first} und so weiter, bis hin zu {last}"
rule-2-odd: In einer Reihe ungerader Länge kommt eines der beiden Zeichen einmal öfter vor.
rule-3: Keine gleichen Reihen. Keine Zeile gleicht einer anderen Zeile und keine Spalte einer anderen Spalte.
rules-sound: Jedes Rätsel hat genau eine Lösung, und Sie müssen nie raten.
rules-master: "Meisterrätsel verlangen außerdem kurzes Probieren: Man nimmt ein Zeichen an und sieht, dass es eine Regel verletzt."
rules-beyond: Rätsel der Stufe „Großmeister“ haben eine Lösung, verlangen aber längeres Probieren, als dieses Buch erklärt.
rules-counts: Die kleinen Zahlen neben und unter einem Gitter zeigen, wie viele {discs} (erste Zahl) und {rings} (zweite Zahl) jeder Reihe noch fehlen.
rules-brief: Ins Gitter gehören {discs} und {rings}, nie drei gleiche neben- oder untereinander. Jede Zeile und Spalte enthält von beiden gleich viele.
rules-brief-3: Keine zwei Zeilen und keine zwei Spalten sind gleich.
rules-levels: Was auf jeder Stufe dazukommt
right: Richtig
wrong: Falsch
sample-puzzle: Ein Rätsel
sample-answer: Die Lösung

tips-intro: Eine Reihe ist eine Zeile oder eine Spalte. In jedem Bild ist der Grund markiert, und die neuen Felder sind dick umrahmt.
tip-pair: >-
  Gehen Sie jede Zeile und dann jede Spalte durch und suchen Sie zwei gleiche Zeichen nebeneinander.
  Ein drittes ist nicht erlaubt, also steht an beiden Enden das andere Zeichen.
tip-gap: >-
  Suchen Sie in Zeilen und Spalten zwei gleiche Zeichen mit einem leeren Feld dazwischen. Dort steht das andere Zeichen.
  Jedes neue Feld kann ein Paar oder eine Lücke ergeben: Prüfen Sie gleich seine Zeile und Spalte.
tip-count: >-
  Hat eine Reihe genug von einem Zeichen, füllen Sie den Rest mit dem anderen.
  Diese Sechserreihe hat schon ihre drei {discs}, die übrigen Felder sind also {rings}.
tip-last-one: >-
  Suchen Sie eine Reihe, in der ein Zeichen nur noch einmal fehlt, und überlegen Sie, wo es gebraucht wird.
  Hier muss {a-disc} in die markierten Felder, sonst träfen drei {rings} zusammen. Für das letzte Feld bleibt nur {a-ring}.
tip-two-left: >-
  Fehlt ein Zeichen noch zweimal, überlegen Sie, wo beide gebraucht werden. In diese Zehnerreihe passen noch zwei {discs}.
  In jeden markierten Abschnitt muss {a-disc}, sonst träfen drei {rings} zusammen. Für das letzte Feld bleibt nur {a-ring}.
tip-twin: >-
  Ist eine Reihe fast voll, vergleichen Sie sie mit den fertigen Reihen derselben Richtung.
  Die untere Reihe kann auf zwei Arten enden. Eine davon ergäbe die obere Reihe, also ist es die andere.
tip-runs: >-
  Zählen Sie in einer langen Reihe, wie viele {discs} jede Strecke leerer Felder mindestens braucht, und addieren Sie.
  Ist das alles, was der Reihe noch fehlt, bekommt keine Strecke ein weiteres Zeichen. Hier verbrauchen drei Strecken die letzten drei.
tip-twin-deep: >-
  Eine fertige Reihe kann auch über eine Reihe mit vielen leeren Feldern entscheiden. In der unteren fehlt noch {a-disc}.
  Stünde dieses Zeichen im fünften Feld, wären die übrigen {rings}, und die Reihe gliche der oberen.
tip-what-if: >-
  Geht nichts anderes mehr, nehmen Sie in einem Feld ein Zeichen an und machen Sie nur mit Paaren, Lücken und Abzählen weiter.
  Verletzt das irgendeine der Regeln, steht dort das andere Zeichen. Wenn nicht, wissen Sie nichts Neues: Radieren Sie es wieder aus.
runs-table: >-
  Die Tabelle zeigt, wie viele {discs} eine Strecke leerer Felder mindestens und höchstens aufnimmt, je nach Länge und Nachbarn.
  Ein Strich ist der Rand des Gitters. Für {rings} vertauschen Sie die beiden Zeichen.
runs-length: Länge
runs-one-way: >-
  Ergibt das Abzählen, dass eine Strecke nur die Mindestzahl bekommt, passen die {discs} in diesen Strecken nur auf eine Art.
  Die markierten Felder sind die Nachbarn; der Rand des Gitters wirkt wie {a-disc}.

example-intro: >-
  Verfolgen Sie ein Rätsel vom Anfang bis zum Ende. Spalten tragen Buchstaben, Zeilen Nummern.
  In jedem Bild sind die neuen Felder dick umrahmt und die Felder, die den Grund liefern, grau.
example-more: "So geht es weiter: {techniques}."
example-finish: "Zum Schluss: {techniques}."
example-key: "{level}: der Schlüsselmoment"
hints-use: "Sie stecken fest? Nutzen Sie zuerst {techniques}, so weit es geht. Suchen Sie dann in der Liste Ihres Rätsels das erste Feld, das noch leer ist: Es lässt sich jetzt bestimmen."
hints-no-help: Lesen Sie die Liste von links nach rechts. Hilft ein Hinweis nicht, suchen Sie nach einem übersehenen leichten Schritt oder vergleichen Sie mit der Lösung.
hints-easy: Bei einem leichten Rätsel nennt die Liste nur die ersten Stellen, höchstens drei, an denen {techniques} nicht reichen.
hints-beginner: Einstiegsrätsel haben keine Liste.
hints-beyond: Bei einem Großmeisterrätsel ist die Liste unvollständig oder fehlt.
hint-count: zählen, was in {line} fehlt, und prüfen, wo es stehen muss
hint-signs: auch = und × in {line} nutzen
hint-compare: "{line} darf keine Kopie von {twin} werden"
hint-compare-two: "{line} darf keine Kopie von {first} oder {last} werden"
hint-try: "dort erst das eine, dann das andere Zeichen ausprobieren: Eines verletzt bald eine Regel"
hint-example: "Zum Beispiel: {hint}"
hint-worked: Sie stecken fest, und {cell} ist noch leer. Sehen Sie sich also {line} an.

part: Teil {number}
volume: Band {volume}
puzzle-title: Rätsel {number}
answer-on-page: Lösung auf Seite {page}
hint-on-page: Hinweis auf Seite {page}
hint-page: Hinweis S. {page}
time: Zeit
new-here: "Neu: {techniques}"
remember: "Zur Erinnerung: {techniques}"
more-on-page: Mehr auf Seite {page}
more-on-pages: Mehr auf den Seiten {first} und {last}
section-tips: Siehe die Tipps auf den Seiten {first} und {last}.
section-tips-short: "Tipps: S. {first}, {last}."
tips-line: Eine Reihe ist eine Zeile oder eine Spalte.
key-pale: Die getönten Felder zeigen den Grund, und die hellen Symbole können Sie jetzt eintragen.
key-coloured: Die getönten Felder zeigen den Grund, und die farbigen Symbole können Sie jetzt eintragen.
key-framed: Getönte Felder zeigen den Grund, und die umrahmten Felder lassen sich jetzt ausfüllen.
example-start: Verfolgen Sie ein Rätsel vom Anfang bis zum Ende.
example-others: "Das andere neue Symbol folgt danach: {techniques}. | Die anderen {n} neuen Symbole folgen danach: {techniques}."
step-number: Schritt {number}
line-counts: "{ones} und {zeros} in jeder Zeile und Spalte."
line-equal: Gleich viele {discs} und {rings} in jeder Zeile und Spalte.
line-three: Nie drei gleiche nebeneinander!
line-twin: Keine zwei Reihen gleich!
certificate: Urkunde
certificate-deed: hat das Rätsel in diesem Buch gelöst | hat alle {n} Rätsel in diesem Buch gelöst
certificate-exercises: hat alle Übungen in diesem Buch gemacht
certificate-signed: Unterschrift
belongs-to: Dieses Buch gehört
notes: Notizen
tracker: Mein Fortschritt
tracker-intro: Haken Sie jedes gelöste Rätsel ab, oder tragen Sie Ihre Zeit ein.

# Covers
cover-headline: Zwei Symbole. Drei Regeln.
cover-headline-2: Zwei Symbole. Zwei Regeln.
cover-promise: Ganz ohne Raten.
cover-blurb: Jedes Rätsel hat genau eine Lösung und ist nach den Denkschritten eingestuft, die es wirklich verlangt.
cover-puzzles: Rätsel
cover-large-print: Großdruck
cover-try: Zum Ausprobieren
cover-sizes: "{count}, von {first} bis {last}"
cover-size: "{count} im Format {size}"
cover-tips: Lösungstipps mit Bildern
cover-example: Ein Beispiel, Schritt für Schritt
cover-hints: Hinweise und Lösungen im Anhang
cover-answers: Alle Lösungen im Anhang

heard-size: "{columns} Spalten und eine Zeile. | {columns} Spalten und {n} Zeilen."
heard-row: "Zeile {number}: {pieces}."
heard-piece: "{piece} in {column}"
heard-alike: "{cell} ist gleich {other}."
heard-unlike: "{cell} ist anders als {other}."
heard-mark: "{cell} hat die Zahl {number}."
heard-shaded: "Hinterlegt: {cells}."
heard-new: "Neu: {cells}."
heard-tried: "Ausprobiert: {cells}."
heard-wrong: "Der Fehler: {cells}."
heard-answer: "Lösung: {puzzle}"
heard-solution: Lösung
heard-edge: der Rand
heard-picture: Bild
heard-code: QR-Code

fill: "{cells} ist {this} | {cells} sind {these}"
step: "{fills}: {reason}"
why-pair: "{cells} sind zwei {these} in Folge, und mehr dürfen es nicht werden."
why-gap: Die Nachbarn {cells} sind beide {these}.
why-count: "{line} hat schon {amount}."
why-stretches: "Was in {line} noch Platz hat: {amount}. Damit nicht drei {others} zusammentreffen, ist nötig: {stretches}."
why-stretch: "{amount} in {cells}"
why-none-left: Für andere Felder bleibt nichts übrig.
why-wasted: Stünde eines dieser Zeichen auf {cells}, blieben zu wenige für den Rest.
why-placed: Stünde das andere Zeichen auf {cells}, wären mehr nötig.
why-twin: Sonst würde {line} genauso aussehen wie {twins}.
why-what-if: "Angenommen, dort stünde {this}. Dann folgt: {chain}, und {breach}."
why-what-if-direct: "Stünde dort {this}, ginge es schief: {breach}."
trial-fill: "{cells} wäre {this} | {cells} wären {these}"
breach-1: "{cells} wären drei {these} in Folge"
breach-2: "{line} hätte zu viele {these}"
breach-3: "{line} wäre gleich {twin}"

worksheet-title: Binärrätsel
name: Name
class: Klasse
date: Datum
sheet: Blatt {code}
sheet-page: "{page} von {pages}"
version: Version {letter}
key: Lösungen
key-earlier: Lösungen zu früheren Blättern
week: Woche {number}
key-row: Unter jeder Lösung steht zur schnellen Kontrolle die Zeile mit den meisten leeren Feldern.
key-corner: Eine schwarze Ecke markiert eine Vorgabe.

newspaper-title: Binärrätsel
number: Nr. {number}
previous: Lösung vom {weekday}, {date}
previous-numbered: Lösung zu Nr. {number} ({weekday})
previous-page: Lösungen zu Nr. {number} ({weekday})
next-week: Lösung am nächsten {weekday}. | Lösungen am nächsten {weekday}.
later-week: Lösung am {date}. | Lösungen am {date}.
prize-title: Preisrätsel
prize-task: Addieren Sie die Zahlen der markierten Felder, in denen {a-disc} steht.
prize: Schicken Sie uns die Summe.
prize-was: Die Summe war {total}
prize-total: "Lösungszahl: {total}"
credit: "{author}"
proof: Korrekturabzug
weekdays: Sonntag, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag
months: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
first-of-month: "1"
day-and-month: "{day}. {month}"
full-date: "{weekday}, {date} {year}"
month-and-year: "{month} {year}"

web-section: Abschnitt
web-puzzle: Rätsel
web-next: Nächstes Rätsel
web-undo: Zurück
web-hint: Hinweis
web-counts: Zähler
web-pause: Pause
web-resume: Weiter
web-restart: Von vorn
web-theme: Hell oder dunkel
web-time: Zeit
web-paused: Angehalten
web-solved: Gelöst in {time}.
web-wrong: "{cell} ist falsch. Leeren Sie das Feld und sehen Sie noch einmal hin."
web-empty: leer
web-given: vorgegeben
web-three: drei gleiche
web-too-many: zu viele von einer Art
web-twin: gleicht einer anderen Reihe
web-sign: verletzt ein Zeichen
web-alike: laut Zeichen gleich wie {cell}
web-unlike: laut Zeichen anders als {cell}
web-needs: "In {line} fehlen noch: {ones}, {zeros}"
web-unsaved: Dieser Browser speichert Ihren Fortschritt nicht.
web-no-script: Die Rätsel brauchen JavaScript.
web-too-old: Dieser Browser ist zu alt für die Rätsel. Sie brauchen mindestens Safari 16, Chrome oder Edge 105 oder Firefox 110.
web-no-step: Keine Technik aus den Tipps führt hier weiter.
web-controls: Bedienung
web-pointer: >-
  Klicken oder tippen Sie auf ein Feld: Erst erscheint {a-disc}, dann {a-ring}, dann ist es wieder leer. Rechtsklick oder langes Drücken geht rückwärts.
  Ziehen Sie entlang einer Zeile oder Spalte, um mehrere Felder zu füllen.
web-key-move: Bewegen
web-key-place: "Setzen oder entfernen: {a-disc} oder {a-ring}"
web-key-cycle: Nächstes Zeichen
web-key-empty: Feld leeren
web-space: Leertaste
web-start: Spielen
web-ask-code: Gib den Code ein, der auf deinem Blatt steht.
web-no-code: Kein Blatt hat diesen Code. Sieh noch einmal auf dein Blatt.
web-other-sheet: Anderes Blatt
web-sheet-end: Das ist das letzte Rätsel auf deinem Blatt.
web-fill-marked: die umrahmten Felder sind {these}
web-why-room: "In {line} ist nur noch Platz für so viel, wie der markierte Abschnitt braucht: {amount}. | In {line} ist nur noch Platz für so viel, wie die markierten Abschnitte brauchen: {amount}."
web-why-pair-room: In {line} hat nur noch {amount} Platz, und das = bräuchte zwei.
web-why-pair-and-room: In {line} haben nur noch {amount} Platz. Nach den markierten Feldern bleibt nur ein Platz, und das = bräuchte zwei.
web-why-every-way: Anders lässt sich {line} nicht nach den Regeln füllen.
web-why-trial: Stünde dort {this}, führten die leichten Schritte zu einem Regelverstoß in {line}.
web-is-three: "{cells} sind zu viele {these} in Folge."
web-is-sign: "{cells} passen nicht zum Vergleichszeichen dazwischen."
web-is-too-many: "{line} hat zu viele {these}."
web-is-twin: "{line} ist gleich {twin}."
web-room: "Noch Platz in {line}: {ones}, {zeros}"
web-over: "{count} zu viel"
web-counts-needed: "Die Zahlen zeigen, wie viele {discs} (fett) und {rings} jeder Reihe noch fehlen. Ein Minus heißt: zu viele."
web-counts-room: "Die Zahlen zeigen, wie viele {discs} (fett) und {rings} höchstens noch in jede Reihe passen. Ein Minus heißt: zu viele."
web-touch: Auf einem Touchscreen scrollt ein Wischen. Um mehrere Felder zu füllen, halten Sie ein Symbol gedrückt und ziehen dann.
web-enter: Eingabe
web-backspace: Rücktaste
web-delete: Entf
web-ctrl: Strg

# Slides
slide-ask: "Was kommt in {cells}? | Was kommt in die umrahmten Felder?"
slide-look: "Seht euch {line} an."
slide-look-signs: "Seht euch {line} an, auch = und ×."
slide-compare: "Vergleicht {line} mit {twin}."
slide-try: "Probiert dort ein Zeichen aus. Wird eine Regel verletzt?"
slide-suppose: "Kann {cell} {this} sein?"
slide-so: Das andere Zeichen würde eine Regel verletzen.
slide-key-trial: Das umrahmte Feld ist nur eine Annahme, und die getönten Felder verletzen eine Regel.
slide-stuck: Keine Technik führt weiter.
slide-search: Erst Ausprobieren führt zur einzigen Lösung.
slide-givens: Die getönten Felder waren vorgegeben.
slide-puzzle: Das Rätsel
slide-solution: Die Lösung

# Puzzles with signs
with-signs: "{title} mit = und ×"
title-signs: "{title} mit = und ×"
sign: Vergleichszeichen
equal-pair: gleiche Paare
sign-count: Abzählen mit = und ×
rule-signs: Auf = und × achten. Zwei Felder mit = dazwischen enthalten das gleiche Symbol, zwei Felder mit × dazwischen verschiedene.
rule-signs-some: Nur manche Rätsel haben diese Vergleichszeichen.
rules-brief-some: Manche Rätsel haben Vergleichszeichen.
rules-brief-signs: Felder mit = dazwischen sind gleich, Felder mit × verschieden.
line-alike: Zwei gleiche.
line-unlike: Zwei verschiedene.
tip-sign: >-
  Suchen Sie ein = oder × neben einem gefüllten Feld. Bei = übernehmen Sie das Symbol, bei × setzen Sie das andere. Hier steht
  {a-disc} vor dem ×, also folgt {a-ring}.
tip-equal-pair: >-
  Zwei leere Felder mit = dazwischen sind ein Paar, auch wenn das Symbol noch offen ist. Grenzt in ihrer Reihe ein gefülltes
  Feld an, erhalten beide das andere Symbol. Sonst träfen drei gleiche zusammen.
tip-sign-count: >-
  Zwei leere Felder lassen sich schon mitzählen: Mit × enthalten sie jedes Symbol einmal, mit = eines zweimal. In dieser Reihe
  fehlt nur noch {a-disc}. Dieses Symbol gehört in ein markiertes Feld, also sind die letzten beiden {rings}.
tip-what-if-signs: Gibt es = und ×, nutzen Sie auch diese und die gleichen Paare.
example-signs: Ein Rätsel mit = und ×
why-alike: Wegen = steht dort dasselbe wie auf {cell}, und das ist {this}.
why-unlike: Wegen × steht dort etwas anderes als auf {cell}, und das ist {this}.
why-equal-pair: Wegen = sind sie ein Paar, und zwei {these} ergäben mit {cell} drei in Folge.
why-room: "Was in {line} noch Platz hat: {amount}."
why-needs: "Nötig ist: {stretches}."
why-stretch-three: "{amount} in {cells} (sonst drei {others} in Folge)"
why-stretch-unlike: "{amount} in {sign}"
why-stretch-signs: "{amount} in {cells} (wegen {signs}, ohne drei gleiche)"
why-spare: Übrig bleibt nur {amount}.
why-pair-too-many: Das Paar {signs} bräuchte zwei. | Die Paare {signs} bräuchten je zwei.
why-every-way: Anders lässt sich {line} nicht nach den Regeln und den Vergleichszeichen füllen.
why-twin-signs: Sonst würde {line} wegen {signs} genauso aussehen wie {twins}.
breach-alike: "{cells} wären trotz = verschieden"
breach-unlike: "{cells} wären trotz × gleich"
cover-headline-4: Zwei Symbole. Vier Regeln.
cover-signs: Alle mit = und ×
cover-some-signs: Manche mit = und ×
