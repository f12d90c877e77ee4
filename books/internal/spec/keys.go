package spec

import (
	"slices"

	"binarybook/engine"
	"binarybook/layout"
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

	symbolNames = append([]string{"discs", "digits", "xo"}, layout.SymbolPairs()...)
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
		Help: "What to make: a book, a class set of [worksheets](classrooms.md), or [newspaper](newspapers.md) panels.",
	},
	{
		Name: "title", Label: "Title", Otherwise: "\"Binary Puzzles\"",
		Type: text(mostTitle, func(r *reader) *string { return &r.Title }),
		Help: "The title, for the title page and the cover.",
	},
	{
		Name: "subtitle", Label: "Subtitle", Kinds: withSections,
		Type: text(mostTitle, func(r *reader) *string { return &r.Subtitle }),
		Help: "A line under the title, on the title page and the cover.",
	},
	{
		Name: "author", Label: "Author",
		Type: text(mostTitle, func(r *reader) *string { return &r.Author }),
		Help: "Your name, for the title page and the cover.",
	},
	{
		Name: "logo", Label: "Logo",
		Type: file(func(r *reader, path string) { r.Logo = path }),
		Help: "A [picture](design.md#pictures) for the title page, the head of a worksheet, or a newspaper's panel.",
	},
	{
		Name: "language", Label: "Language", Default: "en",
		Type: Type{Shape: Word, Choices: layout.Languages(), read: (*reader).language}.labelled(languageLabels),
		Help: "The [language](languages.md) that is printed.",
	},
	{
		Name: "seed", Label: "Puzzle seed", Otherwise: "drawn once, and kept in [the lock](lock.md)",
		Type: Type{Shape: Text, Most: MostSeed, read: (*reader).seed},
		Help: "Any text; the same seed gives the same puzzles within a release.",
	},
	{
		Name: "distinct", Label: "No two lines alike", Default: "true",
		Type: flag(func(r *reader) *bool { return &r.Distinct }),
		Help: "Whether rule 3 holds: no two rows and no two columns alike.",
		More: "If you leave it out and every puzzle has [signs](signs.md#rule-3), it is off.",
	},
	{
		Name: "avoid", Label: "Puzzles to avoid",
		Type: list(0, 1000, file(func(r *reader, path string) { r.Avoid = append(r.Avoid, path) })).or(Path),
		Help: "Locks or puzzle files whose puzzles must not recur.",
	},
	{
		Name: "page", Label: "Paper and printer",
		Type: mapping(pageKeys, "page: {size: a5}"),
		Help: "The [paper and the printer](spec.md#page).",
	},
	{
		Name: "style", Label: "Look",
		Type: mapping(styleKeys, "style: {symbols: digits}"),
		Help: "How the puzzles and the text [look](spec.md#style).",
	},
	{
		Name: "text", Label: "Your own wording",
		Type: Type{Shape: Wording, Choices: layout.TextKeys(), read: (*reader).wording},
		Help: "Your own words in place of the [built-in ones](languages.md).",
	},
	{
		Name: "dpi", Label: "Picture resolution", Default: "600",
		Type: number(36, 2400, func(r *reader) *int { return &r.DPI }),
		Help: "The dots to the inch of PNG files, which record it.",
	},
	{
		Name: "sections", Label: "Sections", Kinds: withSections,
		Type: list(1, MostSections, Type{Shape: Mapping, Keys: sectionKeys, read: (*reader).addSection}),
		Help: "The puzzles, in [runs of one size and level](spec.md#sections).",
	},
}

