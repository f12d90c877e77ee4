# French, model-written. en.yaml explains the keys. The space before a colon or semicolon is a no-break one.

name-disc: un disque | un disque | disques
name-ring: un cercle | un cercle | cercles
name-one: un 1 | un seul 1 | « 1 »
name-zero: un 0 | un seul 0 | « 0 »
name-x: un X | un X | X
name-o: un O | un O | O
name-letter: "un {letter} | un {letter} | {letter}"
name-character: une lettre {letter} | une lettre {letter} | lettres {letter}
name-digit: un chiffre {letter} | un chiffre {letter} | chiffres {letter}
name-sign: un symbole {letter} | un symbole {letter} | symboles {letter}
name-picture: une image « {name} » | une image « {name} » | images « {name} »
name-word: un symbole « {name} » | un symbole « {name} » | symboles « {name} »
name-sun: un soleil | un soleil | soleils
name-moon: une lune | une lune | lunes
name-star: une étoile | une étoile | étoiles
name-heart: un cœur | un cœur | cœurs
name-flower: une fleur | une fleur | fleurs
name-butterfly: un papillon | un papillon | papillons
name-fish: un poisson | un poisson | poissons
name-shell: un coquillage | un coquillage | coquillages
name-leaf: une feuille | une feuille | feuilles
name-acorn: un gland | un gland | glands
name-pumpkin: une citrouille | une citrouille | citrouilles
name-ghost: un fantôme | un fantôme | fantômes
name-snowflake: un flocon | un flocon | flocons
name-tree: un sapin | un sapin | sapins
name-red: un rond rouge | un rond rouge | ronds rouges
name-blue: un rond bleu | un rond bleu | ronds bleus
name-striped: un rond rayé | un rond rayé | ronds rayés
name-spotted: un rond à pois | un rond à pois | ronds à pois
name-cat: un chat | un chat | chats
name-dog: un chien | un chien | chiens
name-rabbit: un lapin | un lapin | lapins
name-bear: un ours | un ours | ours
name-frog: une grenouille | une grenouille | grenouilles
name-bee: une abeille | une abeille | abeilles
name-apple: une pomme | une pomme | pommes
name-banana: une banane | une banane | bananes
name-strawberry: une fraise | une fraise | fraises
name-ball: un ballon | un ballon | ballons
name-car: une voiture | une voiture | voitures
name-snowman: un bonhomme de neige | un bonhomme de neige | bonshommes de neige
and: "{first} et {last}"
or: "{first} ou {last}"
quoted: « {name} »
row: ligne {name}
column: colonne {name}

title: Grilles binaires
contents: Sommaire
introduction: Introduction
rules: Règles du jeu
tips: Astuces
example: Un exemple pas à pas
hints: Indices
answers: Solutions
section-title: "{level} {size}"
section-own: Autres grilles
section-mixed: Grilles variées
section-dated: Jour après jour
section-new: "Nouveau à ce niveau : {techniques}."
section-again: "Ce niveau demande : {techniques}."
section-trial: Ces grilles demandent de courts essais.
section-tip: Voir l’astuce page {page}.
puzzle-count: "{n} grille | {n} grilles"
puzzle-range: Grille {first} | Grilles {first}–{last}
level-range: "{first} à {last}"
answer-page: Solution p. {page}
puzzle-page: Grille p. {page}
page: p. {page}
answer-page-short: → p. {page}
copyright-default: © {author}. Tous droits réservés.
isbn: ISBN {isbn}

