# For ages 6 to 9. Model-written.
rules-goal: Remplis toutes les cases vides. Dessine {a-disc} ou {a-ring}.
rule-1: Jamais trois pareils. Deux à la suite, oui. Trois, non, ni en ligne ni en colonne.
rule-2: Moitié-moitié. Chaque rangée a autant de {discs} que de {rings}.
rule-2-odd: Ça ne tombe pas juste ? Une sorte en a un de plus.
rule-3: Pas de jumelles. Chaque ligne est différente. Chaque colonne aussi.
rule-signs: Regarde les signes. Le = dit pareil. Le × dit différent.
rules-sound: Il y a une seule solution. Pas besoin de deviner.
rules-master: Au niveau maître, tu fais des essais.
rules-brief: Dessine des {discs} et des {rings}. Jamais trois pareils à la suite, en ligne ou en colonne. Chaque rangée en a moitié-moitié.
rules-brief-3: Chaque ligne est différente, chaque colonne aussi.
rules-brief-signs: Le = dit pareil. Le × dit différent.
tips-line: Une rangée, c’est une ligne ou une colonne.
tip-pair: Deux {discs} à la suite ? Mets {a-ring} à chaque bout. L’inverse marche aussi.
tip-gap: Deux {rings} et un trou ? Mets {a-disc} au milieu. L’inverse marche aussi.
tip-count: Cette rangée de six a déjà trois {discs}. Finis-la avec des {rings}. L’inverse marche aussi.
tip-last-one: Ici, il manque juste {a-disc}. Sa place est dans la partie marquée. Sinon, trois {rings} se suivent. Au bout, mets donc {a-ring}.
tip-two-left: Ici, il manque deux {discs}. Chaque partie marquée veut {a-disc}. Au bout, mets donc {a-ring}.
tip-twin: Regarde la rangée pleine. L’autre ne doit pas la copier. Remplis-la dans l’autre sens.
tip-runs: Ici, il manque trois {discs}. Chaque partie marquée veut {a-disc}. Il n’en reste pas pour la dernière case.
tip-twin-deep: Regarde la rangée pleine. Dessous, essaie {a-disc} dans la cinquième case. Les deux seraient pareilles. Mets donc {a-ring}.
tip-what-if: Tu bloques ? Essaie au crayon et continue. Ça ne va pas ? Alors c’est l’autre. Sinon, efface.
tip-sign: Après =, dessine pareil. Après ×, dessine l’autre.
tip-equal-pair: Deux cases avec = font une paire. Regarde la case d’à côté. La paire prend l’autre sorte.
tip-sign-count: Un × prend un de chaque. Ici, il ne manque alors plus de {discs}. Finis avec des {rings}.
example-start: Faisons une grille ensemble.
why-pair: "{cells} sont deux {these}. Trois, c’est trop."
why-gap: "{cells} sont des {these}. Trois, c’est trop."
key-pale: Les cases teintées disent pourquoi. Ce qui est pâle est nouveau.
key-coloured: Les cases teintées disent pourquoi. Ce qui est en couleur est nouveau.
key-framed: Les cases teintées disent pourquoi. Ce qui est encadré est nouveau.
