# Dutch, model-written. en.yaml explains the keys.

name-disc: een stip | één stip | stippen
name-ring: een ring | één ring | ringen
name-one: een 1 | één 1 | enen
name-zero: een 0 | één 0 | nullen
name-x: een X | één X | X’en
name-o: een O | één O | O’s
name-letter: "een {letter} | één {letter} | {letter}’s"
name-character: de letter {letter} | één {letter} | letters {letter}
name-digit: het cijfer {letter} | één {letter} | cijfers {letter}
name-sign: het symbool {letter} | één symbool {letter} | symbolen {letter}
name-picture: het plaatje ‘{name}’ | één plaatje ‘{name}’ | plaatjes ‘{name}’
name-word: het symbool ‘{name}’ | één symbool ‘{name}’ | symbolen ‘{name}’
name-sun: een zon | één zon | zonnen
name-moon: een maan | één maan | manen
name-star: een ster | één ster | sterren
name-heart: een hartje | één hartje | hartjes
name-flower: een bloem | één bloem | bloemen
name-butterfly: een vlinder | één vlinder | vlinders
name-fish: een vis | één vis | vissen
name-shell: een schelp | één schelp | schelpen
name-leaf: een blad | één blad | bladeren
name-acorn: een eikeltje | één eikeltje | eikeltjes
name-pumpkin: een pompoen | één pompoen | pompoenen
name-ghost: een spook | één spook | spoken
name-snowflake: een sneeuwvlok | één sneeuwvlok | sneeuwvlokken
name-tree: een boom | één boom | bomen
name-red: een rode cirkel | één rode cirkel | rode cirkels
name-blue: een blauwe cirkel | één blauwe cirkel | blauwe cirkels
name-striped: een gestreepte cirkel | één gestreepte cirkel | gestreepte cirkels
name-spotted: een gestippelde cirkel | één gestippelde cirkel | gestippelde cirkels
name-cat: een kat | één kat | katten
name-dog: een hond | één hond | honden
name-rabbit: een konijn | één konijn | konijnen
name-bear: een beer | één beer | beren
name-frog: een kikker | één kikker | kikkers
name-bee: een bij | één bij | bijen
name-apple: een appel | één appel | appels
name-banana: een banaan | één banaan | bananen
name-strawberry: een aardbei | één aardbei | aardbeien
name-ball: een bal | één bal | ballen
name-car: een auto | één auto | auto’s
name-snowman: een sneeuwpop | één sneeuwpop | sneeuwpoppen
and: "{first} en {last}"
or: "{first} of {last}"
quoted: ‘{name}’
row: rij {name}
column: kolom {name}

title: Binaire puzzels
contents: Inhoud
introduction: Inleiding
rules: Spelregels
tips: Oplostips
example: Een uitgewerkt voorbeeld
hints: Hints
answers: Oplossingen
section-title: "{level} {size}"
section-own: Meer puzzels
section-mixed: Gemengde puzzels
section-dated: Dag na dag
section-new: "Nieuw op dit niveau: {techniques}."
section-again: "Nodig op dit niveau: {techniques}."
section-trial: Voor deze puzzels moet je kort iets uitproberen.
section-tip: Zie de tip op pagina {page}.
puzzle-count: "{n} puzzel | {n} puzzels"
puzzle-range: Puzzel {first} | Puzzels {first}–{last}
level-range: "{first} tot {last}"
answer-page: Oplossing p. {page}
puzzle-page: Puzzel p. {page}
page: p. {page}
answer-page-short: → p. {page}
copyright-default: © {author}. Alle rechten voorbehouden.
isbn: ISBN {isbn}

