package spec

import (
	"maps"
	"slices"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
)

// Section is a section of a book or a worksheet, or a day of a newspaper's week.
type Section struct {
	Key            string
	Title          string
	Recipe         engine.Recipe
	Count, PerPage int // with From, a Count of 0 takes all
	Cell           float64
	Before         []string
	From           string
	Reading        engine.ReadOptions
	Points         int
	Secret         Secret
	Distinct       bool // whether rule 3 holds, which may differ between a worksheet's sets

	// A section of exercises has no puzzles, so its Count is 0.
	Exercise  engine.ExerciseKind
	Exercises int

	// Parts stand together on each page. Each is a section of its own, with a puzzle for every page.
	Parts     []*Section
	Place     int       // of a part on its page, from 0
	FirstDate time.Time // of a book's first page; zero for pages without dates

	Day   Day  // of a newspaper
	Prize bool // likewise

	recipe map[string]string
	given  []value
}

// SectionKind says where a section's contents come from.
type SectionKind int

// The kinds of section.
const (
	MadePuzzles SectionKind = iota // from its Recipe
	OwnPuzzles                     // from the user's file
	Exercises                      // from its Drill
	Mixed                          // from its Parts
)

// Kind is the one way to tell sections apart.
func (s *Section) Kind() SectionKind {
	switch {
	case s.Exercise != "":
		return Exercises
	case s.Parts != nil:
		return Mixed
	case s.From != "":
		return OwnPuzzles
	}
	return MadePuzzles
}

// OfKind returns the sections of some kinds, or nil if there are none.
func OfKind(sections []*Section, kinds ...SectionKind) (found []*Section) {
	for _, s := range sections {
		if slices.Contains(kinds, s.Kind()) {
			found = append(found, s)
		}
	}
	return found
}

// List returns the key of the list that holds the section, such as "sections" or "groups.red.sections".
func (s *Section) List() string { return parent(s.Key) }

// InList returns the sections that one list holds.
func InList(sections []*Section, list string) (found []*Section) {
	for _, s := range sections {
		if s.List() == list {
			found = append(found, s)
		}
	}
	return found
}

var sectionKeys = slices.Concat([]Key{
	{
		Name: "title", Label: "Heading", Otherwise: "level and size",
		Type: text(mostTitle, func(r *reader, text string) { r.section.Title = text }),
		Help: "Printed above these puzzles, as in \"Warming up\".",
	},
	{
		Name: "count", Label: "How many", Otherwise: "12 (worksheet: 2)", ChoosesPuzzles: true,
		Type: number(1, MostPuzzles, func(r *reader, n int) { r.section.Count = n }),
		Help: "The number of puzzles in this section; on a worksheet, for each pupil.",
		More: "With `puzzles`, it is the number of pages.",
	},
	bookPartsKey,
	{
		Name: "first-date", Label: "First date", Kinds: forBook,
		Type: date(func(r *reader, day time.Time) { r.section.FirstDate = day }),
		Help: "Heads each page with its day, from this date on, for [a puzzle a day](pages.md#a-puzzle-a-day).",
	},
	secretKey("The section has a puzzle for each letter of [this message](secrets.md).", func(r *reader, s Secret) { r.section.Secret = s }),
	exerciseKey,
	{
		Name: "points", Label: "Points for each",
		Type: number(1, 1000, func(r *reader, n int) { r.section.Points = n }),
		Help: "Prints what each puzzle or exercise is worth; a worksheet also shows its total.",
	},
	{
		Name: "per-page", Label: "Puzzles on a page", Otherwise: "to suit the page",
		Type: number(1, 1000, func(r *reader, n int) { r.section.PerPage = n }),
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
		Type: partNames(nil, func(r *reader, names []string) { r.section.Before = names }),
		Help: "[Your own pages](design.md#your-own-pages), such as a lesson, to lead into this section.",
	},
}, fileKeys, recipeKeys)

