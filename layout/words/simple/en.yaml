# For ages 6 to 9. These take the place of the sentences with the same keys.
rules-goal: Fill every empty cell. Draw {a-disc} or {a-ring}.
rule-1: Never three alike. Two together are fine. Three are not, across or down.
rule-2: The same number. Each line gets as many {discs} as {rings}.
rule-2-odd: Is the line’s length odd? Then one kind gets one more.
rule-3: No twins. No two rows may match. No two columns may match.
rule-signs: Look at the signs. An = means the same. A × means different.
rules-sound: There is one right answer. You never need to guess.
rules-master: In a master puzzle, you try things out.
rules-brief: Draw {discs} and {rings}. Never put three alike together, across or down. Each line gets the same number of both.
rules-brief-3: No two rows may match, and no two columns.
rules-brief-signs: An = means the same. A × means different.
tips-line: A line goes across or down.
tip-pair: Two {discs} together? Put {a-ring} at each end. Two {rings} need {discs} at the ends.
tip-gap: Two {rings} with one gap? Put {a-disc} in it. Two {discs} need {a-ring} in the gap.
tip-count: This line of six has its three {discs}. So the rest are {rings}. It works the other way too.
tip-last-one: This line needs one more of the {discs}. It must go in the marked cells. If not, three {rings} meet. So the last cell gets {a-ring}.
tip-two-left: This line needs two more {discs}. Each marked part needs one. So the last cell gets {a-ring}.
tip-twin: Look at the full line. The other line must not copy it. So fill it the other way.
tip-runs: This line needs three more {discs}. Each marked part needs one. So none is left for the last cell.
tip-twin-deep: Look at the full line. Try {a-disc} in the fifth cell below. The lines would end up the same. So draw {a-ring} there.
tip-what-if: Stuck? Try one in pencil, and go on. Does a rule break? Then it is the other one. If not, rub it out.
tip-sign: After an =, draw the same. After a ×, draw the other one.
tip-equal-pair: Two cells with = are a pair. Look at the cell next to them. The pair gets the other kind.
tip-sign-count: A × always takes one of each. Here it takes the last of the {discs}. So the rest are {rings}.
example-start: Let’s do one together.
why-pair: "{cells} are two {these}. Three would be too many."
why-gap: "{cells} are {these}. Three would be too many."
key-pale: Shaded cells show why. The pale pieces are new.
key-coloured: Shaded cells show why. The coloured pieces are new.
key-framed: Shaded cells show why. The framed cells are new.
