# Spanish, model-written. en.yaml explains the keys. The symbols' names differ in gender,
# so the sentences put no article or adjective with them.

name-disc: un disco | un disco | discos
name-ring: un anillo | un anillo | anillos
name-one: un 1 | un solo 1 | unos
name-zero: un 0 | un solo 0 | ceros
name-x: una X | una X | X
name-o: una O | una O | O
name-letter: "una {letter} | una {letter} | {letter}"
name-character: una letra {letter} | una letra {letter} | letras {letter}
name-digit: una cifra {letter} | una cifra {letter} | cifras {letter}
name-sign: un símbolo {letter} | un símbolo {letter} | símbolos {letter}
name-picture: un dibujo «{name}» | un dibujo «{name}» | dibujos «{name}»
name-word: un símbolo «{name}» | un símbolo «{name}» | símbolos «{name}»
name-sun: un sol | un sol | soles
name-moon: una luna | una luna | lunas
name-star: una estrella | una estrella | estrellas
name-heart: un corazón | un corazón | corazones
name-flower: una flor | una flor | flores
name-butterfly: una mariposa | una mariposa | mariposas
name-fish: un pez | un pez | peces
name-shell: una concha marina | una concha marina | conchas marinas
name-leaf: una hoja | una hoja | hojas
name-acorn: una bellota | una bellota | bellotas
name-pumpkin: una calabaza | una calabaza | calabazas
name-ghost: un fantasma | un fantasma | fantasmas
name-snowflake: un copo de nieve | un copo de nieve | copos de nieve
name-tree: un abeto | un abeto | abetos
name-red: un círculo rojo | un círculo rojo | círculos rojos
name-blue: un círculo azul | un círculo azul | círculos azules
name-striped: un círculo rayado | un círculo rayado | círculos rayados
name-spotted: un círculo moteado | un círculo moteado | círculos moteados
name-cat: un gato | un gato | gatos
name-dog: un perro | un perro | perros
name-rabbit: un conejo | un conejo | conejos
name-bear: un oso | un oso | osos
name-frog: una rana | una rana | ranas
name-bee: una abeja | una abeja | abejas
name-apple: una manzana | una manzana | manzanas
name-banana: un plátano | un plátano | plátanos
name-strawberry: una fresa | una fresa | fresas
name-ball: una pelota | una pelota | pelotas
name-car: un coche | un coche | coches
name-snowman: un muñeco de nieve | un muñeco de nieve | muñecos de nieve
and: "{first} y {last}"
or: "{first} o {last}"
quoted: «{name}»
row: fila {name}
column: columna {name}

title: Pasatiempos binarios
contents: Índice
introduction: Introducción
rules: Cómo se juega
tips: Consejos
example: Un ejemplo paso a paso
hints: Pistas
answers: Soluciones
section-title: "{level} {size}"
section-own: Más pasatiempos
section-mixed: Pasatiempos variados
section-dated: Día a día
section-new: "Novedad de este nivel: {techniques}."
section-again: "Este nivel exige: {techniques}."
section-trial: Estos pasatiempos exigen tanteos breves.
section-tip: Consulta el consejo de la página {page}.
puzzle-count: "{n} pasatiempo | {n} pasatiempos"
puzzle-range: Pasatiempo {first} | Pasatiempos {first}–{last}
level-range: De {first} a {last}
answer-page: Solución p. {page}
puzzle-page: Pasatiempo p. {page}
page: p. {page}
answer-page-short: → p. {page}
copyright-default: © {author}. Todos los derechos reservados.
isbn: ISBN {isbn}

