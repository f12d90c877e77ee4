package model

import (
	"cmp"
	"math"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/picture"
)

// Picture is one of the user's pictures, ready to print.
type Picture struct {
	name    string
	picture *page.Picture
	words   string // for a screen reader
}

// ReadPicture reads a file's data, which load gives again when a photograph is printed. Its name is for messages.
func ReadPicture(name string, data []byte, load func() ([]byte, error)) (*Picture, error) {
	read, err := picture.Open(data, load)
	if err != nil {
		return nil, err
	}
	return &Picture{name: name, picture: read}, nil
}

// Described returns a picture with the words that stand for it, or nil for nil.
func Described(p *Picture, words string) *Picture {
	if p == nil {
		return nil
	}
	return &Picture{p.name, p.picture, words}
}

// WordsFor returns those of a picture, or else some usual ones.
func WordsFor(p *Picture, usual string) string { return cmp.Or(p.words, usual) }

// Drawing returns a picture as a page holds it, or nil for nil.
func Drawing(p *Picture) *page.Picture {
	if p == nil {
		return nil
	}
	return p.picture
}

// Printed returns a picture in a theme's ink, as large as it can be in w by h. No picture takes no room.
func Printed(t *parts.Theme, p *Picture, w, h float64) flow.Block {
	if p == nil {
		return flow.Space(0, 0)
	}
	return parts.Picture(t.Furniture.InInk(p.picture), w, h).Called(WordsFor(p, t.Words.Say("heard-picture")))
}

// CheckSharp warns of a photograph that has too few pixels for the width at which it prints.
func CheckSharp(key string, p *Picture, width float64) *problem.Problem {
	const sharp = 300
	if p == nil || p.picture.Raster == nil || p.picture.Raster.Size.X == 0 || p.picture.W/width*inch >= sharp-0.5 {
		return nil
	}
	return problem.Warning("picture-blurred", "file", p.name, "width", width/mm, "dpi", p.picture.W/width*inch,
		"sharp", sharp, "pixels", math.Ceil(width/inch*sharp)).For(key)
}
