package model

import (
	"math"

	"binarybook/layout/page"
	"binarybook/layout/picture"
)

// Picture is one of the user's pictures, ready to print.
type Picture struct {
	name    string
	picture *page.Picture
}

// ReadPicture reads a PNG, JPEG or simple SVG file. Its name is for messages.
func ReadPicture(name string, data []byte) (*Picture, error) {
	read, err := picture.Read(data)
	if err != nil {
		return nil, err
	}
	return &Picture{name, read}, nil
}

// Drawing returns a picture as a page holds it, or nil for nil.
func Drawing(p *Picture) *page.Picture {
	if p == nil {
		return nil
	}
	return p.picture
}

// CheckSharp warns of a photograph that has too few pixels for the width at which it prints.
func (f *Faults) CheckSharp(key string, p *Picture, width float64) {
	const sharp = 300
	if dpi := p.picture.W / width * inch; p.picture.Raster != nil && dpi < sharp-0.5 {
		f.Warn(key, "%s prints %.0f mm wide, at only %.0f dpi, and may look blurred", p.name, width/mm, dpi).
			Fix("for %d dpi, use a picture at least %.0f pixels wide, or an SVG file", sharp, math.Ceil(width/inch*sharp))
	}
}

// CheckSymbols is CheckSharp for the user's pictures in cells of a size.
func (f *Faults) CheckSymbols(s Style, cell float64) {
	for _, p := range []*Picture{s.OnePicture, s.ZeroPicture} {
		if p != nil {
			f.CheckSharp("style.symbols", p, p.picture.Within(page.Box{W: 0.78 * cell, H: 0.78 * cell}).W)
		}
	}
}