# Exercises and points
exercise-lines: Prueba con una línea
exercise-mistakes: Encuentra el error
exercise-blank: Crea tu pasatiempo
exercise-count: "{n} ejercicio | {n} ejercicios"
task-lines: Rellena solo las casillas que sepas con seguridad.
task-lines-twin: La fila de abajo no puede ser igual a la de arriba.
task-mistakes: Cada recuadro incumple una regla. Mira sus filas y rodea el error.
task-three: Rodea los tres iguales seguidos.
task-count: Rodea la fila que tiene demasiados de un tipo.
task-twin: Rodea las dos filas iguales.
task-sign: Rodea el signo que está mal.
motto-three: "¡Nunca tres iguales seguidos, ni en fila ni en columna!"
motto-count: "¡Cuenta lo que tiene cada línea!"
task-solve: "Resuelve el pasatiempo | Resuelve los pasatiempos"
task-solve-first: Rellena la cuadrícula.
task-word: "Descubre la palabra secreta"
task-message: "Descubre el mensaje secreto"
secret-word: "La palabra es"
score: "Puntuación"
score-of: "de {points}"
task-blank: Crea un pasatiempo para otra persona.
blank-fill: Rellena a lápiz toda la cuadrícula. Comprueba cada regla en cada fila y columna.
blank-copy: Cópiala en otro papel. Esa es tu solución.
blank-rub: Tapa una casilla. ¿Te dicen las que siguen llenas qué debe haber en ella? Solo entonces, bórrala.
blank-repeat: Repite el paso 3 muchas veces. Después, dale tu pasatiempo a alguien.
exercise-dots: Un puntito marca una casilla que no se puede saber.
points: "{n} punto | {n} puntos"
points-each: "{points} cada uno"

secret-task: ¿Qué casillas numeradas tienen {a-disc}? Suma sus números.
secret-task-yellow: ¿Qué casillas amarillas tienen {a-disc}? Suma sus números.
secret-total: Total
secret-letter: Letra
secret-page: Escríbela en la página {page}.
secret-pages: Escribe cada letra en la página {page}.
secret-title: El mensaje secreto
secret-collect: Escribe cada letra encima de su número.
secret-table: Del total a la letra
secret-answer: "El mensaje secreto ({puzzles}): {secret}"
secret-mark: número {number}
secret-reveal: Cada cuadrícula resuelta da una letra. Sale de las casillas numeradas que tienen {a-disc}.

beginner: Inicial
easy: Fácil
medium: Medio
hard: Difícil
expert: Experto
master: Maestro
beyond: Más que maestro

pair: parejas
gap: huecos
count: recuento
last-one: el último que falta
two-left: quedan dos
twin: sin líneas iguales
runs: tramos
twin-deep: gemelas lejanas
what-if: suposición

rules-goal: Pon {a-disc} o {a-ring} en cada casilla vacía, de modo que se cumplan estas reglas en cada fila y cada columna.
rule-1: Nunca tres iguales. No pongas nunca tres {discs} ni tres {rings} en casillas seguidas.
rule-2: La misma cantidad. Cada fila y cada columna tiene el mismo número de {discs} que de {rings}.
rule-2-shares: Son {shares}.
rule-2-share: "{half} de cada en una línea de {length}"
rule-2-range: "{first}, y así sucesivamente hasta {last}"
rule-2-odd: En una línea de longitud impar, uno de los dos símbolos ocupa una casilla más.
rule-3: Sin líneas iguales. Ninguna fila es igual a otra fila, y ninguna columna es igual a otra columna.
rules-sound: Cada pasatiempo tiene una sola solución, y nunca hace falta adivinar.
rules-master: "El nivel Maestro exige además un tanteo breve: se supone un símbolo y se ve que rompe una regla."
rules-beyond: Los pasatiempos «Más que maestro» tienen una sola solución, pero exigen tanteos más largos que los de este libro.
rules-counts: Los números pequeños al lado y debajo de una cuadrícula indican la cantidad de {discs} (primer número) y de {rings} (segundo) que le falta a cada línea.
rules-brief: Rellena la cuadrícula con {discs} y {rings}, sin poner nunca tres iguales en casillas seguidas. Cada fila y columna tiene la misma cantidad de cada símbolo.
rules-brief-3: No hay dos filas ni dos columnas iguales.
rules-levels: Qué añade cada nivel
right: Bien
wrong: Mal
sample-puzzle: Un ejemplo
sample-answer: Su solución

tips-intro: Una línea es una fila o una columna. En cada dibujo está marcado el motivo, y las casillas nuevas tienen un marco grueso.
tip-pair: >-
  Recorre cada fila y luego cada columna en busca de dos símbolos iguales juntos.
  No puede haber un tercero, así que las casillas de ambos extremos llevan el otro símbolo.
