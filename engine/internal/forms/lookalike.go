package forms

import (
	"regexp"
	"slices"
	"strings"

	"binarybook/internal/problem"
)

const mostSymbols = 4 // zero, one, empty and a slip

var gameIDPattern = regexp.MustCompile(`\dx\d+[a-z]{0,3}:[a-zA-Z]{6}`)

// fewSymbols reports whether text is long enough for a puzzle, and has too few different characters for words.
func fewSymbols(text string) bool {
	seen, total, repeats := map[rune]bool{}, 0, false
	for _, c := range text {
		if strings.ContainsRune("/|,;\t \"'[]", c) {
			continue
		}
		repeats = repeats || seen[c] && !strings.ContainsRune(emptyMarks+otherMarks+"=", c)
		if seen[c], total = true, total+1; len(seen) > mostSymbols {
			return false
		}
	}
	return repeats && total >= minSide*minSide-1
}

// lookalike returns an error for a line that would pass for a title, but seems to be or to hold a puzzle.
func (r Reader) lookalike(l line) (draft, bool) {
	if fewSymbols(l.text) {
		return faulty(l.number, problem.Fault("puzzle-in-unknown-symbols", "text", l.text)), true
	}
	parts := strings.FieldsFunc(l.text, func(c rune) bool { return strings.ContainsRune(" \t,;:=\"()", c) })
	_, afterLabel, _ := strings.Cut(l.text, ":")
	holds := slices.ContainsFunc(append(parts, afterLabel), func(part string) bool {
		d, isTask := fromTask(line{text: part})
		return fewSymbols(part) || isTask && d.Fault == nil && digitCount(part) >= minSide
	})
	if holds || gameIDPattern.MatchString(l.text) {
		return faulty(l.number, problem.Fault("puzzle-among-text", "text", l.text)), true
	}
	return draft{}, false
}

// noteTitle gives an error once the titles in a row add up to a grid in unknown symbols.
func (g *gatherer) noteTitle(l line) {
	if len(g.titles) > 0 && len(l.cells) != len(g.titles[0].cells) {
		g.titles = nil
	}
	if len(g.titles) == minSide { // perhaps a further row of the grid just reported
		if !slices.ContainsFunc(l.cells, func(c rune) bool { return !g.inTitles(c) }) {
			g.loose = line{}
			return
		}
		g.titles = nil
	}
	if g.titles = append(g.titles, l); len(g.titles) < minSide {
		return
	}
	top, cells := g.titles[0], ""
	for _, title := range g.titles {
		cells += strings.ReplaceAll(string(title.cells), " ", ".")
	}
	if !fewSymbols(cells) || cells == strings.Repeat(string(top.cells), minSide) {
		g.titles = g.titles[1:]
		return
	}
	g.finish(faulty(top.number, problem.Fault("grid-in-unknown-symbols", "text", top.text)))
}

func (g *gatherer) inTitles(c rune) bool {
	return slices.ContainsFunc(g.titles, func(title line) bool { return slices.Contains(title.cells, c) })
}