var fileKeys = []Key{
	{
		Name: "from", Label: "Your own puzzle file", ChoosesPuzzles: true,
		Type: file(func(r *reader, path string) { r.section.From = path }),
		Help: "Prints the puzzles of a [file](commands.md#puzzle-files) that you supply; their size and level are worked out.",
	},
	{
		Name: "symbols", Label: "Characters in the file", Otherwise: "worked out", ChoosesPuzzles: true,
		Type: Type{Shape: Code, read: func(r *reader, v value) { r.section.Reading.Symbols, _ = r.scalar(v) }},
		Help: "Only if the puzzle file is misread: what it uses for zero, one and empty, as in `012`.",
		More: "It is the same as `--symbols`.",
	},
	{
		Name: "form", Label: "Layout of the file", Otherwise: "worked out", ChoosesPuzzles: true,
		Type: word([]string{"grid", "line"}, func(r *reader, word string) { r.section.Reading.Form = word }).labelled(labels{
			"grid": "A row on each line", "line": "A puzzle on each line",
		}),
		Help: "Only if the puzzle file is misread: whether each of its lines is a row or a whole puzzle.",
		More: "It is the same as `--form`.",
	},
}

func (r *reader) addSection(v value) {
	r.Sections = append(r.Sections, r.readSection(v, sectionKeys, problem.Phrase("sections-example")))
}

func (r *reader) readSection(v value, keys []Key, example *problem.Problem) *Section {
	s, holder := &Section{Key: v.key, recipe: map[string]string{}}, r.section
	r.section = s
	if isNull(v.node) {
		r.fail(v, problem.Fault("item-is-empty", "example", example))
	}
	if r.isMapping(v, example) {
		s.given = r.entries(v)
		r.readKeys(s.given, keys)
	}
	r.section = holder
	return s
}

func (r *reader) finishSection(s *Section) {
	s.Distinct = r.Distinct
	if s.Kind() == Exercises {
		r.finishExercises(s)
		return
	} else if s.Kind() == Mixed {
		r.finishParts(s)
		return
	}
	r.countLetters(s)
	if r.Has(s.Key + ".from") {
		for _, key := range slices.Sorted(maps.Keys(s.recipe)) {
			r.failAt(s.Key+"."+key, problem.Fault("recipe-with-file", "key", "sections."+key))
		}
		s.Reading.Distinct = r.Distinct
		if err := s.Reading.Check(); err != nil {
			r.failAt(s.Key+".symbols", problem.Of(err)[0].Advising(problem.Phrase("quote-file-symbols")))
		}
		return
	}
	for _, key := range []string{"symbols", "form"} {
		if r.Has(s.Key + "." + key) {
			r.failAt(s.Key+"."+key, problem.Fault("reading-without-file", "key", "sections."+key))
		}
	}
	r.readRecipe(s)
	if s.Count == 0 {
		s.Count = usualCounts[r.Kind]
	}
}

var usualCounts = map[string]int{KindBook: 12, KindWorksheet: 2}

func (r *reader) readRecipe(s *Section) {
	var faults problem.List
	s.Recipe, faults = ParseRecipe(s.recipe, r.Distinct)
	for _, fault := range faults {
		r.failAt(s.Key+"."+fault.Key, fault)
	}
}

// spotSplitSection warns of a hyphen before each key, which makes a section of each.
func (r *reader) spotSplitSection() {
	for i := 1; r.Kind != KindNewspaper && i < len(r.Sections); i++ {
		before, s := r.Sections[i-1], r.Sections[i]
		if s.List() != before.List() || len(s.given) != 1 || s.Kind() != MadePuzzles || before.Kind() >= Exercises {
			continue
		}
		if name := s.given[0].name(); !r.Has(before.Key+"."+name) && !r.Has(before.Key+".from") {
			r.warn(s.Key, problem.Warning("key-starts-a-section", "name", name))
		}
	}
}