tip-gap: >-
  Busca en las filas y columnas dos símbolos iguales con una casilla vacía en medio. Ahí va el otro símbolo.
  Cada casilla que rellenas puede crear otra pareja u otro hueco: mira enseguida su fila y su columna.
tip-count: >-
  Cuando una línea ya tiene todo su cupo de un símbolo, termínala con el otro.
  Esta línea de seis ya tiene sus tres {discs}, así que el resto son {rings}.
tip-last-one: >-
  Busca una línea en la que un símbolo solo quepa una vez más, y piensa dónde hace falta.
  Aquí las casillas marcadas necesitan {a-disc}, o se juntarían tres {rings}. Para la última casilla solo queda {a-ring}.
tip-two-left: >-
  Cuando un símbolo falta dos veces, piensa dónde hace falta. En esta línea de diez caben dos {discs} más.
  Cada tramo marcado necesita {a-disc}, o se juntarían tres {rings}. Para la última casilla solo queda {a-ring}.
tip-twin: >-
  Cuando una línea está casi llena, compárala con las líneas terminadas de la misma dirección.
  La de abajo puede acabar de dos maneras. Una copiaría la de arriba, así que tiene que ser la otra.
tip-runs: >-
  En una línea larga, cuenta el mínimo de {discs} que necesita cada tramo de casillas vacías, y súmalos.
  Si eso agota lo que le queda a la línea, ningún tramo recibe más. Aquí tres tramos gastan lo que queda.
tip-twin-deep: >-
  Una línea terminada también puede decidir otra con muchas casillas vacías. En la de abajo cabe {a-disc} más.
  Si fuera en la quinta casilla, el resto serían {rings} y la línea copiaría la de arriba.
tip-what-if: >-
  Cuando nada más avanza, supón un símbolo en una casilla y sigue solo con parejas, huecos y recuento.
  Si se rompe cualquiera de las reglas, la casilla lleva el otro símbolo. Si no, no has averiguado nada: bórralo.
runs-table: >-
  La tabla da el mínimo y el máximo de {discs} que admite un tramo de casillas vacías, según su longitud y sus dos vecinos.
  Una barra es el borde de la cuadrícula. Para {rings}, intercambia los dos símbolos.
runs-length: Longitud
runs-one-way: >-
  Cuando el recuento obliga a un tramo a llevar su mínimo de {discs}, estos tramos solo lo logran de una manera.
  Las casillas marcadas son los vecinos; el borde de la cuadrícula cuenta como {a-disc}.

example-intro: >-
  Sigue un pasatiempo de principio a fin. Las columnas llevan letras y las filas, números.
  En cada dibujo, las casillas nuevas tienen un marco grueso y las que dan el motivo están sombreadas.
example-more: Sigue con {techniques}.
example-finish: Termina con {techniques}.
example-key: "{level}: el momento clave"
hints-use: "¿No avanzas? Haz primero todo lo que puedas con {techniques}. Busca después en la lista de tu pasatiempo la primera casilla que siga vacía: esa ya se puede deducir."
hints-no-help: Lee la lista de izquierda a derecha. Si una pista no te ayuda, busca algún paso fácil que se te haya escapado, o compara con la solución.
hints-easy: En un pasatiempo fácil, la lista solo da los primeros puntos, tres como mucho, en los que no bastan {techniques}.
hints-beginner: Los de nivel inicial no tienen lista.
hints-beyond: En los «Más que maestro», la lista está incompleta o falta.
hint-count: cuenta lo que falta en la {line} y mira dónde debe ir
hint-signs: usa también los signos de la {line}
hint-compare: "la {line} no puede acabar igual que la {twin}"
hint-compare-two: "la {line} no puede acabar igual que la {first} ni que la {last}"
hint-try: "prueba ahí un símbolo y luego el otro: uno rompe pronto una regla"
hint-example: "Por ejemplo: {hint}"
hint-worked: No avanzas y {cell} sigue vacía, así que mira la {line}.

