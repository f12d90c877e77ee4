package spec

import (
	"slices"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/art"
	"binarybook/layout/model"
	"binarybook/layout/theme"
)

// Every key is described once, here or beside its reader. Hints list the keys in this order.

// The limits on text, in characters.
const (
	mostTitle        = 300
	mostISBN         = 50
	mostVolume       = 50
	mostLink         = 500
	mostBlurb        = 2000
	mostCopyright    = 20_000
	mostIntroduction = 100_000
)

var (
	kinds        = []string{KindBook, KindWorksheet, KindNewspaper}
	forBook      = []string{KindBook}
	forWorksheet = []string{KindWorksheet}
	forNewspaper = []string{KindNewspaper}
	withSections = []string{KindBook, KindWorksheet}

	symbolNames = append([]string{"discs", "digits", "xo"}, art.Choices()...)
)

// topKeys is filled late, because the hint for an unknown key looks through it.
var topKeys []Key

func init() {
	topKeys = slices.Concat(commonKeys, pressKeys, bookKeys, editionKeys, worksheetKeys, newspaperKeys)
}

// TopKeys describes the keys at the top of a spec of any kind, and through them all others.
func TopKeys() []Key { return slices.Clone(topKeys) }

// Keys lists every key of every kind of spec, as a path such as "sections.size".
func Keys() []string { return pathsOf("", topKeys) }

func pathsOf(prefix string, keys []Key) (paths []string) {
	for _, k := range keys {
		paths = append(append(paths, prefix+k.Name), pathsOf(prefix+k.Name+".", k.Inner())...)
	}
	return paths
}

var commonKeys = []Key{
	{
		Name: "kind", Label: "What to make", Default: "book",
		Type: word(kinds, func(*reader, string) {}).labelled(kindLabels), // Parse has read it
		Help: "A book, a class set of [worksheets](classrooms.md), or a panel for each day of a [newspaper](newspapers.md).",
	},
	{
		Name: "title", Label: "Title", Otherwise: "Binary Puzzles",
		Type: text(mostTitle, func(r *reader) *string { return &r.Title }),
		Help: "Printed in large type on a book's cover and title page, or at the head of a worksheet or panel.",
	},
	{
		Name: "subtitle", Label: "Subtitle", Kinds: withSections,
		Type: text(mostTitle, func(r *reader) *string { return &r.Subtitle }),
		Help: "A smaller line under the title.",
	},
	{
		Name: "author", Label: "Author",
		Type: text(mostTitle, func(r *reader) *string { return &r.Author }),
		Help: "The person, school or publisher to credit.",
		More: "In a book it is also the name in the © line.",
	},
	{
		Name: "logo", Label: "Logo",
		Type: file(func(r *reader, path string) { r.Logo = path }),
		Help: "A [picture](design.md#pictures) for the title page, the head of a worksheet, or a newspaper's panel.",
	},
	{
		Name: "language", Label: "Language", Default: "en",
		Type: Type{Shape: Word, Choices: model.Languages(), read: (*reader).language}.labelled(languageLabels),
		Help: "The [language](languages.md) of the rules, headings and dates; what you type is not translated.",
	},
	{
		Name: "seed", Label: "Puzzle seed", Otherwise: "drawn for you",
		Type: Type{Shape: Text, Most: MostSeed, read: (*reader).seed},
		Help: "Any word or number; a different one gives different puzzles.",
		More: "The same one gives the same puzzles within a release. One that is drawn for you is kept in [the lock](lock.md).",
	},
	{
		Name: "distinct", Label: "No two lines alike", Default: "true",
		Type: flag(func(r *reader, on bool) { r.Distinct = on }),
		Help: "The third rule: every row differs from the other rows, and every column from the other columns.",
		More: "If you leave it out and every puzzle has [signs](signs.md#rule-3), it is off.",
	},
	{
		Name: "avoid", Label: "Puzzles to avoid",
		Type: list(0, 1000, file(func(r *reader, path string) { r.Avoid = append(r.Avoid, path) })).or(Path),
		Help: "Keeps out the puzzles of an earlier volume: give its .lock file, or any file of puzzles.",
	},
	{
		Name: "page", Label: "Paper and printer",
		Type: mapping(pageKeys, problem.Phrase("page-example")),
		Help: "The [size, margins and ink](spec.md#page) of the pages.",
	},
	{
		Name: "style", Label: "Look",
		Type: mapping(styleKeys, problem.Phrase("style-example")),
		Help: "The [theme, symbols and fonts](spec.md#style), and what is printed round each grid.",
	},
	{
		Name: "text", Label: "Your own wording",
		Type: Type{Shape: Wording, Choices: model.TextKeys(), read: (*reader).wording},
		Help: "Replaces any [built-in heading or sentence](languages.md), such as \"Answers\" or a rule.",
	},
	{
		Name: "dpi", Label: "Picture resolution", Default: "600",
		Type: number(36, 2400, func(r *reader) *int { return &r.DPI }),
		Help: "How sharp PNG files are, in dots per inch: 300 or more for print, 150 for a screen.",
	},
	{
		Name: "sections", Label: "Sections", Kinds: withSections,
		Type: list(1, MostSections, Type{Shape: Mapping, Keys: sectionKeys, read: (*reader).addSection}),
		Help: "Each [section](spec.md#sections) is a run of puzzles of one size and level.",
	},
}