# Exercises and points
exercise-lines: Probeer een rij
exercise-mistakes: Zoek de fout
exercise-blank: Maak je eigen puzzel
exercise-count: "{n} oefening | {n} oefeningen"
task-lines: Vul alleen de vakjes in die je zeker weet.
task-lines-twin: De onderste rij mag niet gelijk zijn aan de bovenste.
task-mistakes: Elk blok breekt één regel. Bekijk de rijen en omcirkel de fout.
task-three: Omcirkel de drie dezelfde naast elkaar.
task-count: Omcirkel de rij met te veel van één soort.
task-twin: Omcirkel de twee rijen die gelijk zijn.
task-sign: Omcirkel het teken dat fout is.
motto-three: "Nooit drie dezelfde naast of onder elkaar!"
motto-count: "Tel wat elke lijn al heeft!"
task-solve: "Los de puzzel op | Los de puzzels op"
task-solve-first: Vul eerst het rooster in.
task-word: "Vind het geheime woord"
task-message: "Vind de geheime boodschap"
secret-word: "Het woord is"
score: "Score"
score-of: "van de {points}"
task-blank: Maak een puzzel voor iemand anders.
blank-fill: Vul het hele diagram met potlood in. Controleer elke regel in elke rij en kolom.
blank-copy: Teken het na op een ander blad. Dat is je oplossing.
blank-rub: Bedek één vakje. Vertellen de vakjes die nog gevuld zijn wat er moet staan? Gum het alleen dan uit.
blank-repeat: Doe stap 3 steeds opnieuw. Geef je puzzel dan aan iemand.
exercise-dots: Een stipje staat in een vakje dat je niet kunt weten.
points: "{n} punt | {n} punten"
points-each: elk {points}

secret-task: In welke vakjes met een getal staat {a-disc}? Tel die getallen op.
secret-task-yellow: In welke gele vakjes staat {a-disc}? Tel hun getallen op.
secret-total: Totaal
secret-letter: Letter
secret-page: Schrijf die op pagina {page}.
secret-pages: Schrijf elke letter op pagina {page}.
secret-title: De geheime boodschap
secret-collect: Schrijf de letter van elke puzzel boven zijn nummer.
secret-table: Van totaal naar letter
secret-answer: "De geheime boodschap ({puzzles}): {secret}"
secret-mark: getal {number}
secret-reveal: Elke opgeloste puzzel geeft een letter. Die komt van de vakjes met een getal waarin {a-disc} staat.

beginner: Beginner
easy: Makkelijk
medium: Gemiddeld
hard: Moeilijk
expert: Expert
master: Meester
beyond: Boven meester

pair: paren
gap: gaten
count: tellen
last-one: de laatste van een soort
two-left: nog twee over
twin: geen twee lijnen gelijk
runs: reeksen
twin-deep: verre tweelingen
what-if: stel dat

rules-goal: Zet in elk leeg vakje {a-disc} of {a-ring}, zodat deze regels in elke rij en elke kolom gelden.
rule-1: Geen drie dezelfde. Zet nooit drie {discs} of drie {rings} naast of onder elkaar.
rule-2: Van elk evenveel. In elke rij en elke kolom staan evenveel {discs} als {rings}.
rule-2-shares: Dat zijn er {shares}.
rule-2-share: "{half} van elk in een lijn van {length}"
rule-2-range: "{first}, en zo verder tot {last}"
rule-2-odd: In een lijn van oneven lengte komt een van de twee symbolen één keer vaker voor.
rule-3: Geen twee lijnen gelijk. Geen rij is gelijk aan een andere rij, en geen kolom aan een andere kolom.
rules-sound: Elke puzzel heeft precies één oplossing, en je hoeft nooit te gokken.
rules-master: "Bij meesterpuzzels moet je ook kort iets uitproberen: je neemt een symbool aan en ziet dat het een regel overtreedt."
rules-beyond: Puzzels met ‘Boven meester’ hebben één oplossing, maar vragen langer proberen dan dit boek uitlegt.
rules-counts: De kleine getallen naast en onder een diagram geven aan hoeveel {discs} (eerste getal) en {rings} (tweede getal) elke lijn nog nodig heeft.
rules-brief: Vul het diagram met {discs} en {rings}. Zet nooit drie dezelfde naast of onder elkaar. In elke rij en kolom staan er van elk evenveel.
rules-brief-3: Geen twee rijen en geen twee kolommen zijn gelijk.
rules-levels: Wat elk niveau toevoegt
right: Goed
wrong: Fout
sample-puzzle: Een puzzel
sample-answer: De oplossing

tips-intro: Een lijn is een rij of een kolom. In elk plaatje is de reden gemarkeerd en hebben de nieuwe vakjes een dikke rand.
tip-pair: >-
  Loop elke rij en daarna elke kolom af, op zoek naar twee dezelfde naast elkaar.
  Een derde mag niet, dus aan beide kanten komt het andere symbool.