var styleKeys = []Key{
	{
		Name: "theme", Label: "Theme", Default: "plain",
		Type: word(layout.Themes(), func(r *reader, word string) { r.Style.Theme = word }),
		Help: "The [design](design.md#themes) of the pages.",
	},
	{
		Name: "color", Label: "Accent colour", Otherwise: "the theme's own",
		Type: color(func(r *reader, rgb [3]uint8) { r.Style.Color = &rgb }),
		Help: "The accent colour: a plain name, or as in `\"#ee4f6b\"`, in quotes.",
		More: "It prints as a grey where the ink is black.",
	},
	{
		Name: "symbols", Label: "Symbols", Otherwise: "`discs`; `sun-moon` in the playful theme",
		Type: Type{Shape: Word, Or: []Shape{Pair}, Choices: symbolNames, read: (*reader).symbols}.labelled(symbolLabels),
		Help: "What fills the cells: a built-in pair, or [your own](design.md#symbols) as in `[A, B]` (the one, then the zero).",
	},
	{
		Name: "symbol-names", Label: "Names of the symbols",
		Type: Type{Shape: List, Least: 2, Most: 2, read: (*reader).symbolNames},
		Help: "What the rules and tips call the two symbols, as in `[cat | cats, dog | dogs]`.",
	},
	{
		Name: "dividers", Label: "Section title pages", Kinds: forBook, Otherwise: "the theme's choice",
		Type: choice(func(r *reader, on bool) { r.Style.Dividers = &on }),
		Help: "Whether each section starts with a right-hand page of its own.",
	},
	{
		Name: "time-box", Label: "Line for the time", Kinds: withSections, Otherwise: "`true` in a modern book",
		Type: choice(func(r *reader, on bool) { r.Style.TimeBox = &on }),
		Help: "Whether each puzzle has a line for the solver's time.",
	},
	{
		Name: "show-level", Label: "Show the level", Default: "true",
		Type: choice(func(r *reader, on bool) { r.Style.HideLevel = !on }),
		Help: "Whether the levels are printed.",
	},
	{
		Name: "shade", Label: "Shade the given cells", Otherwise: "`true` in a book, unless it is literary",
		Type: flag(func(r *reader) *bool { return &r.Style.Shade }),
		Help: "Whether the givens stand in shaded cells.",
	},
	{
		Name: "counts", Label: "Counts beside the grid", Default: "false",
		Type: flag(func(r *reader) *bool { return &r.Style.Counts }),
		Help: "Whether to print, beside each row and below each column, how many of each symbol it still needs.",
		More: "A line of odd length then has one cell over, which may take either.",
	},
	{
		Name: "labels", Label: "Row and column labels", Default: "false",
		Type: flag(func(r *reader) *bool { return &r.Style.Labels }),
		Help: "Whether to print column letters and row numbers.",
		More: "They are always on in a book with hints.",
	},
	{
		Name: "large-print", Label: "Large print", Default: "false",
		Type: flag(func(r *reader) *bool { return &r.Style.LargePrint }),
		Help: "Whether to print for readers with weak eyes.",
		More: "It gives puzzle cells of 11 mm, answer cells of 5.5 mm, type of 16 pt or more (18 for text), and no italics.",
	},
	{
		Name: "font", Label: "Your own font", Otherwise: "the theme's own",
		Type: Type{Shape: Mapping, Or: []Shape{Path}, Keys: fontKeys, read: (*reader).fonts},
		Help: "[Your own font](languages.md#your-own-font): a .ttf, .otf or .ttc file, or one for each style.",
	},
}

var fontKeys = []Key{
	{
		Name: "regular", Label: "Regular font",
		Type: file(func(r *reader, path string) { r.Fonts["regular"] = path }),
		Help: "The font for regular text.",
	},
	{
		Name: "bold", Label: "Bold font",
		Type: file(func(r *reader, path string) { r.Fonts["bold"] = path }),
		Help: "The font for bold text.",
	},
	{
		Name: "italic", Label: "Italic font",
		Type: file(func(r *reader, path string) { r.Fonts["italic"] = path }),
		Help: "The font for italic text.",
	},
	{
		Name: "headings", Label: "Font for headings", Otherwise: "the bold one",
		Type: file(func(r *reader, path string) { r.Fonts["headings"] = path }),
		Help: "The font for titles and headings.",
	},
	{
		Name: "fallback", Label: "Fonts for other characters",
		Type: list(0, MostFallbacks, file(func(r *reader, path string) { r.FallbackFonts = append(r.FallbackFonts, path) })).or(Path),
		Help: "Fonts for the characters that the others lack, tried in order.",
	},
}

