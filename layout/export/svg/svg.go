// Package svg writes a page as an SVG file of its true size, with its text as outlines.
package svg

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"fmt"
	"html"
	"io"
	"math"
	"strconv"

	"binarybook/fonts"
	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// writer gathers a file, and defines each of its pictures only once.
type writer struct {
	out       []byte
	family    *fonts.Family
	glyphs    map[*fonts.Form]int
	pictures  map[definition]int
	forScreen bool
	err       error
}

// start opens the file's outer element, which has further attributes.
func start(p page.Page, prolog, attributes string) *writer {
	const head = `%s<svg xmlns="http://www.w3.org/2000/svg" width="%smm" height="%smm" viewBox="0 0 %s %s"%s>`
	out := fmt.Appendf(make([]byte, 0, 1<<16), head,
		prolog, number(nil, p.W/page.MM), number(nil, p.H/page.MM), number(nil, p.W), number(nil, p.H), attributes)
	return &writer{out: out, family: p.Fonts, glyphs: map[*fonts.Form]int{}, pictures: map[definition]int{}}
}

const xlink = ` xmlns:xlink="http://www.w3.org/1999/xlink"`

// Write writes one page. Screen readers get the title, and all that the page says as its description.
func Write(to io.Writer, p page.Page, title string) error {
	w := start(p, `<?xml version="1.0" encoding="UTF-8"?>`+"\n", ` role="img"`)
	w.add("\n<title>" + html.EscapeString(title) + "</title>\n<desc>" + html.EscapeString(page.Spoken(p.Items)) + "</desc>\n")
	w.outlines(p.Items...)
	if len(w.pictures) > 0 { // older programs follow a link only in this namespace
		w.out = bytes.Replace(w.out, []byte(` role="img"`), []byte(` role="img"`+xlink), 1)
	}
	return w.finish(to)
}

func (w *writer) outlines(items ...page.Item) {
	err := outline.Walk(w.family, items, func(s outline.Shape) { w.out = path(w.out, s) }, w.picture)
	w.err = cmp.Or(w.err, err)
}

func (w *writer) finish(to io.Writer) error {
	if w.err == nil {
		_, w.err = to.Write(append(w.out, "</svg>\n"...))
	}
	return w.err
}

func path(out []byte, shape outline.Shape) []byte {
	out = append(fill(append(out, "<path"...), shape.Ink), ` d="`...)
	return append(pathData(out, shape.Path), "\"/>\n"...)
}

func fill(out []byte, ink page.Ink) []byte {
	return append(hex.AppendEncode(append(out, ` fill="#`...), []byte{ink.R, ink.G, ink.B}), '"')
}

func pathData(out []byte, segments []fonts.Segment) []byte {
	for i, s := range segments {
		switch {
		case s.Move && i > 0:
			out = append(out, "ZM"...)
		case s.Move:
			out = append(out, 'M')
		case s.Via == s.To:
			out = append(out, 'L')
		default:
			out = append(point(append(out, 'Q'), s.Via), ' ')
		}
		out = point(out, s.To)
	}
	return append(out, 'Z')
}

func number(out []byte, v float64) []byte {
	return strconv.AppendFloat(out, math.Round(v*1000)/1000, 'f', -1, 64)
}

func point(out []byte, p page.Point) []byte { return number(append(number(out, p.X), ' '), p.Y) }
