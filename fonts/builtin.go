package fonts

import (
	"embed"
	"math"
	"sync"
)

//go:embed */*.ttf
var files embed.FS

// builtIn returns a function that reads a face the first time that it is wanted.
func builtIn(name string) func() *Face {
	return sync.OnceValue(func() *Face {
		data, _ := files.ReadFile(name + ".ttf") // a missing one fails to parse
		face, err := Parse(data)
		if err != nil {
			panic("the built-in font " + name + " is damaged: " + err.Error())
		}
		return face
	})
}

// typeface is a built-in face for each style.
type typeface [Heading + 1]func() *Face

var (
	latoBold     = builtIn("lato/Lato-Bold")
	lexendBold   = builtIn("lexend/Lexend-Bold")
	atkinsonBold = builtIn("atkinson/AtkinsonHyperlegible-Bold")
	vollkorn     = builtIn("vollkorn/Vollkorn-Regular")

	lato = typeface{builtIn("lato/Lato-Regular"), latoBold, builtIn("lato/Lato-Italic"), latoBold}

	typefaces = map[string]typeface{
		"lato-black": {lato[Regular], latoBold, lato[Italic], builtIn("lato/Lato-Black")},
		"vollkorn":   {vollkorn, builtIn("vollkorn/Vollkorn-SemiBold"), builtIn("vollkorn/Vollkorn-Italic"), vollkorn},
		"lexend":     {builtIn("lexend/Lexend-Regular"), lexendBold, lexendBold, lexendBold},
		"atkinson":   {builtIn("atkinson/AtkinsonHyperlegible-Regular"), atkinsonBold, atkinsonBold, atkinsonBold},
	}
)

// emoji is the last resort. It lacks a few signs that people type beside emoji, so its nearest ones stand in.
var emoji = sync.OnceValue(func() *Face {
	face := builtIn("emoji/NotoEmoji-Regular")()
	face.standIn = map[rune]standIn{'★': {'⭐', true}, '☆': {'⭐', false}, '♡': {'🤍', false}, '✓': {'✔', true}, '✗': {'✖', true}}
	return face
})

// standIn is a character's shape, used for another.
type standIn struct {
	like  rune
	solid bool // only its outer contour is drawn
}

func (s standIn) glyphIn(face *Face) glyph {
	g := face.glyph(s.like)
	if !s.solid {
		return g
	}
	form, outline, widest := *g.form, g.form.Outline, 0.0
	for start, end := 0, 1; start < len(outline); start, end = end, end+1 {
		left, right := math.Inf(1), math.Inf(-1)
		for ; end < len(outline) && !outline[end].Move; end++ {
			left, right = min(left, outline[end].To.X), max(right, outline[end].To.X)
		}
		if right-left > widest {
			form.Outline, widest = outline[start:end], right-left
		}
	}
	return glyph{g.id, &form, g.inked}
}
