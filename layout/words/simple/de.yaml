# For ages 6 to 9. Model-written.
rules-goal: Fülle alle leeren Felder. In jedes kommt {a-disc} oder {a-ring}.
rule-1: Nie drei gleiche. Zwei dürfen zusammen stehen. Drei nicht, weder quer noch nach unten.
rule-2: Gleich viele. Jede Reihe bekommt so viele {discs} wie {rings}.
rule-2-odd: Geht es nicht auf? Dann gibt es von einer Sorte eins mehr.
rule-3: Keine Zwillinge. Jede Zeile sieht anders aus. Jede Spalte auch.
rule-signs: Achte auf = und ×. Ein = heißt gleich. Ein × heißt verschieden.
rules-sound: Es gibt nur eine Lösung. Du musst nie raten.
rules-master: Bei Meisterrätseln probierst du etwas aus.
rules-brief: Male {discs} und {rings}. Nie drei gleiche zusammen, weder quer noch nach unten. Jede Reihe bekommt von beiden gleich viele.
rules-brief-3: Jede Zeile sieht anders aus, jede Spalte auch.
rules-brief-signs: Ein = heißt gleich. Ein × heißt verschieden.
tips-line: Eine Reihe geht quer oder nach unten.
tip-pair: Zwei {discs} zusammen? An jedes Ende kommt {a-ring}. Andersherum geht es genauso.
tip-gap: Zwei {rings} mit einer Lücke? Hinein kommt {a-disc}. Andersherum geht es genauso.
tip-count: Diese Reihe hat sechs Felder und schon drei {discs}. Der Rest sind also {rings}. Andersherum geht es genauso.
tip-last-one: Hier fehlt nur noch {a-disc}. Der Platz dafür ist markiert. Sonst treffen sich drei {rings}. Ganz hinten steht also {a-ring}.
tip-two-left: Hier fehlen noch zwei {discs}. In jedes markierte Stück gehört {a-disc}. Ganz hinten steht also {a-ring}.
tip-twin: Schau auf die volle Reihe. Die andere darf nicht genauso aussehen. Fülle sie also andersherum.
tip-runs: Hier fehlen noch drei {discs}. In jedes markierte Stück gehört {a-disc}. Für das letzte Feld bleibt nichts übrig.
tip-twin-deep: Schau auf die volle Reihe. Steht unten im fünften Feld {a-disc}? Dann werden beide Reihen gleich. Dort steht also {a-ring}.
tip-what-if: Du steckst fest? Probiere etwas mit Bleistift und mach weiter. Geht es schief? Dann stimmt das andere. Sonst radiere es aus.
tip-sign: Nach = malst du dasselbe. Nach × malst du das andere.
tip-equal-pair: Zwei Felder mit = sind ein Paar. Schau auf das Feld daneben. Das Paar bekommt die andere Sorte.
tip-sign-count: Ein × braucht von jeder Sorte eins. Damit sind die {discs} hier vollzählig. Der Rest sind {rings}.
example-start: Wir lösen eins zusammen.
why-pair: "{cells} sind zwei {these}. Drei wären zu viel."
why-gap: "{cells} sind {these}. Drei wären zu viel."
key-pale: Getönte Felder zeigen, warum. Was blass ist, ist neu.
key-coloured: Getönte Felder zeigen, warum. Was bunt ist, ist neu.
key-framed: Getönte Felder zeigen, warum. Was umrahmt ist, ist neu.