tip-gap: >-
  Zoek in de rijen en kolommen naar twee dezelfde met één leeg vakje ertussen. Daar komt het andere symbool.
  Elk ingevuld vakje kan een nieuw paar of gat opleveren, dus bekijk meteen de rij en de kolom ervan.
tip-count: >-
  Heeft een lijn genoeg van het ene symbool, maak hem dan af met het andere.
  In deze lijn van zes staan al drie {discs}, dus de rest zijn {rings}.
tip-last-one: >-
  Zoek een lijn waarin van een symbool nog maar één past, en kijk waar die nodig is.
  Hier hoort {a-disc} in de gemarkeerde vakjes, anders komen er drie {rings} op een rij. Voor het laatste vakje blijft er geen over.
tip-two-left: >-
  Zijn er van een symbool nog twee over, kijk dan waar die nodig zijn. In deze lijn van tien passen nog twee {discs}.
  Elk gemarkeerd stuk heeft er één nodig, anders komen er drie {rings} op een rij. Voor het laatste vakje blijft er geen over.
tip-twin: >-
  Is een lijn bijna vol, vergelijk hem dan met de volle lijnen in dezelfde richting.
  De onderste lijn kan op twee manieren eindigen. De ene maakt hem gelijk aan de bovenste, dus het is de andere.
tip-runs: >-
  Tel in een lange lijn hoeveel {discs} elke reeks lege vakjes minstens nodig heeft, en tel dat op.
  Is dat alles wat de lijn nog over heeft, dan krijgt geen reeks er meer. Hier maken drie reeksen de laatste drie op.
tip-twin-deep: >-
  Een volle lijn kan ook iets zeggen over een lijn met veel lege vakjes. In de onderste lijn is nog maar plaats voor {a-disc}.
  Stond dat symbool in het vijfde vakje, dan waren de overige vakjes {rings} en was de lijn gelijk aan de bovenste.
tip-what-if: >-
  Lukt niets anders, neem dan in één vakje een symbool aan en ga verder met alleen paren, gaten en tellen.
  Overtreedt dat een van de regels, dan hoort er het andere symbool. Zo niet, dan weet je nog niets: gum het weer uit.
runs-table: >-
  De tabel geeft hoeveel {discs} er minstens en hoogstens in een reeks lege vakjes passen, naar lengte en de twee buren.
  Een streep is de rand van het diagram. Verwissel voor {rings} de twee symbolen.
runs-length: Lengte
runs-one-way: >-
  Blijkt uit het tellen dat een reeks het kleinste aantal {discs} moet krijgen, dan kan dat bij deze reeksen maar op één manier.
  De gemarkeerde vakjes zijn de buren; de rand van het diagram telt als {a-disc}.

example-intro: >-
  Volg één puzzel van begin tot eind. Kolommen hebben letters en rijen hebben nummers.
  In elk plaatje hebben de nieuwe vakjes een dikke rand en zijn de vakjes die de reden geven grijs.
example-more: Ga verder met {techniques}.
example-finish: Maak het af met {techniques}.
example-key: "{level}: het sleutelmoment"
hints-use: "Zit je vast? Doe eerst alles wat kan met {techniques}. Zoek dan in de lijst van je puzzel het eerste vakje dat nog leeg is: dat kun je nu afleiden."
hints-no-help: Lees de lijst van links naar rechts. Helpt een hint niet, zoek dan naar een makkelijke stap die je hebt gemist, of vergelijk met de oplossing.
hints-easy: Bij een makkelijke puzzel noemt de lijst alleen de eerste plekken, hooguit drie, waar {techniques} niet genoeg zijn.
hints-beginner: Een beginnerspuzzel heeft geen lijst.
hints-beyond: Bij een puzzel boven meester is de lijst onvolledig of ontbreekt hij.
hint-count: tel wat {line} nog mist, en kijk waar dat moet komen
hint-signs: gebruik ook de tekens in {line}
hint-compare: "{line} mag geen kopie worden van {twin}"
hint-compare-two: "{line} mag geen kopie worden van {first} of {last}"
hint-try: "probeer daar het ene symbool en dan het andere: één overtreedt al snel een regel"
hint-example: "Bijvoorbeeld: {hint}"
hint-worked: Je zit vast en {cell} is nog leeg, dus kijk naar {line}.

