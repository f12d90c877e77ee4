package spec

import (
	"maps"
	"slices"

	"binarybook/internal/problem"
	"binarybook/layout/theme"
)

var frontParts = []string{"title", "copyright", "contents", "introduction", "rules", "tips", "example"}

// finish fills in the defaults that depend on other keys, and checks the keys against each other.
func (r *reader) finish() {
	total := 0
	for _, s := range r.Sections {
		r.finishSection(s)
		total += s.Count
	}
	r.spotSplitSection()
	if r.Paper.Premium && r.Paper.Printer != "kdp" && !r.Faulty("page.printer") {
		r.failAt("page.ink", problem.Fault("premium-ink-needs-kdp"))
	}
	if total > MostPuzzles {
		r.failAt("sections", problem.Fault("spec-has-too-many-puzzles", "count", total, "limit", MostPuzzles))
	}
	if r.Kind != KindNewspaper && len(r.Sections) == 0 && !r.misspelt() && !r.hasGroups() {
		r.failAt("sections", problem.Fault("no-sections"))
	}
	switch r.Kind {
	case KindBook:
		r.finishBook()
	case KindWorksheet:
		r.finishWorksheet()
	case KindNewspaper:
		for _, day := range slices.Sorted(maps.Keys(r.Newspaper.Week)) {
			r.finishSection(r.Newspaper.Week[day])
		}
		if len(r.Newspaper.Formats) == 0 {
			r.failAt("formats", problem.Fault("no-formats-chosen"))
		}
		if len(r.Newspaper.Files) == 0 {
			r.failAt("files", problem.Fault("no-artwork-chosen"))
		}
	}
}

// misspelt reports whether there is an unknown key at the top, which may be a missing one mistyped.
func (r *reader) misspelt() bool {
	for key := range r.faulty {
		if parent(key) == "" && !slices.ContainsFunc(topKeys, func(k Key) bool { return k.Name == key }) {
			return true
		}
	}
	return false
}

func (r *reader) finishSection(s *Section) {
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
	var faults problem.List
	s.Recipe, faults = ParseRecipe(s.recipe, r.Distinct)
	for _, fault := range faults {
		r.failAt(s.Key+"."+fault.Key, fault)
	}
	if s.Count == 0 {
		s.Count = map[string]int{KindBook: 12, KindWorksheet: 2}[r.Kind]
	}
}

func (r *reader) finishBook() {
	b := r.Book
	if !r.Has("style.shade") {
		r.Style.Shade = !theme.Named(r.Style.Theme).Unshaded
	}
	if !r.Has("front") {
		omitted := map[string]bool{"copyright": b.Copyright+b.ISBN == "", "introduction": b.Introduction == "", "example": true}
		b.Front = slices.DeleteFunc(slices.Clone(frontParts), func(part string) bool { return omitted[part] })
	}
	r.checkParts()
	unlisted := func(part string) bool { return !slices.Contains(b.Front, part) && !r.Faulty("front") }
	for part, text := range map[string]string{"copyright": b.Copyright, "introduction": b.Introduction} {
		if text != "" && unlisted(part) {
			r.warn(part, problem.Warning("part-not-in-front", "part", part))
		}
	}
	if b.ISBN != "" && b.Copyright == "" && unlisted("copyright") {
		r.warn("isbn", problem.Warning("isbn-not-in-front"))
	}
	if slices.Contains(b.Front, "introduction") && b.Introduction == "" && !r.Faulty("introduction") {
		r.failAt("front", problem.Fault("introduction-has-no-text"))
	}
	if b.Cover != nil {
		r.checkCover()
	}
	if r.Has("page.flip") && !r.Paper.Folded() && !r.Faulty("page") {
		r.warn("page.flip", problem.Warning("flip-without-booklet"))
	}
}

// spotSplitSection warns of a hyphen before each key, which makes a section of each.
func (r *reader) spotSplitSection() {
	for i := 1; i < len(r.Sections); i++ {
		before, s := r.Sections[i-1].keys, r.Sections[i]
		if s.List() != r.Sections[i-1].List() {
			continue
		}
		if len(s.keys) == 1 && s.From == "" && !slices.Contains(before, s.keys[0]) && !slices.Contains(before, "from") {
			r.warn(s.Key, problem.Warning("key-starts-a-section", "name", s.keys[0]))
		}
	}
}