# Exercises and points
exercise-lines: Essaie une ligne
exercise-mistakes: Trouve l’erreur
exercise-blank: Crée ta grille
exercise-count: "{n} exercice | {n} exercices"
task-lines: Ne remplis que les cases certaines.
task-lines-twin: La ligne du bas ne doit pas copier celle du haut.
task-mistakes: Chaque cadre enfreint une règle. Regarde ses lignes et entoure l’erreur.
task-three: Entoure les trois pareils à la suite.
task-count: Entoure la ligne où un symbole revient trop souvent.
task-twin: Entoure les deux lignes identiques.
task-sign: Entoure le signe qui est faux.
motto-three: "Jamais trois pareils à la suite, en ligne ou en colonne !"
motto-count: "On compte ce que contient chaque rangée !"
task-solve: "La grille | Les grilles"
task-solve-first: D’abord, remplir la grille.
task-word: "Le mot secret"
task-message: "Le message secret"
secret-word: "Le mot est"
score: "Score"
score-of: "sur {points}"
task-blank: Crée une grille pour quelqu’un d’autre.
blank-fill: Remplis toute la grille au crayon. Vérifie chaque règle dans chaque ligne et chaque colonne.
blank-copy: Recopie-la sur une autre feuille. C’est ta solution.
blank-rub: Cache une case. Efface-la seulement si les cases encore remplies disent ce qu’elle doit contenir.
blank-repeat: Refais l’étape 3 encore et encore. Puis donne ta grille à quelqu’un.
exercise-dots: Un petit point marque une case impossible à connaître.
points: "{n} point | {n} points"
points-each: "{points} par grille"

secret-task: Quelles cases numérotées contiennent {a-disc} ? Additionne leurs nombres.
secret-task-yellow: Quelles cases jaunes contiennent {a-disc} ? Additionne leurs nombres.
secret-total: Total
secret-letter: Lettre
secret-page: À reporter page {page}.
secret-pages: Chaque lettre est à reporter page {page}.
secret-title: Le message secret
secret-collect: Écris la lettre de chaque grille au-dessus de son numéro.
secret-table: Du total à la lettre
secret-answer: "Le message secret ({puzzles}) : {secret}"
secret-mark: nombre {number}
secret-reveal: Chaque grille résolue donne une lettre. Elle vient des cases numérotées qui contiennent {a-disc}.

beginner: Débutant
easy: Facile
medium: Moyen
hard: Difficile
expert: Expert
master: Maître
beyond: Hors catégorie

pair: paires
gap: trous
count: comptage
last-one: le dernier
two-left: les deux derniers
twin: pas de rangées jumelles
runs: séries
twin-deep: jumelles lointaines
what-if: hypothèse

rules-goal: Placez {a-disc} ou {a-ring} dans chaque case vide, en respectant ces règles dans chaque ligne et chaque colonne.
rule-1: Jamais trois pareils. Ne placez jamais trois {discs} ni trois {rings} à la suite.
rule-2: Autant de chaque. Chaque ligne et chaque colonne contiennent autant de {discs} que de {rings}.
rule-2-shares: Cela fait {shares}.
rule-2-share: "{half} de chaque sur {length} cases"
rule-2-range: "{first}, et ainsi de suite jusqu’à {last}"
rule-2-odd: Dans une rangée de longueur impaire, l’un des deux symboles a une case de plus.
rule-3: Pas de rangées jumelles. Aucune ligne n’est identique à une autre ligne, ni aucune colonne à une autre colonne.
rules-sound: Chaque grille a une seule solution, et il n’est jamais nécessaire de deviner.
rules-master: "Le niveau Maître demande aussi un court essai : on suppose un symbole et on constate qu’il enfreint une règle."
rules-beyond: Les grilles « Hors catégorie » ont une seule solution, mais demandent des essais plus longs que ceux de ce livre.
rules-counts: Les petits nombres à côté et au-dessous d’une grille indiquent combien de {discs} (premier nombre) et de {rings} (second nombre) il manque à chaque rangée.
rules-brief: >-
  Remplissez la grille de {discs} et de {rings}, sans jamais placer trois symboles pareils à la suite.
  Chaque ligne et chaque colonne en contiennent autant de chaque sorte.
rules-brief-3: Deux lignes ou deux colonnes ne sont jamais identiques.
rules-levels: Ce qu’ajoute chaque niveau
right: Juste
wrong: Faux
sample-puzzle: Une grille
sample-answer: Sa solution

tips-intro: Une rangée est une ligne ou une colonne. Sur chaque image, les cases décisives sont marquées et les nouvelles cases ont un cadre épais.
tip-pair: >-
  Parcourez chaque ligne, puis chaque colonne, en cherchant deux symboles pareils côte à côte.
  Un troisième est interdit : les cases aux deux bouts prennent donc l’autre symbole.
