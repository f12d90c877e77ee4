package fonts

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
)

// run is a stretch of a line in one face, script and direction.
type run struct {
	start, end int   // among the line's characters
	face       *Face // nil if none has them
	script     language.Script
	level      bidi.Level // odd for right to left
}

// runsOf cuts a line into runs, and returns them from left to right.
func (f *Family) runsOf(text []rune, style Style) (runs []run) {
	levels, scripts := levelsOf(text), scriptsOf(text)
	var graphemes segmenter.Segmenter
	graphemes.Init(text)
	for each := graphemes.GraphemeIterator(); each.Next(); {
		g := each.Grapheme()
		next := run{g.Offset, g.Offset + len(g.Text), f.find(style, g.Text...), scripts[g.Offset], levels[g.Offset]}
		if last := len(runs) - 1; last >= 0 && runs[last].face == next.face &&
			runs[last].script == next.script && runs[last].level == next.level {
			runs[last].end = next.end
		} else {
			runs = append(runs, next)
		}
	}
	// From the deepest level out, each stretch at that level or deeper turns round.
	for level := slices.Max(levels); level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
	return runs
}

func levelsOf(text []rune) []bidi.Level {
	levels := make([]bidi.Level, len(text))
	if slices.Max(text) < 0x590 { // where Hebrew starts
		return levels
	}
	runs := new(bidi.Paragraph).Segment(text, bidi.Neutral)
	for i := range runs.NumRuns() {
		for r, at := runs.Run(i), runs.Run(i).Start; at < r.End; at++ {
			levels[at] = r.Level
		}
	}
	return levels
}

// scriptsOf gives digits, spaces and marks the script of the letter before them, or else of the first.
func scriptsOf(text []rune) []language.Script {
	scripts, current := make([]language.Script, len(text)), language.Latin
	if first := slices.IndexFunc(text, func(r rune) bool { return language.LookupScript(r).Strong() }); first >= 0 {
		current = language.LookupScript(text[first])
	}
	for i, r := range text {
		if script := language.LookupScript(r); script.Strong() {
			current = script
		}
		scripts[i] = current
	}
	return scripts
}