var sectionKeys = append([]Key{
	{
		Name: "title", Label: "Heading", Otherwise: "its level and size",
		Type: text(mostTitle, func(r *reader) *string { return &r.section.Title }),
		Help: "The section's heading.",
	},
	{
		Name: "count", Label: "How many", Otherwise: "12 (2 on a worksheet)",
		Type: number(1, MostPuzzles, func(r *reader) *int { return &r.section.Count }),
		Help: "How many puzzles.",
	},
	{
		Name: "per-page", Label: "Puzzles on a page", Otherwise: "as many as stay comfortable",
		Type: number(1, 1000, func(r *reader) *int { return &r.section.PerPage }),
		Help: "How many puzzles share a page.",
		More: "Cells under 6 mm are a warning, and under 3.5 mm an error.",
	},
	{
		Name: "cell", Label: "Cell size", Otherwise: "to suit the page and the theme",
		Type: length(3, 100, func(r *reader, points float64) { r.section.Cell = points }),
		Help: "The exact side of a cell.",
	},
	{
		Name: "before", Label: "Pages before it", Kinds: forBook,
		Type: partNames(nil, func(r *reader) *[]string { return &r.section.Before }),
		Help: "[Pages](design.md#your-own-pages) that stand before the section.",
	},
	{
		Name: "from", Label: "Your own puzzle file",
		Type: file(func(r *reader, path string) { r.section.From = path }),
		Help: "A [puzzle file](commands.md#puzzle-files) of your own, in place of size and level.",
	},
	{
		Name: "symbols", Label: "Characters in the file", Otherwise: "worked out",
		Type: Type{Shape: Code, read: func(r *reader, v value) { r.section.Reading.Symbols, _ = r.scalar(v) }},
		Help: "That file's characters for zero, one and empty, as with `--symbols`.",
	},
	{
		Name: "form", Label: "Layout of the file", Otherwise: "worked out",
		Type: word([]string{"grid", "line"}, func(r *reader, word string) { r.section.Reading.Form = word }).labelled(formLabels),
		Help: "Whether that file has a row or a whole puzzle on each line, as with `--form`.",
	},
}, recipeKeys...)