tip-gap: >-
  Cherchez dans les lignes et les colonnes deux symboles pareils séparés par une case vide. Elle prend l’autre symbole.
  Chaque case remplie peut créer une paire ou un trou : regardez aussitôt sa ligne et sa colonne.
tip-count: >-
  Quand une rangée a son compte d’un symbole, terminez-la avec l’autre.
  Cette rangée de six a déjà ses trois {discs} : les autres cases sont des {rings}.
tip-last-one: >-
  Trouvez une rangée où il ne manque qu’un exemplaire d’un symbole, et demandez-vous où il doit aller.
  Ici, il faut {a-disc} dans les cases marquées, sinon trois {rings} se suivraient. Il n’en reste pas pour la dernière case.
tip-two-left: >-
  Quand un symbole manque deux fois, demandez-vous où il doit aller. Il manque deux {discs} à cette rangée de dix.
  Chaque tronçon marqué prend {a-disc}, sinon trois {rings} se suivraient. Il n’en reste pas pour la dernière case.
tip-twin: >-
  Quand une rangée est presque pleine, comparez-la aux rangées terminées de même sens.
  Celle du bas peut finir de deux façons. L’une copierait celle du haut : c’est donc l’autre.
tip-runs: >-
  Dans une longue rangée, comptez le minimum de {discs} qu’exige chaque série de cases vides, puis additionnez.
  Si cela épuise ce qui reste, aucune série n’en reçoit davantage. Ici, trois séries prennent les trois qui restent.
tip-twin-deep: >-
  Une rangée terminée peut aussi décider d’une rangée encore très vide. Celle du bas attend encore {a-disc}, pas plus.
  Si ce symbole allait dans la cinquième case, les autres seraient des {rings} et la rangée copierait celle du haut.
tip-what-if: >-
  Quand rien d’autre n’avance, supposez un symbole dans une case et poursuivez uniquement avec les paires, les trous et le comptage.
  Si l’une des règles est enfreinte, la case contient l’autre symbole. Sinon, vous n’avez rien appris : effacez l’essai.
runs-table: >-
  Le tableau donne le minimum et le maximum de {discs} dans une série de cases vides, selon sa longueur et ses deux voisins.
  Une barre figure le bord de la grille. Pour les {rings}, échangez les deux symboles.
runs-length: Longueur
runs-one-way: >-
  Quand le comptage impose à une série son minimum de {discs}, les séries ci-dessous n’y parviennent que d’une seule façon.
  Les cases grisées sont les voisins ; le bord de la grille compte comme {a-disc}.

example-intro: >-
  Suivez une grille du début à la fin. Les colonnes portent des lettres et les lignes des numéros.
  Sur chaque image, les nouvelles cases ont un cadre épais et celles qui donnent la raison sont grisées.
example-more: "On continue : {techniques}."
example-finish: "On termine : {techniques}."
example-key: "{level} : le moment clé"
hints-use: "Vous bloquez ? Faites d’abord tout ce que permettent {techniques}. Cherchez ensuite dans la liste de votre grille la première case encore vide : vous pouvez maintenant la déduire."
hints-no-help: Lisez la liste de gauche à droite. Si un indice ne vous aide pas, cherchez une étape facile oubliée, ou comparez votre grille à la solution.
hints-easy: Pour une grille facile, la liste ne donne que les premiers endroits, trois au plus, où {techniques} ne suffisent pas.
hints-beginner: Les grilles pour débutants n’ont pas de liste.
hints-beyond: Pour une grille hors catégorie, la liste est incomplète ou absente.
hint-count: comptez ce qui manque à la {line} et cherchez où le placer
hint-signs: utilisez aussi les signes de la {line}
hint-compare: "la {line} ne doit pas devenir une copie de la {twin}"
hint-compare-two: "la {line} ne doit devenir une copie ni de la {first} ni de la {last}"
hint-try: "essayez-y un symbole, puis l’autre : l’un enfreint vite une règle"
hint-example: "Par exemple : {hint}"
hint-worked: "Vous bloquez et {cell} est encore vide : regardez donc la {line}."

