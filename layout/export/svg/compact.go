package svg

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"binarybook/fonts"
	"binarybook/layout/export/outline"
	"binarybook/layout/page"
)

// em is the size at which every glyph is defined, in whole numbers.
const em = 2000

// WriteCompact writes one page for a browser alone, and defines each of its glyphs only once.
// Other programs get plain paths from Write, which they all read alike.
func WriteCompact(to io.Writer, p page.Page) error {
	w := start(p, "", xlink)
	w.forScreen = true
	w.items(p.Items)
	return w.finish(to)
}

func (w *writer) items(items []page.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Grid:
			w.items(item.Parts())
		case page.Group:
			w.out = fmt.Appendf(w.out, `<g transform="translate(%s)rotate(%g)">`,
				point(nil, page.Point{X: item.X, Y: item.Y}), 90*float64(item.Turns)+item.Tilt)
			w.items(item.Items)
			w.add("</g>")
		case page.Text:
			w.text(item)
		case page.Rect:
			w.rect(item)
		default:
			w.outlines(item)
		}
	}
}

// rect writes a disc as one, since each sign stands on one and its path is long.
func (w *writer) rect(r page.Rect) {
	if r.Stroke > 0 || r.W != r.H || r.W > 2*r.Radius {
		w.outlines(r)
		return
	}
	w.open("circle", r.Ink)
	w.attribute("cx", r.X+r.W/2)
	w.attribute("cy", r.Y+r.H/2)
	w.attribute("r", r.W/2)
	w.add("/>")
}

func (w *writer) text(t page.Text) {
	w.open("g", t.Ink)
	w.add(` transform="translate(`)
	w.out = append(point(w.out, page.Point{X: t.X, Y: t.Y}), ")scale("...)
	w.out = append(strconv.AppendFloat(w.out, t.Size/em, 'g', 6, 64), `)">`...)
	for cluster := range w.family.Shape(t.Text, t.Setting) {
		if len(cluster.Form.Outline) == 0 {
			continue
		}
		id := w.glyph(cluster.Form)
		w.out = append(strconv.AppendInt(append(w.out, `<use href="#g`...), int64(id), 10), '"')
		w.attribute("x", math.Round(cluster.X/t.Size*em))
		w.add("/>")
	}
	w.add("</g>\n")
}

// glyph returns a form's number, and defines it if it is new.
func (w *writer) glyph(form *fonts.Form) int {
	if w.glyphs[form] == 0 {
		w.glyphs[form] = len(w.glyphs) + 1
		segments := outline.Mapped(form.Outline, func(v page.Point) page.Point { return page.Pt(math.Round(v.X*em), math.Round(v.Y*em)) })
		w.out = append(pathData(fmt.Appendf(w.out, `<defs><path id="g%d" d="`, len(w.glyphs)), segments), `"/></defs>`...)
	}
	return w.glyphs[form]
}

func (w *writer) add(text string) { w.out = append(w.out, text...) }

func (w *writer) open(element string, ink page.Ink) {
	w.out = fill(append(append(w.out, '<'), element...), ink)
}

func (w *writer) attribute(name string, v float64) {
	w.out = append(append(append(w.out, ' '), name...), `="`...)
	w.out = append(number(w.out, v), '"')
}
