# French, model-written. These replace the sentences of ../fr.yaml that fit masculine names only.
rules-brief: >-
  Remplissez la grille de {discs} et de {rings}, sans jamais placer trois symboles pareils à la suite.
  Chaque ligne et chaque colonne en contiennent autant de chaque sorte.
tip-two-left: >-
  Quand un symbole manque deux fois, demandez-vous où il doit aller. Il manque deux {discs} à cette rangée de dix.
  Chaque tronçon marqué prend {a-disc}, sinon trois {rings} se suivraient. Il n’en reste pas pour la dernière case.
tip-runs: >-
  Dans une longue rangée, comptez le minimum de {discs} qu’exige chaque série de cases vides, puis additionnez.
  Si cela épuise ce qui reste, aucune série n’en reçoit davantage. Ici, trois séries prennent les trois qui restent.
tip-twin-deep: >-
  Une rangée terminée peut aussi décider d’une rangée encore très vide. Celle du bas attend encore {a-disc}, pas plus.
  Si ce symbole allait dans la cinquième case, les autres seraient des {rings} et la rangée copierait celle du haut.
runs-one-way: >-
  Quand le comptage impose à une série son minimum de {discs}, les séries ci-dessous n’y parviennent que d’une seule façon.
  Les cases grisées sont les voisins ; le bord de la grille compte comme {a-disc}.
why-pair: "{cells} sont deux {these} côte à côte, et il ne peut pas y en avoir trois."
why-none-left: Il n’en reste pas pour les autres cases.