var styleKeys = []Key{
	{
		Name: "theme", Label: "Theme", Default: "plain",
		Type: word(theme.Names(), func(r *reader, word string) { r.Style.Theme = word }),
		Help: "Sets the [lettering, headings and decoration](design.md#themes); the puzzles stay the same.",
	},
	{
		Name: "color", Label: "Accent colour", Otherwise: "the theme's",
		Type: color(func(r *reader, rgb [3]uint8) { r.Style.Color = &rgb }),
		Help: "Used for headings and decoration; it prints as a grey where the ink is black.",
		More: "Give a plain name, or write it as in `\"#ee4f6b\"`, in quotes.",
	},
	{
		Name: "symbols", Label: "Symbols", Otherwise: "`discs`; `sun-moon` in the playful theme",
		Type: Type{Shape: Word, Or: []Shape{Pair}, Choices: symbolNames, read: (*reader).symbols}.labelled(symbolLabels),
		Help: "The two marks that fill the cells: a built-in pair, or [your own](design.md#symbols) letters or pictures.",
		More: "Write your own as in `[A, B]`: the one, then the zero.",
	},
	{
		Name: "symbol-names", Label: "Names of the symbols",
		Type: Type{Shape: List, Least: 2, Most: 2, read: (*reader).symbolNames},
		Help: "What the rules and tips call each symbol, for one and for several, as in `cat | cats`.",
		More: "Write the two as in `[cat | cats, dog | dogs]`.",
	},
	{
		Name: "dividers", Label: "Section title pages", Kinds: forBook, Otherwise: "the theme's choice",
		Type: flag(func(r *reader, on bool) { r.Style.Dividers = &on }),
		Help: "Opens each section with a right-hand page of its own.",
	},
	{
		Name: "time-box", Label: "Line for the time", Kinds: withSections, Otherwise: "`true` in a modern book",
		Type: flag(func(r *reader, on bool) { r.Style.TimeBox = &on }),
		Help: "Gives solvers a place to write how long each puzzle took.",
	},
	{
		Name: "show-level", Label: "Show the level", Default: "true",
		Type: flag(func(r *reader, on bool) { r.Style.HideLevel = !on }),
		Help: "Prints how hard each puzzle is; turn it off if solvers should not know.",
	},
	{
		Name: "shade", Label: "Shade the filled cells", Otherwise: "`true` in a book, unless it is literary",
		Type: flag(func(r *reader, on bool) { r.Style.Shade = on }),
		Help: "Tints the cells that come filled in, so they stand out from the solver's own.",
	},
	{
		Name: "counts", Label: "Counts beside the grid", Default: "false",
		Type: flag(func(r *reader, on bool) { r.Style.Counts = on }),
		Help: "A help for beginners: prints how many of each symbol every row and column still needs.",
		More: "A line of odd length then has one cell over, which may take either.",
	},
	{
		Name: "labels", Label: "Row and column labels", Default: "false",
		Type: flag(func(r *reader, on bool) { r.Style.Labels = on }),
		Help: "Letters the columns and numbers the rows, so that a cell can be named.",
		More: "They are always on in a book with hints.",
	},
	{
		Name: "large-print", Label: "Large print", Default: "false",
		Type: flag(func(r *reader, on bool) { r.Style.LargePrint = on }),
		Help: "Bigger cells and type, for readers with low vision.",
		More: "Puzzle cells then have at least 11 mm, answer cells 5.5 mm and type 16 pt (text 18), and nothing is in italics.",
	},
	{
		Name: "font", Label: "Your own font", Otherwise: "the theme's",
		Type: Type{Shape: Mapping, Or: []Shape{Path}, Keys: fontKeys, read: (*reader).fonts},
		Help: "[A .ttf, .otf or .ttc file](languages.md#your-own-font), for a house style or for letters that the built-in fonts lack.",
		More: "Give one file, or one for each style.",
	},
}

