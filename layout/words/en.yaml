# Every word that binarybook prints, in English. A spec's text: replaces any of these by its key.
# {braces} are filled in by the program. Where a value has two forms, "one | several", {n} picks between them.
# {discs}, {rings}, {a-disc} and {a-ring} may stand anywhere, and become the book's own symbols.

# A symbol's names: with an article | counted once | plural
name-disc: a disc | one disc | discs
name-ring: a ring | one ring | rings
name-one: a one | a single one | ones
name-zero: a zero | a single zero | zeros
name-x: an X | one X | Xs
name-o: an O | one O | Os
name-letter: "{letter} | one {letter} | {letter}s"
# For symbols with no name of their own. name-word also fills in the forms that symbol-names leaves out.
name-character: the letter {letter} | one {letter} | letters {letter}
name-digit: the digit {letter} | a single {letter} | digits {letter}
name-sign: the symbol {letter} | one {letter} | {letter} symbols
name-picture: the picture “{name}” | one “{name}” picture | “{name}” pictures
name-word: the symbol “{name}” | one “{name}” symbol | “{name}” symbols
# The built-in drawings, and common emoji
name-sun: a sun | one sun | suns
name-moon: a moon | one moon | moons
name-star: a star | one star | stars
name-heart: a heart | one heart | hearts
name-flower: a flower | one flower | flowers
name-butterfly: a butterfly | one butterfly | butterflies
name-fish: a fish | one fish | fish
name-shell: a shell | one shell | shells
name-leaf: a leaf | one leaf | leaves
name-acorn: an acorn | one acorn | acorns
name-pumpkin: a pumpkin | one pumpkin | pumpkins
name-ghost: a ghost | one ghost | ghosts
name-snowflake: a snowflake | one snowflake | snowflakes
name-tree: a tree | one tree | trees
name-red: a red circle | one red circle | red circles
name-blue: a blue circle | one blue circle | blue circles
name-striped: a striped circle | one striped circle | striped circles
name-spotted: a spotted circle | one spotted circle | spotted circles
name-cat: a cat | one cat | cats
name-dog: a dog | one dog | dogs
name-rabbit: a rabbit | one rabbit | rabbits
name-bear: a bear | one bear | bears
name-frog: a frog | one frog | frogs
name-bee: a bee | one bee | bees
name-apple: an apple | one apple | apples
name-banana: a banana | one banana | bananas
name-strawberry: a strawberry | one strawberry | strawberries
name-ball: a ball | one ball | balls
name-car: a car | one car | cars
name-snowman: a snowman | one snowman | snowmen
and: "{first} and {last}"
or: "{first} or {last}"
quoted: “{name}”
row: row {name}
column: column {name}

# Headings and captions
title: Binary Puzzles
contents: Contents
introduction: Introduction
rules: How to play
tips: Solving tips
example: A worked example
hints: Hints
answers: Answers
section-title: "{level} {size}"
section-own: More puzzles
section-mixed: Mixed puzzles
section-dated: Day by day
section-new: "New at this level: {techniques}."
section-again: This level calls for {techniques}.
section-trial: These puzzles need short trials.
section-tip: See the tip on page {page}.
puzzle-count: "{n} puzzle | {n} puzzles"
puzzle-range: Puzzle {first} | Puzzles {first}–{last}
level-range: "{first} to {last}"
answer-page: Answer p. {page}
puzzle-page: Puzzle p. {page}
page: p. {page}
answer-page-short: → p. {page}
copyright-default: © {author}. All rights reserved.
isbn: ISBN {isbn}

# Exercises and points
exercise-lines: Try a line
exercise-mistakes: Spot the mistake
exercise-blank: Make your own puzzle
exercise-count: "{n} exercise | {n} exercises"
task-lines: Fill in only the cells that you are sure of.
task-lines-twin: The lower row must not copy the upper one.
task-mistakes: Each box breaks one rule. Look along its rows, and circle the mistake.
task-three: Circle the three alike.
task-count: Circle the row with too many of one kind.
task-twin: Circle the two rows that are the same.
task-sign: Circle the sign that is wrong.
motto-three: "Never three alike in a row, across or down!"
motto-count: "Count what each line has!"
task-solve: "Solve the puzzle | Solve the puzzles"
task-solve-first: Fill the grid.
task-word: "Find the secret word"
task-message: "Find the secret message"
secret-word: "The word is"
score: "Score"
score-of: "out of {points}"
task-blank: Make a puzzle for a friend.
blank-fill: Fill the whole grid in pencil. Check every rule in every row and column.
blank-copy: Copy it onto other paper. That is your answer.
blank-rub: Cover one cell. Do the cells that are still filled tell you what it must be? Only then rub it out.
blank-repeat: Do step 3 again and again. Then give your puzzle to a friend.
exercise-dots: A dot marks a cell that cannot be known.
points: "{n} point | {n} points"
points-each: "{points} each"