part: Parte {number}
volume: Volumen {volume}
puzzle-title: Pasatiempo {number}
answer-on-page: Solución en la página {page}
hint-on-page: Pista en la página {page}
hint-page: Pista p. {page}
time: Tiempo
new-here: "Novedad: {techniques}"
remember: "Recuerda: {techniques}"
more-on-page: Más en la página {page}
more-on-pages: Más en las páginas {first} y {last}
section-tips: Consulta los consejos de las páginas {first} y {last}.
section-tips-short: "Consejos: p. {first}, {last}."
tips-line: Una línea es una fila o una columna.
key-pale: Las casillas sombreadas dan el motivo, y los símbolos claros son los que ya puedes escribir.
key-coloured: Las casillas sombreadas dan el motivo, y los símbolos de color son los que ya puedes escribir.
key-framed: Las casillas sombreadas dan la razón, y las enmarcadas son las que ya se pueden rellenar.
example-start: Sigue un pasatiempo de principio a fin.
example-others: El otro símbolo nuevo sale después con {techniques}. | Los otros {n} símbolos nuevos salen después con {techniques}.
step-number: Paso {number}
line-counts: "{ones} y {zeros} en cada fila y columna."
line-equal: El mismo número de {discs} que de {rings} en cada fila y columna.
line-three: ¡Nunca tres iguales seguidos!
line-twin: ¡Ni dos líneas iguales!
certificate: Diploma
certificate-deed: ha resuelto el pasatiempo de este libro | ha resuelto los {n} pasatiempos de este libro
certificate-exercises: ha hecho todos los ejercicios de este libro
certificate-signed: Firma
belongs-to: Este libro pertenece a
notes: Notas
tracker: Mi progreso
tracker-intro: Marca cada pasatiempo que resuelvas, o apunta tu tiempo.

# Covers
cover-headline: Dos símbolos. Tres reglas.
cover-headline-2: Dos símbolos. Dos reglas.
cover-promise: Sin adivinar.
cover-blurb: Cada pasatiempo tiene una sola solución, y su nivel refleja el razonamiento que de verdad exige.
cover-puzzles: pasatiempos
cover-large-print: Letra grande
cover-try: Prueba uno
cover-sizes: "{count}, de {first} a {last}"
cover-size: "{count} de {size}"
cover-tips: Consejos ilustrados
cover-example: Un ejemplo paso a paso
cover-hints: Pistas y soluciones al final
cover-answers: Todas las soluciones al final

heard-size: "{columns} columnas y una fila. | {columns} columnas y {n} filas."
heard-row: "Fila {number}: {pieces}."
heard-piece: "{piece} en {column}"
heard-alike: "{cell} es igual a {other}."
heard-unlike: "{cell} es distinta de {other}."
heard-mark: "{cell} lleva el número {number}."
heard-shaded: "Sombreado: {cells}."
heard-new: "Nuevo: {cells}."
heard-tried: "Se prueba: {cells}."
heard-wrong: "El error: {cells}."
heard-answer: "Solución: {puzzle}"
heard-solution: Solución
heard-edge: el borde
heard-picture: Imagen
heard-code: Código QR

fill: "{cells} es {this} | {cells} son {these}"
step: "{fills}: {reason}"
why-pair: "{cells} son dos {these} en casillas seguidas, y no puede haber tres."
why-gap: está entre dos {these}, {cells}.
why-count: la {line} ya tiene {amount}.
why-stretches: "la {line} solo admite {amount} más y, para que no se junten tres {others}, {stretches}."
why-stretch: "{cells} necesita {amount}"
why-none-left: No queda nada para otras casillas.
why-wasted: Poner ese símbolo en {cells} no dejaría bastante para el resto.
why-placed: Con el otro símbolo en {cells} harían falta más.
why-twin: si no, la {line} acabaría igual que la {twins}.
why-what-if: "supón que es {this}. Entonces {chain}, y {breach}."
why-what-if-direct: "si fuera {this}, {breach}."
trial-fill: "{cells} sería {this} | {cells} serían {these}"
breach-1: "{cells} serían tres {these} en casillas seguidas"
breach-2: la {line} tendría un exceso de {these}
breach-3: la {line} sería igual que la {twin}