var fontKeys = []Key{
	{
		Name: "regular", Label: "Regular font",
		Type: file(func(r *reader, path string) { r.Fonts["regular"] = path }),
		Help: "Used for the rules and other ordinary text.",
	},
	{
		Name: "bold", Label: "Bold font",
		Type: file(func(r *reader, path string) { r.Fonts["bold"] = path }),
		Help: "The heavy weight of the same family, which usually comes as a file of its own.",
	},
	{
		Name: "italic", Label: "Italic font",
		Type: file(func(r *reader, path string) { r.Fonts["italic"] = path }),
		Help: "The slanted style of the same family, which usually comes as a file of its own.",
	},
	{
		Name: "headings", Label: "Font for headings", Otherwise: "the bold one",
		Type: file(func(r *reader, path string) { r.Fonts["headings"] = path }),
		Help: "Lets titles and headings differ from the rest of the text.",
	},
	{
		Name: "fallback", Label: "Fonts for other characters",
		Type: list(0, MostFallbacks, file(func(r *reader, path string) { r.FallbackFonts = append(r.FallbackFonts, path) })).or(Path),
		Help: "Used only for letters that the other fonts lack, as in an Arabic or Chinese name.",
		More: "They are tried in order.",
	},
}

var sectionKeys = append([]Key{
	{
		Name: "title", Label: "Heading", Otherwise: "level and size",
		Type: text(mostTitle, func(r *reader) *string { return &r.section.Title }),
		Help: "Printed above these puzzles, as in \"Warming up\".",
	},
	{
		Name: "count", Label: "How many", Otherwise: "12 (worksheet: 2)",
		Type: number(1, MostPuzzles, func(r *reader) *int { return &r.section.Count }),
		Help: "The number of puzzles in this section; on a worksheet, for each pupil.",
	},
	{
		Name: "per-page", Label: "Puzzles on a page", Otherwise: "to suit the page",
		Type: number(1, 1000, func(r *reader) *int { return &r.section.PerPage }),
		Help: "Fewer on a page gives larger cells.",
		More: "Cells under 6 mm are a warning, and under 3.5 mm an error.",
	},
	{
		Name: "cell", Label: "Cell size", Otherwise: "to suit the page",
		Type: length(3, 100, func(r *reader, points float64) { r.section.Cell = points }),
		Help: "Makes every cell exactly this wide, as in `9mm`.",
	},
	{
		Name: "before", Label: "Pages before it", Kinds: forBook,
		Type: partNames(nil, func(r *reader) *[]string { return &r.section.Before }),
		Help: "[Your own pages](design.md#your-own-pages), such as a lesson, to lead into this section.",
	},
	{
		Name: "from", Label: "Your own puzzle file",
		Type: file(func(r *reader, path string) { r.section.From = path }),
		Help: "Prints the puzzles of a [file](commands.md#puzzle-files) that you supply; their size and level are worked out.",
	},
	{
		Name: "symbols", Label: "Characters in the file", Otherwise: "worked out",
		Type: Type{Shape: Code, read: func(r *reader, v value) { r.section.Reading.Symbols, _ = r.scalar(v) }},
		Help: "Only if the puzzle file is misread: what it uses for zero, one and empty, as in `012`.",
		More: "It is the same as `--symbols`.",
	},
	{
		Name: "form", Label: "Layout of the file", Otherwise: "worked out",
		Type: word([]string{"grid", "line"}, func(r *reader, word string) { r.section.Reading.Form = word }).labelled(formLabels),
		Help: "Only if the puzzle file is misread: whether each of its lines is a row or a whole puzzle.",
		More: "It is the same as `--form`.",
	},
}, recipeKeys...)

var recipeKeys = []Key{
	{
		Name: "size", Label: "Grid size", Otherwise: "to suit the level",
		Type: Type{Shape: Number, Or: []Shape{Code}, Least: engine.MinSide, Most: engine.MaxSide}.inRecipe(),
		Help: "The number of cells along a side; `10x14` is 10 wide and 14 high.",
		More: "Without a level it is 10.",
	},
	{
		Name: "level", Label: "Level", Otherwise: "to suit the size",
		Type: Type{Shape: Word, Choices: namesOf(levels)}.inRecipe(),
		Help: "[Graded](levels.md) by the hardest reasoning that a puzzle takes; none calls for a guess.",
		More: "Left out, it is easy under 100 cells, medium under 196, and hard from there.",
	},
	{
		Name: "givens", Label: "Cells filled in", Otherwise: "as few as will do",
		Type: Type{Shape: Number, Or: []Shape{Code}}.inRecipe(),
		Help: "At least this many cells come filled in, as in `14` or `40%`; more make a quicker puzzle.",
	},
	{
		Name: "symmetry", Label: "Symmetry", Otherwise: "`none`",
		Type: Type{Shape: Word, Choices: namesOf(symmetries)}.labelled(symmetryLabels).inRecipe(),
		Help: "Sets the filled cells in a pattern, as in a crossword.",
		More: "`rotate` is half a turn, and `mirror` is left and right.",
	},
	{
		Name: "needs", Label: "Technique to practise",
		Type: Type{Shape: Word, Choices: namesOf(engine.Techniques())}.labelled(techniqueLabels).inRecipe(),
		Help: "Every puzzle then calls for this way of reasoning.",
		More: "It sets the default level.",
	},
	{
		Name: "signs", Label: "Signs between cells", Otherwise: "`false`",
		Type: Type{Shape: Flag, Or: []Shape{Number}}.inRecipe(),
		Help: "Adds [clues](signs.md) between neighbouring cells: = for alike and × for unlike.",
		More: "A number gives exactly so many.",
	},
}

