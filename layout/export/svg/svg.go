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

	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// Write writes one page. The title is for screen readers, and is not printed.
func Write(w io.Writer, p page.Page, title string) error {
	out := fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%smm" height="%smm" viewBox="0 0 %s %s" role="img">
<title>%s</title>
`, number(nil, p.W/page.MM), number(nil, p.H/page.MM), number(nil, p.W), number(nil, p.H), html.EscapeString(title))
	shown := pictures{}
	var failed error
	err := outline.Walk(p, func(shape outline.Shape) { out = path(out, shape) }, func(placed outline.Placed) {
		if failed == nil {
			out, failed = shown.use(out, placed)
		}
	})
	if len(shown) > 0 { // older programs follow a link only in this namespace
		out = bytes.Replace(out, []byte(` role="img"`), []byte(` role="img" xmlns:xlink="http://www.w3.org/1999/xlink"`), 1)
	}
	if err = cmp.Or(err, failed); err == nil {
		_, err = w.Write(append(out, "</svg>\n"...))
	}
	return err
}

func path(out []byte, shape outline.Shape) []byte {
	out = append(fill(append(out, "<path"...), shape.Ink), ` d="`...)
	return append(pathData(out, shape.Path), "\"/>\n"...)
}

func fill(out []byte, ink page.Ink) []byte {
	return append(hex.AppendEncode(append(out, ` fill="#`...), []byte{ink.R, ink.G, ink.B}), '"')
}

func pathData(out []byte, segments []outline.Segment) []byte {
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