worksheet-title: Pasatiempos binarios
name: Nombre
class: Clase
date: Fecha
sheet: Ficha {code}
sheet-page: "{page} de {pages}"
version: Versión {letter}
key: Soluciones
key-earlier: Soluciones de fichas anteriores
week: Semana {number}
key-row: Bajo cada solución está la fila con más casillas vacías, para corregir rápido.
key-corner: Una esquina negra marca una casilla dada.

newspaper-title: Binario
number: N.º {number}
previous: Solución del {weekday} {date}
previous-numbered: Solución del n.º {number} ({weekday})
previous-page: Soluciones del n.º {number} ({weekday})
next-week: La solución, el próximo {weekday}. | Las soluciones, el próximo {weekday}.
later-week: La solución, el {date}. | Las soluciones, el {date}.
prize-title: Concurso
prize-task: Suma los números de las casillas marcadas que tengan {a-disc}.
prize: Envíanos el total.
prize-was: El total era {total}
prize-total: "Total del concurso: {total}"
credit: "{author}"
proof: Prueba
weekdays: domingo, lunes, martes, miércoles, jueves, viernes, sábado
months: enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
first-of-month: "1"
day-and-month: "{day} de {month}"
full-date: "{weekday}, {date} de {year}"
month-and-year: "{month} de {year}"

web-section: Sección
web-puzzle: Pasatiempo
web-next: Siguiente
web-undo: Deshacer
web-hint: Pista
web-counts: Recuento
web-pause: Pausa
web-resume: Seguir
web-restart: Reiniciar
web-theme: Claro u oscuro
web-time: Tiempo
web-paused: En pausa
web-solved: Resuelto en {time}.
web-wrong: "{cell} está mal. Vacía la casilla y vuelve a mirar."
web-empty: vacía
web-given: dada
web-three: tres iguales
web-too-many: exceso de un símbolo
web-twin: igual que otra línea
web-sign: incumple un signo
web-alike: igual que {cell} según un signo
web-unlike: distinta de {cell} según un signo
web-needs: "Faltan en la {line}: {ones}, {zeros}"
web-unsaved: Este navegador no guarda tu progreso.
web-no-script: Los pasatiempos necesitan JavaScript.
web-too-old: Este navegador es demasiado antiguo. Hace falta al menos Safari 16, Chrome o Edge 105, o Firefox 110.
web-no-step: Ninguna técnica de los consejos avanza más aquí.
web-controls: Controles
web-pointer: >-
  Haz clic o toca una casilla para pasar de vacía a {a-disc} y a {a-ring}. El clic derecho o una pulsación larga va al revés.
  Arrastra por una fila o columna para rellenar varias.
web-key-move: Moverse
web-key-place: Poner o quitar {a-disc} o {a-ring}
web-key-cycle: Símbolo siguiente
web-key-empty: Vaciar la casilla
web-space: Espacio
web-start: Jugar
web-ask-code: Escribe el código impreso en tu ficha.
web-no-code: Ninguna ficha tiene ese código. Vuelve a mirar tu ficha.
web-other-sheet: Otra ficha
web-sheet-end: Aquí termina tu ficha.
web-fill-marked: las casillas enmarcadas son {these}
web-why-room: la {line} solo admite {amount} más, y el tramo marcado necesita esa cantidad. | la {line} solo admite {amount} más, y los tramos marcados necesitan esa cantidad.
web-why-pair-room: la {line} solo admite {amount} más, y el = llevaría dos.
web-why-pair-and-room: la {line} solo admite {amount} más. Las casillas marcadas dejan un solo sitio, y el = llevaría dos.
web-why-every-way: de otro modo no se puede completar la {line} según las reglas.
web-why-trial: con {this} ahí, los pasos fáciles llevan a un error en la {line}.
web-is-three: "{cells} son más de dos {these} en casillas seguidas."
web-is-sign: "{cells} incumplen el signo que las une."
web-is-too-many: la {line} tiene un exceso de {these}.
web-is-twin: la {line} es igual que la {twin}.
web-room: "Sitio que queda en la {line}: {ones}, {zeros}"
web-over: "{count} de más"
web-counts-needed: Los números indican la cantidad de {discs} (en negrita) y de {rings} que le falta a cada línea. Un menos indica exceso.
web-counts-room: Los números indican el máximo de {discs} (en negrita) y de {rings} que aún cabe en cada línea. Un menos indica exceso.
web-touch: En una pantalla táctil, deslizar desplaza la página. Para rellenar varias casillas, mantén pulsado un símbolo y luego arrastra.
web-enter: Intro
web-backspace: Retroceso
web-delete: Supr
web-ctrl: Ctrl