# Secrets
secret-task: Which numbered cells hold {a-disc}? Add their numbers.
secret-task-yellow: Which yellow cells hold {a-disc}? Add their numbers.
secret-total: Total
secret-letter: Letter
secret-page: Write it on page {page}.
secret-pages: Write each letter on page {page}.
secret-title: The secret message
secret-collect: Write each puzzle’s letter over its number.
secret-table: From a total to a letter
secret-answer: "The secret message ({puzzles}): {secret}"
secret-mark: number {number}
secret-reveal: Solve each puzzle to get its letter. It comes from the numbered cells that hold {a-disc}.

beginner: Beginner
easy: Easy
medium: Medium
hard: Hard
expert: Expert
master: Master
beyond: Beyond master

# The techniques, as named in a sentence
pair: pairs
gap: gaps
count: counting
last-one: last one of a kind
two-left: two left
twin: no two lines alike
runs: runs
twin-deep: distant twins
what-if: what if

# Rules
rules-goal: Fill every empty cell with {a-disc} or {a-ring}, so that these rules hold in every row and every column.
rule-1: No three alike. Never put three {discs} or three {rings} next to each other.
rule-2: Equal counts. Each row and each column holds as many {discs} as {rings}.
rule-2-shares: That makes {shares}.
rule-2-share: "{half} of each in a line of {length}"
rule-2-range: "{first}, and so on up to {last}"
rule-2-odd: In a line of odd length, either symbol may have the one extra cell.
rule-3: No two lines alike. No row is the same as another row, and no column the same as another column.
rules-sound: Every puzzle has exactly one answer, and you never need to guess.
rules-master: Master puzzles also call for a short trial, where you suppose a symbol and see it break a rule.
rules-beyond: Puzzles marked “Beyond master” have one answer, but need longer trials than this book teaches.
rules-counts: The small numbers beside and below a grid show how many {discs} (first) and {rings} (second) each line still needs.
rules-brief: Fill the grid with {discs} and {rings}. Never put three alike next to each other in a row or column. Each row and column holds the same number of each.
rules-brief-3: No two rows and no two columns are the same.
rules-levels: What each level adds
right: Right
wrong: Wrong
sample-puzzle: A puzzle
sample-answer: Its answer

# Tips
tips-intro: A line is a row or a column. In each picture the reason is marked, and the new cells have a heavy frame.
tip-pair: >-
  Sweep along every row, then down every column, looking for two alike side by side.
  A third is not allowed, so the cells at both ends take the other symbol.
tip-gap: >-
  Sweep the rows and columns for two alike with one empty cell between them. It takes the other symbol.
  Each cell you fill can make a new pair or gap, so check its row and column straight away.
tip-count: >-
  When a line has its full share of one symbol, finish it with the other.
  This line of six already has its three {discs}, so the rest are {rings}.
tip-last-one: >-
  Find a line with room for just one more of a symbol, and ask where that one is needed.
  Here the marked cells need {a-disc}, or three {rings} would meet. That leaves none for the last cell.
tip-two-left: >-
  With two of a symbol left, ask where both are needed. This line of ten has room for two more {discs}.
  Each marked run needs one, or three {rings} would meet. That leaves none for the last cell.
tip-twin: >-
  When a line is nearly full, compare it with the finished lines that run the same way.
  The lower line can end in two ways. One would copy the upper line, so it must be the other.
tip-runs: >-
  In a long line, count the fewest {discs} that each run of empty cells must take, and add them up.
  If that uses all that the line has left, no run gets more. Here three runs use up the last three.