part: Deel {number}
volume: Boek {volume}
puzzle-title: Puzzel {number}
answer-on-page: Oplossing op pagina {page}
hint-on-page: Hint op pagina {page}
hint-page: Hint p. {page}
time: Tijd
new-here: "Nieuw: {techniques}"
remember: "Denk aan: {techniques}"
more-on-page: Meer op pagina {page}
more-on-pages: Meer op pagina {first} en {last}
section-tips: Zie de tips op pagina {first} en {last}.
section-tips-short: "Tips: p. {first}, {last}."
tips-line: Een lijn is een rij of een kolom.
key-pale: De getinte vakjes geven de reden, en de lichte symbolen kun je nu invullen.
key-coloured: De getinte vakjes geven de reden, en de gekleurde symbolen kun je nu invullen.
key-framed: De getinte vakjes geven de reden, en de omlijnde vakjes zijn nu in te vullen.
example-start: Volg één puzzel van begin tot eind.
example-others: Het andere nieuwe symbool volgt daarna uit {techniques}. | De andere {n} nieuwe symbolen volgen daarna uit {techniques}.
step-number: Stap {number}
line-counts: "{ones} en {zeros} in elke rij en kolom."
line-equal: Evenveel {discs} als {rings} in elke rij en kolom.
line-three: Nooit drie dezelfde bij elkaar!
line-twin: Geen twee lijnen gelijk!
certificate: Diploma
certificate-deed: heeft de puzzel in dit boek opgelost | heeft alle {n} puzzels in dit boek opgelost
certificate-exercises: heeft alle oefeningen in dit boek gemaakt
certificate-signed: Handtekening
belongs-to: Dit boek is van
notes: Notities
tracker: Mijn voortgang
tracker-intro: Vink elke opgeloste puzzel af, of schrijf je tijd op.

# Covers
cover-headline: Twee symbolen. Drie regels.
cover-headline-2: Twee symbolen. Twee regels.
cover-promise: Nooit gokken.
cover-blurb: Elke puzzel heeft precies één oplossing, en is ingedeeld naar het denkwerk dat hij echt vraagt.
cover-puzzles: puzzels
cover-large-print: Grote letter
cover-try: Probeer maar
cover-sizes: "{count}, van {first} tot {last}"
cover-size: "{count} van {size}"
cover-tips: Oplostips met plaatjes
cover-example: Een voorbeeld, stap voor stap
cover-hints: Hints en oplossingen achterin
cover-answers: Alle oplossingen achterin

heard-size: "{columns} kolommen en één rij. | {columns} kolommen en {n} rijen."
heard-row: "Rij {number}: {pieces}."
heard-piece: "{piece} in {column}"
heard-alike: "{cell} is gelijk aan {other}."
heard-unlike: "{cell} verschilt van {other}."
heard-mark: "{cell} heeft het getal {number}."
heard-shaded: "Gearceerd: {cells}."
heard-new: "Nieuw: {cells}."
heard-tried: "Geprobeerd: {cells}."
heard-wrong: "De fout: {cells}."
heard-answer: "Oplossing: {puzzle}"
heard-solution: Oplossing
heard-edge: de rand
heard-picture: Afbeelding
heard-code: QR-code

fill: "{cells} is {this} | {cells} zijn {these}"
step: "{fills}: {reason}"
why-pair: "{cells} zijn twee {these} op een rij, en er mag geen derde bij."
why-gap: het ligt tussen twee {these}, {cells}.
why-count: "{line} heeft al {amount}."
why-stretches: "in {line} is nog maar plaats voor {amount}, en om drie {others} op een rij te voorkomen geldt: {stretches}."
why-stretch: "{cells} heeft {amount} nodig"
why-none-left: Voor de andere vakjes blijft er dus geen over.
why-wasted: Wie er een op {cells} zet, houdt te weinig over voor de rest.
why-placed: Met het andere symbool op {cells} zouden er meer nodig zijn.
why-twin: anders wordt {line} gelijk aan {twins}.
why-what-if: "stel dat het {this} is. Dan volgt: {chain}, en {breach}."
why-what-if-direct: "stel dat het {this} is. Dan gaat het mis: {breach}."
trial-fill: "{cells} wordt {this} | {cells} worden {these}"
breach-1: "{cells} zijn drie {these} op een rij"
breach-2: "{line} heeft te veel {these}"
breach-3: "{line} is gelijk aan {twin}"

