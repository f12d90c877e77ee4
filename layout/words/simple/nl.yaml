# For ages 6 to 9. Model-written.
rules-goal: Vul alle lege vakjes. Teken {a-disc} of {a-ring}.
rule-1: Nooit drie dezelfde. Twee bij elkaar mag. Drie niet, opzij of omlaag.
rule-2: Eerlijk delen. Elke lijn krijgt evenveel {discs} als {rings}.
rule-2-odd: Komt het niet uit? Dan is er van één soort één meer.
rule-3: Geen tweelingen. Elke rij is anders. Elke kolom ook.
rule-signs: Let op de tekens. Een = is hetzelfde. Een × is anders.
rules-sound: Er is één goed antwoord. Je hoeft nooit te gokken.
rules-master: Bij een meesterpuzzel probeer je iets uit.
rules-brief: Teken {discs} en {rings}. Nooit drie dezelfde bij elkaar, opzij of omlaag. Elke lijn krijgt er van elk evenveel.
rules-brief-3: Elke rij is anders, en elke kolom ook.
rules-brief-signs: Een = is hetzelfde. Een × is anders.
tips-line: Een lijn gaat opzij of omlaag.
tip-pair: Twee {discs} bij elkaar? Zet aan elke kant {a-ring}. Andersom werkt het ook.
tip-gap: Twee {rings} met één gat? Zet er {a-disc} in. Andersom werkt het ook.
tip-count: Deze lijn van zes heeft al drie {discs}. De rest zijn dus {rings}. Andersom werkt het ook.
tip-last-one: Hier moet nog {a-disc} bij. Dat kan alleen in het gemerkte stuk. Anders krijg je drie {rings}. Achteraan komt dus {a-ring}.
tip-two-left: Hier moeten nog twee {discs} bij. Elk gemerkt stuk krijgt er één. Achteraan komt dus {a-ring}.
tip-twin: Kijk naar de volle lijn. De andere mag niet hetzelfde worden. Vul die dus andersom in.
tip-runs: Hier moeten nog drie {discs} bij. Elk gemerkt stuk krijgt er één. Voor het laatste vakje is er geen over.
tip-twin-deep: Kijk naar de volle lijn. Probeer eronder {a-disc} in vakje vijf. Dan worden de lijnen gelijk. Daar komt dus {a-ring}.
tip-what-if: Zit je vast? Probeer iets met potlood en ga door. Gaat het mis? Dan is het de andere. Zo niet, gum het uit.
tip-sign: Na een = teken je hetzelfde. Na een × teken je het andere.
tip-equal-pair: Twee vakjes met = zijn een paar. Kijk naar het vakje ernaast. Het paar krijgt de andere soort.
tip-sign-count: Een × krijgt er van elk één. Dan zijn de {discs} hier op. De rest zijn {rings}.
example-start: We doen er één samen.
why-pair: "{cells} zijn twee {these}. Drie is te veel."
why-gap: "{cells} zijn {these}. Drie is te veel."
key-pale: Aan de getinte vakjes zie je waarom. Wat licht is, is nieuw.
key-coloured: Aan de getinte vakjes zie je waarom. Wat kleur heeft, is nieuw.
key-framed: Aan de getinte vakjes zie je waarom. Wat een rand heeft, is nieuw.
