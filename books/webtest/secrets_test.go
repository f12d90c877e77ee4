//go:build !js

package webtest

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// pageData is all that a page may say of its puzzles.
type pageData []struct {
	Title, Code string
	First       int
	Puzzles     []struct {
		W, L int
		C, S string
	}
}

var (
	sectionsInPage = regexp.MustCompile(`"sections":(\[.*\])\}</script>`)
	checksumOfPage = regexp.MustCompile(`\w{16}-->\n</html>`)
)

// source returns a page's data, and the rest of it.
func (b *player) source(path string) (data pageData, rest string) {
	b.Helper()
	text := checksumOfPage.ReplaceAllString(string(b.read(path)), "")
	sections := sectionsInPage.FindStringSubmatch(text)[1]
	decoder := json.NewDecoder(strings.NewReader(sections))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&data); err != nil {
		b.Fatal(err)
	}
	return data, strings.Replace(text, sections, "", 1)
}

// ownPage builds a spec of any kind, and returns its first page and that page's puzzles.
func (b *player) ownPage(spec string) (path string, puzzles []string) {
	b.Helper()
	var list string
	if strings.Contains(spec, "newspaper") {
		dir := b.build(spec+"\nfrom: 2027-01-04\nto: 2027-01-04\nformats: [html]", "daily")
		path, list = filepath.Join(dir, "2027-01-04.html"), filepath.Join(dir, "puzzles.json")
	} else {
		path, list = b.build(spec, "page.html", webPuzzle), b.build(spec, "page.json", webPuzzle)
	}
	for _, r := range b.records(list) {
		puzzles = append(puzzles, strings.ReplaceAll(r.Puzzle, "/", ""))
	}
	return path, puzzles
}

// The data must be the givens and no more, and nothing else in the page may depend on the puzzles or on a hidden level.
func TestAPageHoldsOnlyWhatThePaperShows(t *testing.T) {
	t.Parallel()
	b := &player{T: t}
	for _, spec := range []string{
		"style: {show-level: false}\nback: [hints, answers]\nsections: [{from: own.txt}, {size: 8, level: LEVEL, signs: true, count: 2}]",
		"kind: newspaper\nstyle: {show-level: false}\nweek: {mon: {size: 8, level: LEVEL}}",
		"kind: worksheet\nstyle: {show-level: false}\nversions: 3\nsections: [{size: 8, level: LEVEL, count: 1}]",
		"kind: worksheet\ngroups:\n  red: {sections: [{size: 8, level: beginner}], pupils: [Ana, Ben, Cas, Dee]}\n" +
			"  blue: {sections: [{size: 8, level: LEVEL}], pupils: [Eli, Fay, Gus, Hal]}",
	} {
		var rests []string
		for _, level := range []string{"easy", "master"} {
			path, want := b.ownPage(strings.Replace(spec, "LEVEL", level, 1))
			data, rest := b.source(path)
			var held, codes []string
			for _, section := range data {
				codes = append(codes, section.Code)
				for _, p := range section.Puzzles {
					held = append(held, strings.TrimSuffix(p.C+"+"+p.S, "+"))
					if p.L != 0 || strings.Contains(strings.ToLower(section.Title), level) {
						t.Errorf("%s\nthe page tells the level: %+v", spec, section)
					}
				}
			}
			b.same("the puzzles", fmt.Sprint(slices.Sorted(slices.Values(held))), fmt.Sprint(slices.Sorted(slices.Values(want))))
			if !slices.IsSorted(codes) {
				t.Errorf("%s\nthe order of %v is the class's", spec, codes)
			}
			rests = append(rests, rest)
		}
		if rests[0] != rests[1] {
			t.Errorf("%s\nthe rest of the page depends on the puzzles or their level", spec)
		}
	}
}

func webHiddenLevels(b *player) {
	const spec = "kind: worksheet\ngroups: {red: {sections: [{from: own.txt}], pupils: [Ana]}}"
	b.play(b.build(spec, "class.html", webPuzzle))
	b.shows("#name", "1 · 6×6")
	b.place('1', "A1")
	b.Keys("h")
	b.marked(".wrong", "A1")
}