tip-twin-deep: >-
  A finished line can also decide a line with many empty cells. The lower line has room for {a-disc} and no more.
  If that went in the fifth cell, the rest would be {rings} and the line would copy the upper one.
tip-what-if: >-
  When nothing else moves, suppose a symbol in one cell and follow it with pairs, gaps and counting alone.
  If that breaks any of the rules, the cell holds the other symbol. If it does not, you have learnt nothing, so rub it out.
runs-table: >-
  The table gives the fewest and the most {discs} that a run of empty cells can take, by its length and its two neighbours.
  A bar is the edge of the grid. For {rings}, swap the two symbols.
runs-length: Length
runs-one-way: >-
  Once the count shows that a run must take its fewest {discs}, the runs below can do so in one way only.
  The marked cells are the neighbours; the edge of the grid acts as {a-disc}.

# The worked example and the hints
example-intro: >-
  Follow one puzzle from start to finish. Columns have letters and rows have numbers.
  In each picture the new cells have a heavy frame, and the cells that give the reason are shaded.
example-more: Carry on with {techniques}.
example-finish: Finish with {techniques}.
example-key: "{level}: the key moment"
hints-use: "Stuck? Do all that you can with {techniques}. Then find the first cell in your puzzle’s list that is still empty: it can be worked out now."
hints-no-help: Read the list from left to right. If a hint does not help, look again for an easy step that you have missed, or check your grid against the answer.
hints-easy: An easy puzzle lists only the first places, three at most, where {techniques} are not enough.
hints-beginner: A beginner’s puzzle has no list.
hints-beyond: For a puzzle beyond master, the list is incomplete or missing.
hint-count: count what {line} has left, and see where it must go
hint-signs: use the signs in {line} too
hint-compare: "{line} must not become a copy of {twin}"
hint-compare-two: "{line} must not become a copy of {first} or {last}"
hint-try: "try one symbol there, then the other: one soon breaks a rule"
hint-example: "For example: {hint}"
hint-worked: You are stuck, and {cell} is still empty, so look along {line}.

# Steps. {these} is the symbol that the step looks at, {others} its opposite, {amount} a number of them.
fill: "{cells} is {this} | {cells} are {these}"
step: "{fills}: {reason}"
why-pair: "{cells} are two {these} side by side, and a third may not join them."
why-gap: it lies between two {these}, {cells}.
why-count: "{line} already has its {amount}."
why-stretches: "{line} can take only {amount} besides those it has, and to avoid three {others} in a row, {stretches}."
why-stretch: "{cells} must take {amount}"
why-none-left: That leaves none for the other cells.
why-wasted: Spending any on {cells} would leave too few for the rest.
why-placed: With the other symbol at {cells}, more would be needed.
why-twin: otherwise {line} would end up the same as {twins}.
why-what-if: "suppose it were {this}. Then {chain}, and {breach}."
why-what-if-direct: "if it were {this}, {breach}."
trial-fill: "{cells} would be {this} | {cells} would be {these}"
breach-1: "{cells} would be three {these} in a row"
breach-2: "{line} would have too many {these}"
breach-3: "{line} would be the same as {twin}"

# Themes, and the further pages of a book
part: Part {number}
volume: Volume {volume}
puzzle-title: Puzzle {number}
answer-on-page: Answer on page {page}
hint-on-page: Hint on page {page}
hint-page: Hint p. {page}
time: Time
new-here: "New here: {techniques}"
remember: "Remember: {techniques}"
more-on-page: More on page {page}
more-on-pages: More on pages {first} and {last}
section-tips: See the tips on pages {first} and {last}.
section-tips-short: "Tips: p. {first}, {last}."
tips-line: A line is a row or a column.
key-pale: Shaded cells give the reason, and the pale pieces are the ones that you can now write in.
key-coloured: Shaded cells give the reason, and the coloured pieces are the ones that you can now write in.
key-framed: Shaded cells give the reason, and the framed cells are the ones that you can now fill.
example-start: Follow one puzzle from start to finish.
example-others: The other new piece then follows from {techniques}. | The other {n} new pieces then follow from {techniques}.
step-number: Step {number}
line-counts: "{ones} and {zeros} in every row and column."
line-equal: As many {discs} as {rings} in every row and column.
line-three: Never three alike together!
line-twin: No two lines the same!
certificate: Certificate
certificate-deed: has solved the puzzle in this book | has solved all {n} puzzles in this book
certificate-exercises: has done every exercise in this book
certificate-signed: Signed
belongs-to: This book belongs to
notes: Notes
tracker: My progress
tracker-intro: Tick each puzzle that you solve, or write in your time.

