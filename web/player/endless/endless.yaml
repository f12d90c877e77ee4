# What only the endless game says. It is kept apart from the books' wording, since no spec can replace it.
new-board: {en: New board, nl: Nieuwe puzzel, de: Neues Rätsel, fr: Nouvelle grille, es: Nuevo tablero}
more: {en: More, nl: Meer, de: Mehr, fr: Plus, es: Más}
pick-size: {en: Size, nl: Formaat, de: Größe, fr: Taille, es: Tamaño}
pick-level: {en: Level, nl: Niveau, de: Stufe, fr: Niveau, es: Nivel}
pick-signs: {en: With = and ×, nl: Met = en ×, de: Mit = und ×, fr: Avec = et ×, es: Con = y ×}
begun: {en: begun, nl: begonnen, de: begonnen, fr: en cours, es: empezado}
making: {en: Making a board…, nl: De puzzel wordt gemaakt…, de: Das Rätsel entsteht…, fr: Création de la grille…, es: Creando el tablero…}
cancel: {en: Cancel, nl: Annuleren, de: Abbrechen, fr: Annuler, es: Cancelar}
keep: {en: Keep playing, nl: Verder spelen, de: Weiterspielen, fr: Garder la grille, es: Seguir jugando}
give-up:
  en: Give up this board?
  nl: Deze puzzel opgeven?
  de: Dieses Rätsel aufgeben?
  fr: "Abandonner cette grille\u00a0?"
  es: ¿Abandonar este tablero?
unfinished:
  en: "{kind} is not finished. A new board of this size takes its place."
  nl: "{kind} is nog niet af. Een nieuwe puzzel van dit formaat komt ervoor in de plaats."
  de: "{kind} ist noch nicht gelöst. Ein neues Rätsel dieser Größe ersetzt es."
  fr: "La grille {kind} n’est pas terminée. Une nouvelle grille de cette taille la remplace."
  es: "El tablero {kind} está sin terminar. Uno nuevo de este tamaño lo sustituye."
maker-none:
  en: No board of this kind was found. Choose another size or level.
  nl: Zo’n puzzel is niet gevonden. Kies een ander formaat of niveau.
  de: Ein solches Rätsel wurde nicht gefunden. Wählen Sie eine andere Größe oder Stufe.
  fr: Aucune grille de ce type n’a été trouvée. Choisissez une autre taille ou un autre niveau.
  es: No se ha encontrado ningún tablero así. Elige otro tamaño u otro nivel.
maker-broken:
  en: This browser cannot make boards. It needs Safari 16.4, Chrome or Edge 105, or Firefox 113, or a later one.
  nl: Deze browser kan geen puzzels maken. Je hebt minstens Safari 16.4, Chrome of Edge 105, of Firefox 113 nodig.
  de: Dieser Browser kann keine Rätsel erzeugen. Nötig ist mindestens Safari 16.4, Chrome oder Edge 105 oder Firefox 113.
  fr: Ce navigateur ne peut pas créer de grilles. Il faut au moins Safari 16.4, Chrome ou Edge 105, ou Firefox 113.
  es: Este navegador no puede crear tableros. Hace falta al menos Safari 16.4, Chrome o Edge 105, o Firefox 113.
