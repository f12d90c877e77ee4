package fonts

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// shaper sets one line, run by run.
type shaper struct {
	line
	setting Setting
	text    []rune
	starts  []int // of each character, in bytes
}

func (f *Family) shape(text string, s Setting) *line {
	sh := shaper{setting: s}
	for at, r := range text {
		sh.text, sh.starts = append(sh.text, breakable(r)), append(sh.starts, at)
	}
	if text == "" {
		return &sh.line
	}
	for _, r := range f.runsOf(sh.text, s.Style) {
		if r.face == nil {
			lacking := slices.IndexFunc(sh.text[r.start:r.end], func(c rune) bool { return f.find(s.Style, c) == nil })
			if lacking < 0 { // each is in some face, but no face has the letter and its mark
				lacking = r.end - r.start - 1
			}
			sh.missing = cmp.Or(sh.missing, sh.text[r.start+lacking])
		} else if !sh.add(r) {
			sh.damaged = true
		}
	}
	if last := len(sh.clusters) - 1; last >= 0 {
		sh.width -= sh.clusters[last].Spacing
	}
	return &sh.line
}

func (sh *shaper) features() []harfbuzz.Feature {
	set := func(tag string, value uint32) harfbuzz.Feature {
		return harfbuzz.Feature{Tag: opentype.MustNewTag(tag), Value: value, End: harfbuzz.FeatureGlobalEnd}
	}
	if sh.setting.Spacing != 0 {
		return []harfbuzz.Feature{set("liga", 0), set("clig", 0), set("lnum", 1)}
	}
	return []harfbuzz.Feature{set("lnum", 1)}
}

// add shapes a run onto the end of the line, and reports false if its font is damaged.
func (sh *shaper) add(r run) bool {
	face, features, spacing := r.face, sh.features(), sh.setting.Spacing
	if slices.ContainsFunc(sh.text[r.start:r.end], func(c rune) bool { return c >= 0x300 && unicode.In(c, needShaping...) }) {
		features, spacing = nil, 0 // such a script is wrong without all that its font does
	}
	infos, positions, ok := face.shapeRun(sh.text, r, features)
	// A cluster's text runs up to the start of the next one in the order of reading.
	starts := []int{r.end}
	for _, info := range infos {
		starts = append(starts, info.Cluster)
	}
	starts = slices.Compact(slices.Sorted(slices.Values(starts)))
	for first, end := 0, 1; ok && first < len(infos); first, end = end, end+1 {
		start := infos[first].Cluster
		for end < len(infos) && infos[end].Cluster == start {
			end++
		}
		next, _ := slices.BinarySearch(starts, start+1)
		c := face.cluster(sh.text[start:starts[next]], infos[first:end], positions[first:end])
		if c.Form == nil {
			return false
		}
		c.Start, c.RightToLeft, c.X, c.Width, c.Spacing = sh.starts[start], r.level%2 == 1, sh.width+c.X, c.Width+spacing, spacing
		if c.Text != "" {
			sh.clusters, sh.width = append(sh.clusters, c), sh.width+c.Width
		}
	}
	return ok
}

func (f *Face) shapeRun(text []rune, r run, features []harfbuzz.Feature) ([]harfbuzz.GlyphInfo, []harfbuzz.GlyphPosition, bool) {
	var infos []harfbuzz.GlyphInfo
	var positions []harfbuzz.GlyphPosition
	ok := f.guarded(func() {
		if f.shaper == nil {
			f.shaper, f.buffer = newShaper(f.font), harfbuzz.NewBuffer()
		}
		b := f.buffer
		b.Clear()
		b.Props, b.Flags = harfbuzz.SegmentProperties{Script: r.script, Direction: harfbuzz.LeftToRight}, harfbuzz.RemoveDefaultIgnorables
		if r.level%2 == 1 {
			b.Props.Direction = harfbuzz.RightToLeft
		}
		b.AddRunes(text, r.start, r.end-r.start)
		b.Shape(f.shaper, features)
		infos, positions = slices.Clone(b.Info), slices.Clone(b.Pos)
	})
	return infos, positions, ok
}

// cluster joins the glyphs of some characters into one form. Its X is from where the pen stands.
func (f *Face) cluster(text []rune, infos []harfbuzz.GlyphInfo, positions []harfbuzz.GlyphPosition) Cluster {
	c := Cluster{Text: strings.Map(withoutDirectionMarks, string(text))}
	if _, standsIn := f.standIn[text[0]]; standsIn {
		c.Form = f.glyph(text[0]).form
		c.Width = c.Form.Advance
		return c
	}
	var glyphs []placedGlyph
	var pen int32
	for i, p := range positions {
		glyphs, pen = append(glyphs, placedGlyph{infos[i].Glyph, pen + p.XOffset, p.YOffset}), pen+p.XAdvance
	}
	if len(glyphs) == 1 { // so that a letter is one form however it is kerned
		c.X, glyphs[0].x = float64(glyphs[0].x)/f.perEm, 0
	}
	c.Form, c.Width = f.form(glyphs), float64(pen)/f.perEm
	return c
}

func withoutDirectionMarks(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}