part: Partie {number}
volume: Tome {volume}
puzzle-title: Grille {number}
answer-on-page: Solution page {page}
hint-on-page: Indice page {page}
hint-page: Indice p. {page}
time: Temps
new-here: "Nouveau : {techniques}"
remember: "Rappel : {techniques}"
more-on-page: À lire page {page}
more-on-pages: À lire pages {first} et {last}
section-tips: Voir les astuces pages {first} et {last}.
section-tips-short: "Astuces : p. {first}, {last}."
tips-line: Une rangée est une ligne ou une colonne.
key-pale: Les cases teintées donnent la raison, et les symboles pâles sont ceux que vous pouvez inscrire.
key-coloured: Les cases teintées donnent la raison, et les symboles en couleur sont ceux que vous pouvez inscrire.
key-framed: Les cases teintées donnent la raison, et les cases encadrées sont celles que vous pouvez remplir.
example-start: Suivez une grille du début à la fin.
example-others: "L’autre nouveau symbole s’en déduit ({techniques}). | Les {n} autres nouveaux symboles s’en déduisent ({techniques})."
step-number: Étape {number}
line-counts: "{ones} et {zeros} par ligne et par colonne."
line-equal: Autant de {discs} que de {rings} par ligne et par colonne.
line-three: Jamais trois symboles pareils à la suite !
line-twin: Pas deux rangées identiques !
certificate: Diplôme
certificate-deed: a résolu la grille de ce livre | a résolu les {n} grilles de ce livre
certificate-exercises: a fait tous les exercices de ce livre
certificate-signed: Signature
belongs-to: Ce livre appartient à
notes: Notes
tracker: Ma progression
tracker-intro: Cochez chaque grille résolue, ou notez votre temps.

# Covers
cover-headline: Deux symboles. Trois règles.
cover-headline-2: Deux symboles. Deux règles.
cover-promise: Aucun hasard.
cover-blurb: Chaque grille a une seule solution, et son niveau reflète le raisonnement qu’elle demande vraiment.
cover-puzzles: grilles
cover-large-print: Gros caractères
cover-try: À vous de jouer
cover-sizes: "{count}, de {first} à {last}"
cover-size: "{count} de {size}"
cover-tips: Des astuces illustrées
cover-example: Un exemple, pas à pas
cover-hints: Indices et solutions à la fin
cover-answers: Toutes les solutions à la fin

heard-size: "{columns} colonnes et une ligne. | {columns} colonnes et {n} lignes."
heard-row: "Ligne {number} : {pieces}."
heard-piece: "{piece} en {column}"
heard-alike: "{cell} est identique à {other}."
heard-unlike: "{cell} diffère de {other}."
heard-mark: "{cell} porte le nombre {number}."
heard-shaded: "En grisé : {cells}."
heard-new: "Nouveau : {cells}."
heard-tried: "À l’essai : {cells}."
heard-wrong: "L’erreur : {cells}."
heard-answer: "Solution : {puzzle}"
heard-solution: Solution
heard-edge: le bord
heard-picture: Image
heard-code: Code QR

fill: "{cells} est {this} | {cells} sont des {these}"
step: "{fills} : {reason}"
why-pair: "{cells} sont deux {these} côte à côte, et il ne peut pas y en avoir trois."
why-gap: la case est entre deux {these}, {cells}.
why-count: la {line} a déjà {amount}.
why-stretches: "la {line} peut encore recevoir {amount}, pas plus. Pour éviter trois {others} à la suite, {stretches}."
why-stretch: "{cells} doit prendre {amount}"
why-none-left: Il n’en reste pas pour les autres cases.
why-wasted: En placer en {cells} en laisserait trop peu pour le reste.
why-placed: Avec l’autre symbole en {cells}, il en faudrait davantage.
why-twin: sinon la {line} serait identique à la {twins}.
why-what-if: "supposons que ce soit {this}. Alors {chain}, et {breach}."
why-what-if-direct: "si c’était {this}, {breach}."
trial-fill: "{cells} serait {this} | {cells} seraient des {these}"
breach-1: "{cells} feraient trois {these} à la suite"
breach-2: la {line} aurait trop de {these}
breach-3: la {line} serait identique à la {twin}