# Covers
cover-headline: Two symbols. Three rules.
cover-headline-2: Two symbols. Two rules.
cover-promise: Never a guess.
cover-blurb: Every puzzle has exactly one answer, and is graded by the reasoning that it really takes.
cover-puzzles: puzzles
cover-large-print: Large print
cover-try: Try one
cover-sizes: "{count}, from {first} to {last}"
cover-size: "{count}, each {size}"
cover-tips: Illustrated solving tips
cover-example: A worked example, step by step
cover-hints: Hints and answers at the back
cover-answers: All the answers at the back

# What a screen reader says of a grid or a picture. It is not printed.
heard-size: "{columns} columns and one row. | {columns} columns and {n} rows."
heard-row: "Row {number}: {pieces}."
heard-piece: "{piece} in {column}"
heard-alike: "{cell} equals {other}."
heard-unlike: "{cell} differs from {other}."
heard-mark: "{cell} has the number {number}."
heard-shaded: "Shaded: {cells}."
heard-new: "New: {cells}."
heard-tried: "Tried: {cells}."
heard-wrong: "The mistake: {cells}."
heard-answer: "Answer: {puzzle}"
heard-solution: Solution
heard-edge: the edge
heard-picture: Picture
heard-code: QR code

# Worksheets
worksheet-title: Binary puzzles
name: Name
class: Class
date: Date
sheet: Sheet {code}
sheet-page: "{page} of {pages}"
version: Version {letter}
key: Answer key
key-earlier: Answers to earlier sheets
week: Week {number}
key-row: Under each answer is its row with the most to fill in, for a quick check.
key-corner: A black corner marks a given.

# Newspapers
newspaper-title: Binary
number: No. {number}
previous: Solution of {weekday} {date}
previous-numbered: Solution to No. {number} ({weekday})
previous-page: Solutions to No. {number} ({weekday})
next-week: Solution next {weekday}. | Solutions next {weekday}.
later-week: Solution on {date}. | Solutions on {date}.
prize-title: Prize puzzle
prize-task: Add the numbers in the marked cells that hold {a-disc}.
prize: Send us the total.
prize-was: The total was {total}
prize-total: "Prize total: {total}"
credit: "{author}"
proof: Proof
weekdays: Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday
months: January, February, March, April, May, June, July, August, September, October, November, December
first-of-month: "1"
day-and-month: "{day} {month}"
full-date: "{weekday} {date} {year}"
month-and-year: "{month} {year}"

# The web edition
web-section: Section
web-puzzle: Puzzle
web-next: Next puzzle
web-undo: Undo
web-hint: Hint
web-counts: Counts
web-pause: Pause
web-resume: Resume
web-restart: Start again
web-theme: Light or dark
web-time: Time
web-paused: Paused
web-solved: Solved in {time}.
web-wrong: "{cell} is wrong. Take it out and look again."
web-empty: empty
web-given: given
web-three: three alike
web-too-many: too many of one kind
web-twin: the same as another line
web-sign: breaks a sign
web-alike: the same as {cell} by a sign
web-unlike: different from {cell} by a sign
web-needs: "Still needed in {line}: {ones}, {zeros}"
web-unsaved: This browser does not keep your progress.
web-no-script: The puzzles need JavaScript.
web-too-old: This browser is too old for the puzzles. They need Safari 16, Chrome or Edge 105, or Firefox 110, or a later one.
web-no-step: No technique in the tips goes further here.
web-controls: Controls
web-pointer: >-
  Click or tap a cell to go from empty to {a-disc} to {a-ring}. Right-click or press long to go the other way.
  Drag along a row or column to paint.