worksheet-title: Binaire puzzels
name: Naam
class: Klas
date: Datum
sheet: Blad {code}
sheet-page: "{page} van {pages}"
version: Versie {letter}
key: Antwoorden
key-earlier: Antwoorden van eerdere bladen
week: Week {number}
key-row: Onder elke oplossing staat de rij met de meeste lege vakjes, om snel na te kijken.
key-corner: Een zwart hoekje markeert wat gegeven was.

newspaper-title: Binaire puzzel
number: Nr. {number}
previous: Oplossing van {weekday} {date}
previous-numbered: Oplossing van nr. {number} ({weekday})
previous-page: Oplossingen van nr. {number} ({weekday})
next-week: Oplossing volgende week {weekday}. | Oplossingen volgende week {weekday}.
later-week: Oplossing op {date}. | Oplossingen op {date}.
prize-title: Prijspuzzel
prize-task: Tel de getallen op van de gemarkeerde vakjes waarin {a-disc} staat.
prize: Stuur ons het totaal.
prize-was: Het totaal was {total}
prize-total: "Totaal van de prijspuzzel: {total}"
credit: "{author}"
proof: Proef
weekdays: zondag, maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag
months: januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december
first-of-month: "1"
day-and-month: "{day} {month}"
full-date: "{weekday} {date} {year}"
month-and-year: "{month} {year}"

web-section: Deel
web-puzzle: Puzzel
web-next: Volgende puzzel
web-undo: Terug
web-hint: Hint
web-counts: Aantallen
web-pause: Pauze
web-resume: Verder
web-restart: Opnieuw
web-theme: Licht of donker
web-time: Tijd
web-paused: Gepauzeerd
web-solved: Opgelost in {time}.
web-wrong: "{cell} is fout. Haal het weg en kijk nog eens."
web-empty: leeg
web-given: gegeven
web-three: drie dezelfde
web-too-many: te veel van één soort
web-twin: gelijk aan een andere lijn
web-sign: in strijd met een teken
web-alike: volgens een teken gelijk aan {cell}
web-unlike: volgens een teken anders dan {cell}
web-needs: "Nog nodig in {line}: {ones}, {zeros}"
web-unsaved: Deze browser bewaart je voortgang niet.
web-no-script: Voor de puzzels is JavaScript nodig.
web-too-old: Deze browser is te oud voor de puzzels. Je hebt minstens Safari 16, Chrome of Edge 105, of Firefox 110 nodig.
web-no-step: Met de technieken uit de tips kom je hier niet verder.
web-controls: Bediening
web-pointer: >-
  Klik of tik op een vakje om van leeg naar {a-disc} naar {a-ring} te gaan. Klik rechts of druk lang voor de andere volgorde.
  Sleep langs een rij of kolom om meer vakjes te vullen.
web-key-move: Verplaatsen
web-key-place: Zet of verwijder {a-disc} of {a-ring}
web-key-cycle: Volgend symbool
web-key-empty: Vakje leegmaken
web-space: Spatie
web-start: Spelen
web-ask-code: Typ de code die op je blad staat.
web-no-code: Geen enkel blad heeft die code. Kijk nog eens op je blad.
web-other-sheet: Ander blad
web-sheet-end: Dit is de laatste puzzel op je blad.
web-fill-marked: de omlijnde vakjes zijn {these}
web-why-room: in {line} is nog maar plaats voor {amount}, en het gemarkeerde stuk heeft er zoveel nodig. | in {line} is nog maar plaats voor {amount}, en de gemarkeerde stukken hebben er zoveel nodig.
web-why-pair-room: in {line} is nog maar plaats voor {amount}, en de = zou er twee krijgen.
web-why-pair-and-room: in {line} is nog maar plaats voor {amount}. De gemarkeerde vakjes laten er één over, en de = zou er twee krijgen.
web-why-every-way: anders is {line} niet volgens de regels af te maken.
web-why-trial: probeer daar {this}, en de makkelijke stappen leiden tot een fout in {line}.
web-is-three: "{cells} zijn te veel {these} op een rij."
web-is-sign: "{cells} kloppen niet met het teken ertussen."
web-is-too-many: "{line} heeft te veel {these}."
web-is-twin: "{line} is gelijk aan {twin}."
web-room: "Nog plaats in {line}: {ones}, {zeros}"
web-over: "{count} te veel"
web-counts-needed: De getallen geven aan hoeveel {discs} (vet) en {rings} elke lijn nog nodig heeft. Een min betekent te veel.
web-counts-room: De getallen geven aan hoeveel {discs} (vet) en {rings} er hoogstens nog in elke lijn passen. Een min betekent te veel.
web-touch: Op een aanraakscherm scrolt een veeg. Druk eerst lang op een symbool en sleep dan, om meer vakjes te vullen.
web-enter: Enter
web-backspace: Backspace
web-delete: Delete
web-ctrl: Ctrl