worksheet-title: Grilles binaires
name: Nom
class: Classe
date: Date
sheet: Fiche {code}
sheet-page: "{page} sur {pages}"
version: Version {letter}
key: Corrigé
key-earlier: Corrigé des fiches précédentes
week: Semaine {number}
key-row: Sous chaque solution, la ligne qui avait le plus de cases vides, pour vérifier vite.
key-corner: Un coin noir signale une case donnée.

newspaper-title: Grille binaire
number: N° {number}
previous: Solution du {weekday} {date}
previous-numbered: Solution du n° {number} ({weekday})
previous-page: Solutions du n° {number} ({weekday})
next-week: Solution {weekday} prochain. | Solutions {weekday} prochain.
later-week: Solution le {date}. | Solutions le {date}.
prize-title: Grille concours
prize-task: Additionnez les nombres des cases marquées qui contiennent {a-disc}.
prize: Envoyez-nous le total.
prize-was: Le total était {total}
prize-total: "Total du concours : {total}"
credit: "{author}"
proof: Épreuve
weekdays: dimanche, lundi, mardi, mercredi, jeudi, vendredi, samedi
months: janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
first-of-month: 1er
day-and-month: "{day} {month}"
full-date: "{weekday} {date} {year}"
month-and-year: "{month} {year}"

web-section: Partie
web-puzzle: Grille
web-next: Grille suivante
web-undo: Annuler
web-hint: Indice
web-counts: Totaux
web-pause: Pause
web-resume: Reprendre
web-restart: Recommencer
web-theme: Clair ou sombre
web-time: Temps
web-paused: En pause
web-solved: Résolue en {time}.
web-wrong: La case {cell} est fausse. Videz-la et regardez de nouveau.
web-empty: vide
web-given: donnée
web-three: trois pareils
web-too-many: trop d’un symbole
web-twin: identique à une autre rangée
web-sign: contredit un signe
web-alike: identique à {cell} d’après un signe
web-unlike: différente de {cell} d’après un signe
web-needs: "Il manque à la {line} : {ones}, {zeros}"
web-unsaved: Ce navigateur ne conserve pas votre progression.
web-no-script: Les grilles ont besoin de JavaScript.
web-too-old: Ce navigateur est trop ancien. Il faut au moins Safari 16, Chrome ou Edge 105, ou Firefox 110.
web-no-step: Aucune des astuces ne permet d’aller plus loin ici.
web-controls: Commandes
web-pointer: >-
  Cliquez ou touchez une case pour passer de vide à {a-disc}, puis à {a-ring}. Un clic droit ou un appui long va dans l’autre sens.
  Faites glisser le long d’une ligne ou d’une colonne pour en remplir plusieurs.
web-key-move: Se déplacer
web-key-place: Placer ou retirer {a-disc} ou {a-ring}
web-key-cycle: Symbole suivant
web-key-empty: Vider la case
web-space: Espace
web-start: Jouer
web-ask-code: Tape le code imprimé sur ta fiche.
web-no-code: Aucune fiche n’a ce code. Regarde de nouveau ta fiche.
web-other-sheet: Autre fiche
web-sheet-end: C’est la dernière grille de ta fiche.
web-fill-marked: les cases encadrées sont des {these}
web-why-room: la {line} peut encore recevoir {amount}, et le tronçon marqué en demande autant. | la {line} peut encore recevoir {amount}, et les tronçons marqués en demandent autant.
web-why-pair-room: la {line} peut encore recevoir {amount}, pas plus, et le = en prendrait deux.
web-why-pair-and-room: la {line} ne peut plus recevoir que {amount}. Les cases marquées ne laissent qu’une place, et le = en prendrait deux.
web-why-every-way: aucun autre choix ne permet de finir la {line} selon les règles.
web-why-trial: avec {this} à cet endroit, les étapes faciles mènent à une faute dans la {line}.
web-is-three: "{cells} font trop de {these} à la suite."
web-is-sign: "{cells} contredisent le signe qui les sépare."
web-is-too-many: la {line} a trop de {these}.
web-is-twin: la {line} est identique à la {twin}.
web-room: "Place restante dans la {line} : {ones}, {zeros}"
web-over: "{count} de trop"
web-counts-needed: Les nombres indiquent combien de {discs} (en gras) et de {rings} il manque à chaque rangée. Un moins signale un excès.
web-counts-room: Les nombres indiquent combien de {discs} (en gras) et de {rings} chaque rangée peut encore recevoir au plus. Un moins signale un excès.
web-touch: Sur un écran tactile, un balayage fait défiler. Pour remplir plusieurs cases, appuyez longuement sur un symbole, puis faites glisser.
web-enter: Entrée
web-backspace: Retour arrière
web-delete: Suppr
web-ctrl: Ctrl

