package spec

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
	"binarybook/layout/theme"
)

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
		Type: Type{Shape: Word, Or: []Shape{Pair}, Choices: symbolNames, read: (*reader).symbols}.labelled(labels{
			"discs": "Discs and rings", "digits": "1 and 0", "xo": "X and O", "sun-moon": "Sun and moon", "star-heart": "Star and heart",
			"flower-butterfly": "Flower and butterfly", "fish-shell": "Fish and shell", "leaf-acorn": "Leaf and acorn",
			"pumpkin-ghost": "Pumpkin and ghost", "snowflake-tree": "Snowflake and tree",
		}),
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
		Name: "wording", Label: "Wording", Otherwise: "`simple` in the playful theme, and else `full`",
		Type: word([]string{"full", "simple"}, func(r *reader, word string) { r.Style.Wording = word }).labelled(labels{
			"simple": "Simple, for ages 6 to 9",
		}),
		Help: "The simple wording has rules and tips of a few short words each.",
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
	fontKey("regular", "Regular font", "", "Used for the rules and other ordinary text."),
	fontKey("bold", "Bold font", "", "The heavy weight of the same family, which usually comes as a file of its own."),
	fontKey("italic", "Italic font", "", "The slanted style of the same family, which usually comes as a file of its own."),
	fontKey("headings", "Font for headings", "the bold one", "Lets titles and headings differ from the rest of the text."),
	{
		Name: "fallback", Label: "Fonts for other characters",
		Type: list(0, MostFallbacks, file(func(r *reader, path string) { r.FallbackFonts = append(r.FallbackFonts, path) })).or(Path),
		Help: "Used only for letters that the other fonts lack, as in an Arabic or Chinese name.",
		More: "They are tried in order.",
	},
}

func fontKey(style, label, otherwise, help string) Key {
	set := func(r *reader, path string) { r.Fonts[style] = path }
	return Key{Name: style, Label: label, Otherwise: otherwise, Type: file(set), Help: help}
}

func (r *reader) fonts(v value) {
	r.Fonts = map[string]string{}
	if v.node.Kind == yaml.MappingNode {
		r.readKeys(r.entries(v), fontKeys)
	} else {
		r.Fonts["regular"] = r.path(v)
	}
}

func (r *reader) symbols(v value) {
	style := &r.Style
	if v.node.Kind != yaml.SequenceNode {
		style.Symbols = r.word(v, symbolNames...)
		switch style.Symbols {
		case "digits":
			style.One, style.Zero = "1", "0"
		case "xo":
			style.One, style.Zero = "X", "O"
		}
		return
	}
	var pair []string
	for _, item := range r.list(v, mostWords) {
		text, _ := r.scalar(item)
		pair = append(pair, text)
	}
	isFile := func(text string) bool { return len(filepath.Ext(text)) > 3 && len(text) > 4 }
	switch {
	case len(pair) == 2 && pair[0] != pair[1] && isFile(pair[0]) && isFile(pair[1]):
		r.SymbolFiles = []string{r.resolve(pair[0]), r.resolve(pair[1])}
	case len(pair) != 2 || Clean(pair[0]) == Clean(pair[1]) || !oneCharacter(Clean(pair[0])) || !oneCharacter(Clean(pair[1])):
		r.fail(v, problem.Fault("bad-symbol-pair"))
	case pair[0]+pair[1] == "●○":
		style.Symbols = "discs"
	default:
		style.One, style.Zero = Clean(pair[0]), Clean(pair[1])
	}
}

// oneCharacter counts as a reader does: an emoji with its colour and its joined parts is one.
func oneCharacter(text string) bool {
	var characters segmenter.Segmenter
	characters.Init([]rune(text))
	each := characters.GraphemeIterator()
	return each.Next() && len(each.Grapheme().Text) == utf8.RuneCountInString(text)
}

func (r *reader) symbolNames(v value) {
	const mostName = 100
	var names []string
	for _, item := range r.list(v, mostWords) {
		names = append(names, r.text(item, mostName))
	}
	if len(names) != 2 || slices.ContainsFunc(names, func(name string) bool {
		return strings.Count(name, "|") > 2 || strings.ContainsAny(name, "{}") ||
			slices.Contains(strings.Split(strings.ReplaceAll(name, " ", ""), "|"), "")
	}) {
		r.fail(v, problem.Fault("bad-symbol-names"))
		return
	}
	r.Style.OneName, r.Style.ZeroName = names[0], names[1]
}