# Slides
slide-ask: "¿Qué va en {cells}? | ¿Qué va en las casillas enmarcadas?"
slide-look: "Mira la {line}."
slide-look-signs: "Mira la {line} y sus signos."
slide-compare: "Compara la {line} con la {twin}."
slide-try: "Prueba ahí un símbolo. ¿Se incumple una regla?"
slide-suppose: "¿Puede {cell} ser {this}?"
slide-so: El otro símbolo incumpliría una regla.
slide-key-trial: La casilla enmarcada es solo una suposición, y las sombreadas incumplen una regla.
slide-stuck: Ninguna técnica permite avanzar.
slide-search: Hay que probar para hallar la única solución.
slide-givens: Las casillas sombreadas venían dadas.
slide-puzzle: El pasatiempo
slide-solution: La solución

# Puzzles with signs
with-signs: "{title} con signos"
title-signs: "{title} con signos"
sign: signos
equal-pair: parejas iguales
sign-count: recuento con signos
rule-signs: >-
  Sigue los signos. Dos casillas con = en medio llevan el mismo símbolo. Dos casillas con × en medio llevan símbolos distintos.
rule-signs-some: Solo algunos pasatiempos tienen signos.
rules-brief-some: Algunos pasatiempos tienen signos.
rules-brief-signs: Las casillas unidas por = son iguales, y las unidas por ×, distintas.
line-alike: Dos símbolos iguales.
line-unlike: Dos símbolos distintos.
tip-sign: >-
  Busca un signo con una casilla llena a un lado. Con =, copia el símbolo; con ×, escribe el otro. Aquí hay {a-disc} antes del
  ×, así que después va {a-ring}.
tip-equal-pair: >-
  Dos casillas vacías unidas por = son una pareja, aunque aún no sepas su símbolo. Si tienen al lado una casilla llena de su
  misma línea, las dos llevan el otro símbolo, o se juntarían tres iguales.
tip-sign-count: >-
  Dos casillas vacías ya se pueden contar: con × llevan un símbolo de cada clase, y con =, dos iguales. En esta línea solo cabe
  {a-disc} más. Ese símbolo va en una casilla marcada, así que las dos últimas son {rings}.
tip-what-if-signs: Si hay signos, usa también los signos y las parejas iguales.
example-signs: Un pasatiempo con signos
why-alike: el signo = pide el mismo símbolo que en {cell}, que es {this}.
why-unlike: el signo × pide un símbolo distinto del de {cell}, que es {this}.
why-equal-pair: el signo = las hace pareja, y con {cell} se juntarían tres {these}.
why-room: la {line} solo admite {amount} más.
why-needs: "{stretches}."
why-stretch-three: "{cells} necesita {amount} para que no se junten tres {others}"
why-stretch-unlike: "{sign} lleva {amount}"
why-stretch-signs: "{cells} necesita {amount} para cumplir {signs} sin tres iguales"
why-spare: Solo queda {amount}.
why-pair-too-many: La pareja {signs} llevaría dos. | Las parejas {signs} llevarían dos cada una.
why-every-way: de otro modo no se puede completar la {line} cumpliendo las reglas y los signos.
why-twin-signs: si no, con {signs}, la {line} acabaría igual que la {twins}.
breach-alike: "{cells} serían distintas a pesar del signo ="
breach-unlike: "{cells} serían iguales a pesar del signo ×"
cover-headline-4: Dos símbolos. Cuatro reglas.
cover-signs: Todos con los signos = y ×
cover-some-signs: Algunos con los signos = y ×