# Slides
slide-ask: "Que mettre en {cells}\u00a0? | Que mettre dans les cases encadrées\u00a0?"
slide-look: "Regardez la {line}."
slide-look-signs: "Regardez la {line} et ses signes."
slide-compare: "Comparez la {line} à la {twin}."
slide-try: "Essayez-y un symbole. Une règle est-elle enfreinte\u00a0?"
slide-suppose: "{cell} peut-elle être {this}\u00a0?"
slide-so: L’autre symbole enfreindrait une règle.
slide-key-trial: La case encadrée n’est qu’une hypothèse, et les cases teintées enfreignent une règle.
slide-stuck: Aucune technique ne va plus loin.
slide-search: Il faut des essais pour trouver l’unique solution.
slide-givens: Les cases teintées étaient données.
slide-puzzle: La grille
slide-solution: La solution

# Puzzles with signs
with-signs: "{title} avec signes"
title-signs: "{title} avec signes"
sign: signes
equal-pair: paires égales
sign-count: comptage avec les signes
rule-signs: >-
  Suivez les signes. Deux cases séparées par = contiennent le même symbole. Deux cases séparées par × contiennent des symboles
  différents.
rule-signs-some: Seules certaines grilles ont des signes.
rules-brief-some: Certaines grilles ont des signes.
rules-brief-signs: Les cases reliées par = sont identiques, celles reliées par × différentes.
line-alike: Deux symboles pareils.
line-unlike: Deux symboles différents.
tip-sign: >-
  Cherchez un signe qui touche une case remplie. Avec =, recopiez le symbole ; avec ×, inscrivez l’autre. Ici, il y a {a-disc}
  avant le ×, donc {a-ring} après.
tip-equal-pair: >-
  Deux cases vides reliées par = forment une paire, même si son symbole est encore inconnu. Si une case remplie les touche dans
  leur rangée, toutes deux prennent l’autre symbole, sinon trois symboles pareils se suivraient.
tip-sign-count: >-
  Deux cases vides se comptent déjà : avec ×, elles prennent un symbole de chaque sorte ; avec =, deux symboles pareils. Cette
  rangée attend encore {a-disc}, pas plus. Ce symbole va dans une case marquée, donc les deux dernières sont des {rings}.
tip-what-if-signs: S’il y a des signes, suivez-les aussi, ainsi que les paires égales.
example-signs: Une grille avec signes
why-alike: le signe = impose le même symbole qu’en {cell}, qui est {this}.
why-unlike: le signe × impose un autre symbole qu’en {cell}, qui est {this}.
why-equal-pair: le signe = en fait une paire, et deux {these} en feraient trois à la suite avec {cell}.
why-room: la {line} peut encore recevoir {amount}, pas plus.
why-needs: "{stretches}."
why-stretch-three: "{cells} doit prendre {amount} pour éviter trois {others} à la suite"
why-stretch-unlike: "{sign} prend {amount}"
why-stretch-signs: "{cells} doit prendre {amount} pour respecter {signs} sans trois symboles pareils"
why-spare: Il reste donc seulement {amount}.
why-pair-too-many: La paire {signs} en prendrait deux. | Les paires {signs} en prendraient deux chacune.
why-every-way: aucun autre choix ne permet de finir la {line} en respectant les règles et les signes.
why-twin-signs: sinon, avec {signs}, la {line} serait identique à la {twins}.
breach-alike: "{cells} seraient différentes malgré le signe ="
breach-unlike: "{cells} seraient identiques malgré le signe ×"
cover-headline-4: Deux symboles. Quatre règles.
cover-signs: Toutes avec les signes = et ×
cover-some-signs: Certaines avec les signes = et ×
