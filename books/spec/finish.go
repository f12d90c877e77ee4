package spec

import (
	"fmt"
	"maps"
	"slices"

	"binarybook/books/diag"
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
	r.checkInk()
	if total > MostPuzzles {
		r.failAt("sections", fmt.Sprintf("there are %d puzzles, and the limit is %d", total, MostPuzzles),
			"split it into volumes, and let each avoid the ones before")
	}
	if r.Kind != KindNewspaper && len(r.Sections) == 0 && !r.misspelt() && !r.hasGroups() {
		r.failAt("sections", "the spec has no sections", "add a line such as sections: [{size: 10, count: 24}]")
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
			r.failAt("formats", "there are no formats", "list some of pdf, svg, png and html")
		}
		if len(r.Newspaper.Files) == 0 {
			r.failAt("files", "there are no files", "list some of panel, puzzle and solution")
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
			r.failAt(s.Key+"."+key, fmt.Sprintf("a section that takes its puzzles from a file has no %q", key),
				"remove it: the puzzles are graded as they are")
		}
		s.Reading.Distinct = r.Distinct
		if err := s.Reading.Check(); err != nil {
			r.failAt(s.Key+".symbols", err.Error(), `write them in quotes, as in symbols: "012"`)
		}
		return
	}
	for _, key := range []string{"symbols", "form"} {
		if r.Has(s.Key + "." + key) {
			r.failAt(s.Key+"."+key, fmt.Sprintf("in a section, %q says how to read the file named by from, and there is none", key),
				"remove it; the printed symbols are set under style:")
		}
	}
	var faults problem.List
	s.Recipe, faults = ParseRecipe(s.recipe, r.Distinct)
	for _, fault := range faults {
		r.failAt(s.Key+"."+fault.Key, diag.Message(fault), diag.Hint(fault))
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
	given := map[string]bool{"copyright": b.Copyright != "" || b.ISBN != "", "introduction": b.Introduction != "", "example": false}
	if !r.Has("front") {
		b.Front = slices.DeleteFunc(slices.Clone(frontParts), func(part string) bool {
			has, optional := given[part]
			return optional && !has
		})
	}
	r.checkParts()
	for part, text := range map[string]string{"copyright": b.Copyright, "introduction": b.Introduction} {
		if text != "" && !slices.Contains(b.Front, part) && !r.Faulty("front") {
			r.warn(part, fmt.Sprintf("the %s is not printed, since front does not list it", part), "add "+part+" to front")
		}
	}
	if b.ISBN != "" && b.Copyright == "" && !slices.Contains(b.Front, "copyright") && !r.Faulty("front") {
		r.warn("isbn", "the ISBN is not printed, since front does not list the copyright page", "add copyright to front")
	}
	if slices.Contains(b.Front, "introduction") && b.Introduction == "" && !r.Faulty("introduction") {
		r.failAt("front", "front lists an introduction, but the spec has none", "add introduction: with its text, or take it out of front")
	}
	if b.Cover != nil {
		r.checkCover()
	}
	if r.Has("page.flip") && !r.Paper.Folded() && !r.Faulty("page") {
		r.warn("page.flip", "flip has no effect unless the book is a booklet", "add printer: booklet, or remove it")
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
			r.warn(s.Key, fmt.Sprintf("%q starts a new section here", s.keys[0]),
				"if it belongs to the section before, remove its hyphen (or put braces round the two)")
		}
	}
}
