package spec

import (
	"cmp"
	"slices"
	"strings"

	"binarybook/internal/problem"
	"binarybook/internal/spelling"
	"binarybook/layout/art"
	"binarybook/layout/model"
)

// The keys that every kind of spec takes are here; the others are in the file of their subject. Hints list the keys in this order.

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

// Revised returns a copy of some keys and those inside them, as a function changes them, without any that it does not keep.
func Revised(keys []Key, revise func(Key) (revised Key, keep bool)) (kept []Key) {
	for _, k := range keys {
		k.Type.Keys = Revised(k.Type.Keys, revise)
		if k.Type.Item != nil {
			k.Type.Item = new(*k.Type.Item)
			k.Type.Item.Keys = Revised(k.Type.Item.Keys, revise)
		}
		if revised, keep := revise(k); keep {
			kept = append(kept, revised)
		}
	}
	return kept
}

// Keys lists every key of every kind of spec, as a path such as "sections.size".
func Keys() []string { return pathsOf("", topKeys) }

func pathsOf(prefix string, keys []Key) (paths []string) {
	for _, k := range keys {
		paths = append(paths, prefix+k.Name)
		paths = append(paths, pathsOf(prefix+k.Name+".", k.Inner())...)
	}
	return paths
}

var commonKeys = []Key{
	{
		Name: "kind", Label: "What to make", Default: "book", ChoosesPuzzles: true,
		Type: word(kinds, func(*reader, string) {}).labelled(labels{
			"worksheet": "Worksheets", "newspaper": "Newspaper panels",
		}), // Parse has read it
		Help: "A book, a class set of [worksheets](classrooms.md), or a panel for each day of a [newspaper](newspapers.md).",
	},
	{
		Name: "title", Label: "Title", Otherwise: "Binary Puzzles",
		Type: text(mostTitle, func(r *reader, text string) { r.Title = text }),
		Help: "Printed in large type on a book's cover and title page, or at the head of a worksheet or panel.",
	},
	{
		Name: "subtitle", Label: "Subtitle", Kinds: withSections,
		Type: text(mostTitle, func(r *reader, text string) { r.Subtitle = text }),
		Help: "A smaller line under the title.",
	},
	{
		Name: "author", Label: "Author",
		Type: text(mostTitle, func(r *reader, text string) { r.Author = text }),
		Help: "The person, school or publisher to credit.",
		More: "In a book it is also the name in the © line.",
	},
	{
		Name: "footer", Label: "Line at the foot", Kinds: withSections,
		Type: text(mostTitle, func(r *reader, text string) { r.Style.Footer = text }),
		Help: "A small line on every page, such as a © line or your terms of use.",
		More: "Covers and blank pages have none.",
	},
	{
		Name: "logo", Label: "Logo",
		Type: file(func(r *reader, path string) { r.Logo = path }),
		Help: "A [picture](design.md#pictures) for the title page, the head of a worksheet, or a newspaper's panel.",
	},
	{
		Name: "logo-alt", Label: "What the logo shows",
		Type: text(mostAlt, func(r *reader, text string) { r.LogoAlt = text }),
		Help: "A [screen reader](accessibility.md) says this in its place. It is not printed.",
	},
	{
		Name: "language", Label: "Language", Default: "en",
		Type: Type{Shape: Word, Choices: model.Languages(), read: (*reader).language}.labelled(labels{
			"de": "German", "en": "English", "es": "Spanish", "fr": "French", "nl": "Dutch",
		}),
		Help: "The [language](languages.md) of the rules, headings and dates; what you type is not translated.",
	},
	{
		Name: "seed", Label: "Puzzle seed", Otherwise: "drawn for you", ChoosesPuzzles: true,
		Type: Type{Shape: Text, Most: MostSeed, read: (*reader).seed},
		Help: "Any word or number; a different one gives different puzzles.",
		More: "The same one gives the same puzzles within a release. One that is drawn for you is kept in [the lock](lock.md).",
	},
	{
		Name: "distinct", Label: "No two lines alike", Default: "true", ChoosesPuzzles: true,
		Type: flag(func(r *reader, on bool) { r.Distinct = on }),
		Help: "The third rule: every row differs from the other rows, and every column from the other columns.",
		More: "If you leave it out and every puzzle has [signs](signs.md#rule-3), it is off.",
	},
	{
		Name: "avoid", Label: "Puzzles to avoid", ChoosesPuzzles: true,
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
		Type: number(36, 2400, func(r *reader, n int) { r.DPI = n }),
		Help: "How sharp PNG files are, in dots per inch: 300 or more for print, 150 for a screen.",
	},
	{
		Name: "sections", Label: "Sections", Kinds: withSections,
		Type: list(1, MostSections, Type{Shape: Mapping, Keys: sectionKeys, read: (*reader).addSection}),
		Help: "Each [section](spec.md#sections) is a run of puzzles of one size and level.",
	},
	secretKey("The puzzles, from the first on, each spell a letter of [this message](secrets.md).",
		func(r *reader, s Secret) { r.Secret = s }),
}

func (r *reader) seed(v value) {
	r.Seed = r.name(v, MostSeed)
	if strings.EqualFold(r.Seed, "random") {
		r.warn(v.key, problem.Warning("seed-says-random"))
	}
}

// retiredWording is the keys of sentences that are no longer printed. A stored spec may still reword them.
var retiredWording = []string{"hint", "hints-intro"}

func (r *reader) wording(v value) {
	if !r.isMapping(v, problem.Phrase("text-example")) {
		return
	}
	r.Style.Text = map[string]string{}
	known := model.TextKeys()
	for _, e := range r.entries(v) {
		switch key := e.word(); {
		case slices.Contains(retiredWording, key):
			r.warn(e.key, problem.Note("wording-retired", "name", key))
		case !slices.Contains(known, key):
			r.failUnknown(e, cmp.Or(spelling.Guess(key, known), problem.Phrase("some-wording-keys")))
		case saysNull(e.node): // Null is also German for zero
			r.warn(e.key, problem.Warning("wording-says-null", "null", e.node.Value, "name", key))
		default:
			r.Style.Text[key] = r.text(e, mostBlurb)
		}
	}
}

var languageNames = map[string]string{
	"english": "en", "dutch": "nl", "nederlands": "nl", "french": "fr", "français": "fr", "german": "de", "deutsch": "de", "spanish": "es",
	"español": "es",
}

// language takes a code, with or without a region, or the language's name.
func (r *reader) language(v value) {
	code, _, _ := strings.Cut(Normal(v.node.Value), "-")
	r.Style.Language = cmp.Or(languageNames[code], code)
	if !slices.Contains(model.Languages(), r.Style.Language) {
		r.Style.Language = r.word(v, model.Languages()...)
	}
}