web-key-move: Move
web-key-place: Place or remove {a-disc} or {a-ring}
web-key-cycle: Next symbol
web-key-empty: Empty the cell
web-space: Space
web-start: Play
web-ask-code: Type the code that is printed on your sheet.
web-no-code: No sheet here has that code. Look at your sheet again.
web-other-sheet: Another sheet
web-sheet-end: This is the last puzzle on your sheet.
web-fill-marked: the framed cells are {these}
web-why-room: "{line} has room left for only {amount}, and the marked stretch needs that many. | {line} has room left for only {amount}, and the marked stretches need that many."
web-why-pair-room: "{line} has room left for only {amount}, and the = would take two."
web-why-pair-and-room: "{line} has room left for only {amount}. The marked cells need all but one, and the = would take two."
web-why-every-way: no other choice lets {line} be finished within the rules.
web-why-trial: try {this} there, and the easy steps lead to a broken rule in {line}.
web-is-three: "{cells} are too many {these} next to each other."
web-is-sign: "{cells} break the sign between them."
web-is-too-many: "{line} has too many {these}."
web-is-twin: "{line} is the same as {twin}."
web-room: "Room left in {line}: {ones}, {zeros}"
web-over: "{count} too many"
web-counts-needed: The numbers show how many {discs} (bold) and {rings} each line still needs. A minus means too many.
web-counts-room: The numbers show how many more {discs} (bold) and {rings} each line can take at most. A minus means too many.
web-touch: On a touch screen a swipe scrolls. To paint, press long on a piece first, and then drag it along.
web-enter: Enter
web-backspace: Backspace
web-delete: Delete
web-ctrl: Ctrl

# Slides
slide-ask: "What goes in {cells}? | What goes in the framed cells?"
slide-look: "Look at {line}."
slide-look-signs: "Look at {line} and its signs."
slide-compare: "Compare {line} with {twin}."
slide-try: "Try a symbol there. Does a rule break?"
slide-suppose: "Can {cell} be {this}?"
slide-so: The other symbol would break a rule.
slide-key-trial: The framed cell is only supposed, and the shaded cells break a rule.
slide-stuck: No technique goes further.
slide-search: A search finds the only solution.
slide-givens: The shaded cells were given.
slide-puzzle: The puzzle
slide-solution: The solution

# Puzzles with signs. {sign} and {signs} name them by their cells: B1=C1.
with-signs: "{title} with signs"
title-signs: "{title} with Signs"
sign: signs
equal-pair: equal pairs
sign-count: counting with signs
rule-signs: Follow the signs. Two cells with = between them hold the same symbol. Two with × between them hold different symbols.
rule-signs-some: Only some puzzles have signs.
rules-brief-some: Some puzzles have signs.
rules-brief-signs: Cells joined by = are alike, and cells joined by × differ.
line-alike: Both sides the same.
line-unlike: One of each.
tip-sign: >-
  Look for a sign with a filled cell on one side. Copy the symbol across an = sign, and write the other one across a × sign.
  Here {a-disc} stands before the ×, so {a-ring} comes after it.
tip-equal-pair: >-
  Two empty cells joined by = are a pair, even before you know its symbol. If a filled cell stands next to them in their line,
  both take the other symbol, or three alike would meet.
tip-sign-count: >-
  You can count two empty cells before you fill them: with × they take one of each symbol, and with = two of a kind. This line
  has room for {a-disc} and no more. The marked cells take it, so the last two are {rings}.
tip-what-if-signs: Where there are signs, follow them and their equal pairs too.
example-signs: A puzzle with signs
why-alike: the = makes it the same as {cell}, which is {this}.
why-unlike: the × makes it differ from {cell}, which is {this}.
why-equal-pair: the = makes them a pair, and two {these} would make three in a row with {cell}.
why-room: "{line} can take only {amount} besides those it has."
why-needs: "{stretches}."
why-stretch-three: "{cells} must take {amount} to avoid three {others} in a row"
why-stretch-unlike: "{sign} takes {amount}"
why-stretch-signs: "{cells} must take {amount} to keep {signs} without three alike"
why-spare: That leaves only {amount}.
why-pair-too-many: The pair {signs} would take two. | The pairs {signs} would take two each.
why-every-way: no other choice lets {line} be finished within the rules and its signs.
why-twin-signs: otherwise, with {signs}, {line} would end up the same as {twins}.
breach-alike: "{cells} would differ despite their ="
breach-unlike: "{cells} would be alike despite their ×"
cover-headline-4: Two symbols. Four rules.
cover-signs: All with = and × signs
cover-some-signs: Some with = and × signs