# Slides
slide-ask: "Wat komt er in {cells}? | Wat komt er in de omlijnde vakjes?"
slide-look: "Kijk naar {line}."
slide-look-signs: "Kijk naar {line} en de tekens."
slide-compare: "Vergelijk {line} met {twin}."
slide-try: "Probeer daar een symbool. Breekt het een regel?"
slide-suppose: "Kan {cell} {this} zijn?"
slide-so: Het andere symbool zou een regel breken.
slide-key-trial: Het omlijnde vakje is maar een aanname, en de getinte vakjes breken een regel.
slide-stuck: Geen enkele techniek helpt verder.
slide-search: Alleen proberen leidt tot de enige oplossing.
slide-givens: De getinte vakjes waren gegeven.
slide-puzzle: De puzzel
slide-solution: De oplossing

# Puzzles with signs
with-signs: "{title} met tekens"
title-signs: "{title} met tekens"
sign: tekens
equal-pair: gelijke paren
sign-count: tellen met tekens
rule-signs: >-
  Volg de tekens. Twee vakjes met = ertussen krijgen hetzelfde symbool. Twee vakjes met × ertussen krijgen verschillende
  symbolen.
rule-signs-some: Niet alle puzzels hebben tekens.
rules-brief-some: Sommige puzzels hebben tekens.
rules-brief-signs: Vakjes met = ertussen zijn gelijk, vakjes met × ertussen verschillend.
line-alike: Twee dezelfde.
line-unlike: Van elk één.
tip-sign: >-
  Zoek een teken met aan één kant een gevuld vakje. Bij = neem je het symbool over, bij × vul je het andere in. Hier staat
  {a-disc} voor de ×, dus erna komt {a-ring}.
tip-equal-pair: >-
  Twee lege vakjes met = ertussen zijn een paar, ook als je het symbool nog niet kent. Staat er in hun lijn een gevuld vakje
  naast, dan krijgen beide het andere symbool. Anders komen er drie dezelfde op een rij.
tip-sign-count: >-
  Twee lege vakjes kun je al meetellen: met × krijgen ze van elk symbool één, met = twee dezelfde. In deze lijn is nog maar
  plaats voor {a-disc}. Dat symbool komt in een gemarkeerd vakje, dus de laatste twee zijn {rings}.
tip-what-if-signs: Zijn er tekens, volg dan ook de tekens en de gelijke paren.
example-signs: Een puzzel met tekens
why-alike: door de = is het gelijk aan {cell}, en dat is {this}.
why-unlike: door de × verschilt het van {cell}, en dat is {this}.
why-equal-pair: door de = zijn ze een paar, en twee {these} zouden met {cell} drie op een rij geven.
why-room: in {line} is nog maar plaats voor {amount}.
why-needs: "{stretches}."
why-stretch-three: "{cells} heeft {amount} nodig om drie {others} op een rij te voorkomen"
why-stretch-unlike: "{sign} krijgt {amount}"
why-stretch-signs: "{cells} heeft {amount} nodig om {signs} te volgen zonder drie dezelfde"
why-spare: Dan blijft er maar {amount} over.
why-pair-too-many: Het paar {signs} zou er twee krijgen. | De paren {signs} zouden er elk twee krijgen.
why-every-way: anders is {line} niet af te maken volgens de regels en de tekens.
why-twin-signs: anders wordt {line}, door {signs}, gelijk aan {twins}.
breach-alike: "{cells} verschillen ondanks de ="
breach-unlike: "{cells} zijn gelijk ondanks de ×"
cover-headline-4: Twee symbolen. Vier regels.
cover-signs: Allemaal met de tekens = en ×
cover-some-signs: Sommige met de tekens = en ×
