# For ages 6 to 9. Model-written.
rules-goal: Llena todas las casillas vacías. Dibuja {a-disc} o {a-ring}.
rule-1: Nunca tres iguales. Dos seguidos, sí. Tres no, ni de lado ni hacia abajo.
rule-2: Mitad y mitad. Cada línea lleva igual número de {discs} y {rings}.
rule-2-odd: ¿No sale justo? Entonces hay uno más de un tipo.
rule-3: Sin gemelas. Cada fila es distinta. Cada columna también.
rule-signs: Mira los signos. El = dice igual. El × dice distinto.
rules-sound: Solo hay una solución. Nunca tienes que adivinar.
rules-master: En el nivel maestro hay que hacer pruebas.
rules-brief: Dibuja {discs} y {rings}. Nunca tres iguales seguidos, ni de lado ni hacia abajo. Cada línea lleva mitad y mitad.
rules-brief-3: Cada fila es distinta, y cada columna también.
rules-brief-signs: El = dice igual. El × dice distinto.
tips-line: Una línea va de lado o hacia abajo.
tip-pair: ¿Dos {discs} sin hueco? Pon {a-ring} en cada punta. Al revés también vale.
tip-gap: ¿Dos {rings} con un hueco? Pon {a-disc} en medio. Al revés también vale.
tip-count: Esta línea de seis ya tiene tres {discs}. El resto son {rings}. Al revés también vale.
tip-last-one: Aquí solo falta {a-disc}. Tiene que ir en la parte marcada. Si no, se juntan tres {rings}. Al final va {a-ring}.
tip-two-left: Aquí faltan dos {discs}. Cada parte marcada necesita {a-disc}. Al final va {a-ring}.
tip-twin: Mira la línea llena. La otra no puede copiarla. Llénala al revés.
tip-runs: Aquí faltan tres {discs}. Cada parte marcada necesita {a-disc}. No sobra nada para la última casilla.
tip-twin-deep: Mira la línea llena. Debajo, prueba {a-disc} en la quinta casilla. Las dos acabarían iguales. Ahí va {a-ring}.
tip-what-if: ¿No avanzas? Prueba algo a lápiz y sigue. ¿Se rompe una regla? Entonces va lo otro. Si no, bórralo.
tip-sign: Tras el =, dibuja lo mismo. Tras el ×, dibuja lo otro.
tip-equal-pair: Dos casillas con = son pareja. Mira la casilla de al lado. La pareja lleva lo otro.
tip-sign-count: El × lleva uno de cada. Así aquí ya no faltan {discs}. El resto son {rings}.
example-start: Hagamos uno juntos.
why-pair: "{cells} son dos {these}. Tres sería demasiado."
why-gap: "{cells} son {these}. Tres sería demasiado."
key-pale: Las casillas con sombra dicen por qué. Lo claro es nuevo.
key-coloured: Las casillas con sombra dicen por qué. Lo de color es nuevo.
key-framed: Las casillas con sombra dicen por qué. Lo que tiene marco es nuevo.