var bookKeys = []Key{
	{
		Name: "volume", Label: "Volume", Kinds: forBook,
		Type: text(mostVolume, func(r *reader) *string { return &r.Book.Volume }),
		Help: "The book's place in a series; `2` prints as \"Volume 2\".",
	},
	{
		Name: "copyright", Label: "Copyright text", Kinds: forBook,
		Type: text(mostCopyright, func(r *reader) *string { return &r.Book.Copyright }),
		Help: "Replaces the built-in © line, which names the author.",
	},
	{
		Name: "isbn", Label: "ISBN", Kinds: forBook,
		Type: Type{Shape: Text, Most: mostISBN, read: (*reader).isbn},
		Help: "Printed on the copyright page, and checked for typing slips; the cover can also show it as a barcode.",
	},
	{
		Name: "introduction", Label: "Introduction", Kinds: forBook,
		Type: text(mostIntroduction, func(r *reader) *string { return &r.Book.Introduction }),
		Help: "[Your own words](spec.md#running-text) to the reader, before the puzzles, over as many pages as they take.",
	},
	{
		Name: "front", Label: "Pages at the front", Kinds: forBook, Otherwise: "`[title, contents, rules, tips]`",
		Type: partNames(frontParts, func(r *reader) *[]string { return &r.Book.Front }),
		Help: "What comes before the first puzzle, in order.",
		More: "`[]` is none. By default `copyright` and `introduction` are added when their text is given.",
	},
	{
		Name: "back", Label: "Pages at the back", Kinds: forBook, Default: "[answers]",
		Type: partNames([]string{"hints", "answers"}, func(r *reader) *[]string { return &r.Book.Back }),
		Help: "What comes after the last puzzle, in order.",
		More: "`[]` is none.",
	},
	{
		Name: "pages", Label: "Your own pages", Kinds: forBook,
		Type: Type{Shape: Named, Keys: ownPageKeys, read: (*reader).ownPages},
		Help: "A dedication, an advertisement or [any other page](design.md#your-own-pages), to go at the front or back, or before a section.",
		More: "Each has a name that `front`, `back` or a section's `before` can use.",
	},
	{
		Name: "answers", Label: "Answer pages", Kinds: forBook,
		Type: mapping(answersKeys, problem.Phrase("answers-example")),
		Help: "How closely the solved grids are packed at the back of the book.",
		More: "Write it as in `{per-page: 12}`.",
	},
	{
		Name: "cover", Label: "Cover", Kinds: forBook,
		Type: Type{Shape: Mapping, Or: []Shape{Flag, Nothing}, Keys: coverKeys, read: (*reader).cover},
		Help: "The [front, spine and back](covers.md); loose pages printed at home get the front alone.",
		More: "`true` gives the theme's own.",
	},
}

var ownPageKeys = []Key{
	{
		Name: "title", Label: "Heading",
		Type: text(mostTitle, func(r *reader) *string { return &r.page.Title }),
		Help: "A page with a heading is also listed in the contents.",
	},
	{
		Name: "text", Label: "Text",
		Type: Type{Shape: Text, Most: mostIntroduction, read: (*reader).markdown},
		Help: "Runs over as many pages as it takes; `# ` starts a heading, and `- ` a bullet.",
		More: "It may also hold pictures.",
	},
	{
		Name: "align", Label: "Alignment", Otherwise: "`left`",
		Type: word([]string{"left", "center", "right"}, func(r *reader, word string) { r.page.Align = word }).labelled(alignmentLabels),
		Help: "A few centred lines with no heading are set as a dedication.",
	},
	{
		Name: "picture", Label: "Full-page picture",
		Type: file(func(r *reader, path string) { r.page.Picture = path }),
		Help: "Fills the room inside the margins that the text leaves.",
	},
	{
		Name: "link", Label: "Web address",
		Type: Type{Shape: Text, Most: mostLink, read: func(r *reader, v value) { r.page.Link = r.link(v) }},
		Help: "Printed as a QR code under the text, for readers to scan.",
	},
}

var answersKeys = []Key{
	{
		Name: "per-page", Label: "Answers on a page", Otherwise: "to suit the page",
		Type: number(1, 1000, func(r *reader) *int { return &r.Book.AnswersPerPage }),
		Help: "More on a page saves paper, but makes them smaller.",
	},
}