var recipeKeys = []Key{
	{
		Name: "size", Label: "Grid size", Otherwise: "10, or the level's usual size",
		Type: Type{Shape: Number, Or: []Shape{Code}, Least: engine.MinSide, Most: engine.MaxSide}.inRecipe(),
		Help: "The cells along a side; `10x14` is 10 wide and 14 high.",
	},
	{
		Name: "level", Label: "Level", Otherwise: "easy under 100 cells, medium under 196, else hard",
		Type: Type{Shape: Word, Choices: namesOf(levels)}.inRecipe(),
		Help: "How hard the puzzles are; see [Levels](levels.md).",
	},
	{
		Name: "givens", Label: "Cells filled in", Otherwise: "as few as will do",
		Type: Type{Shape: Number, Or: []Shape{Code}}.inRecipe(),
		Help: "At least this many cells are filled in already: a count, or a share such as `40%`.",
	},
	{
		Name: "symmetry", Label: "Symmetry", Otherwise: "`none`",
		Type: Type{Shape: Word, Choices: namesOf(symmetries)}.labelled(symmetryLabels).inRecipe(),
		Help: "A pattern in the givens' places: `rotate` is half a turn, and `mirror` is left and right.",
	},
	{
		Name: "needs", Label: "Technique to practise",
		Type: Type{Shape: Word, Choices: namesOf(engine.Techniques())}.labelled(techniqueLabels).inRecipe(),
		Help: "A technique to practise, without which the level cannot finish the puzzle.",
		More: "It sets the default level.",
	},
	{
		Name: "signs", Label: "Signs between cells", Otherwise: "`false`",
		Type: Type{Shape: Flag, Or: []Shape{Number}}.inRecipe(),
		Help: "Whether some cells have [signs](signs.md) between them, = for alike and × for unlike; a number gives exactly so many.",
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
		Help: "The text of the copyright page.",
	},
	{
		Name: "isbn", Label: "ISBN", Kinds: forBook,
		Type: Type{Shape: Text, Most: mostISBN, read: (*reader).isbn},
		Help: "The ISBN, for the copyright page; its check digit is tested.",
	},
	{
		Name: "introduction", Label: "Introduction", Kinds: forBook,
		Type: text(mostIntroduction, func(r *reader) *string { return &r.Book.Introduction }),
		Help: "[Running text](spec.md#running-text) before the puzzles, over as many pages as it takes.",
	},
	{
		Name: "front", Label: "Pages at the front", Kinds: forBook, Otherwise: "`[title, contents, rules, tips]`",
		Type: partNames(frontParts, func(r *reader) *[]string { return &r.Book.Front }),
		Help: "The pages before the puzzles, in order; `[]` for none.",
		More: "By default `copyright` and `introduction` are added when their text is given.",
	},
	{
		Name: "back", Label: "Pages at the back", Kinds: forBook, Default: "[answers]",
		Type: partNames([]string{"hints", "answers"}, func(r *reader) *[]string { return &r.Book.Back }),
		Help: "The pages after the puzzles, in order; `[]` for none.",
	},
	{
		Name: "pages", Label: "Your own pages", Kinds: forBook,
		Type: Type{Shape: Named, Keys: ownPageKeys, read: (*reader).ownPages},
		Help: "[Your own pages](design.md#your-own-pages), each under a name that `front`, `back` or a section's `before` can use.",
	},
	{
		Name: "answers", Label: "Answer pages", Kinds: forBook,
		Type: mapping(answersKeys, "answers: {per-page: 12}; to leave the answers out, write back: []"),
		Help: "How the answers are set, as in `{per-page: 12}`.",
	},
	{
		Name: "cover", Label: "Cover", Kinds: forBook,
		Type: Type{Shape: Mapping, Or: []Shape{Flag, Nothing}, Keys: coverKeys, read: (*reader).cover},
		Help: "A [cover](covers.md); `true` for the theme's own.",
	},
}

var ownPageKeys = []Key{
	{
		Name: "title", Label: "Heading",
		Type: text(mostTitle, func(r *reader) *string { return &r.page.Title }),
		Help: "Its heading, which also puts it in the contents.",
	},
	{
		Name: "text", Label: "Text",
		Type: Type{Shape: Text, Most: mostIntroduction, read: (*reader).markdown},
		Help: "Its text, with headings, lists and pictures, over as many pages as it takes.",
	},
	{
		Name: "align", Label: "Alignment", Otherwise: "`left`",
		Type: Type{Shape: Word, Choices: alignments, read: (*reader).align}.labelled(alignmentLabels),
		Help: "Where its lines stand.",
	},
	{
		Name: "picture", Label: "Full-page picture",
		Type: file(func(r *reader, path string) { r.page.Picture = path }),
		Help: "A picture that fills the page, inside the margins.",
	},
	{
		Name: "link", Label: "Web address",
		Type: Type{Shape: Text, Most: mostLink, read: func(r *reader, v value) { r.page.Link = r.link(v) }},
		Help: "A web address, printed as a QR code under the text.",
	},
}

var answersKeys = []Key{
	{
		Name: "per-page", Label: "Answers on a page", Otherwise: "as many as stay legible",
		Type: number(1, 1000, func(r *reader) *int { return &r.Book.AnswersPerPage }),
		Help: "How many answers share a page.",
	},
}
