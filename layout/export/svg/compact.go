package svg

import (
	"cmp"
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

// compact writes for a browser alone. Other programs get plain paths from Write, which they all read alike.
type compact struct {
	out      []byte
	family   *fonts.Family
	glyphs   map[*fonts.Form]int
	pictures pictures
	err      error
}

// WriteCompact writes one page, and defines each of its glyphs and pictures only once.
func WriteCompact(w io.Writer, p page.Page) error {
	c := &compact{out: make([]byte, 0, 1<<16), family: p.Fonts, glyphs: map[*fonts.Form]int{}, pictures: pictures{}}
	c.out = fmt.Appendf(c.out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`+
		` width="%smm" height="%smm" viewBox="0 0 %s %s">`,
		number(nil, p.W/page.MM), number(nil, p.H/page.MM), number(nil, p.W), number(nil, p.H))
	if c.items(p.Items); c.err != nil {
		return c.err
	}
	_, err := w.Write(append(c.out, "</svg>\n"...))
	return err
}

func (c *compact) items(items []page.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Grid:
			c.items(item.Parts())
		case page.Group:
			c.out = fmt.Appendf(c.out, `<g transform="translate(%s)rotate(%g)">`,
				point(nil, page.Point{X: item.X, Y: item.Y}), 90*float64(item.Turns)+item.Tilt)
			c.items(item.Items)
			c.add("</g>")
		case page.Text:
			c.text(item)
		case page.Dot:
			c.open("circle", item.Ink)
			c.attribute("cx", item.X)
			c.attribute("cy", item.Y)
			c.attribute("r", item.Radius)
			c.add("/>")
		default:
			err := outline.Walk(page.Page{Items: []page.Item{item}}, func(s outline.Shape) { c.out = path(c.out, s) }, c.picture)
			c.err = cmp.Or(c.err, err)
		}
	}
}

func (c *compact) picture(placed outline.Placed) {
	if c.err == nil {
		c.out, c.err = c.pictures.use(c.out, placed)
	}
}

func (c *compact) text(t page.Text) {
	c.open("g", t.Ink)
	c.add(` transform="translate(`)
	c.out = append(point(c.out, page.Point{X: t.X, Y: t.Y}), ")scale("...)
	c.out = append(strconv.AppendFloat(c.out, t.Size/em, 'g', 6, 64), `)">`...)
	for cluster := range c.family.Shape(t.Text, t.Setting) {
		if len(cluster.Form.Outline) == 0 {
			continue
		}
		id := c.glyph(cluster.Form)
		c.out = append(strconv.AppendInt(append(c.out, `<use href="#g`...), int64(id), 10), '"')
		c.attribute("x", math.Round(cluster.X/t.Size*em))
		c.add("/>")
	}
	c.add("</g>\n")
}

// glyph returns a form's number, and defines it if it is new.
func (c *compact) glyph(form *fonts.Form) int {
	if c.glyphs[form] == 0 {
		c.glyphs[form] = len(c.glyphs) + 1
		scaled := func(v [2]float64) page.Point { return page.Point{X: math.Round(v[0] * em), Y: math.Round(v[1] * em)} }
		segments := make([]outline.Segment, len(form.Outline))
		for i, s := range form.Outline {
			segments[i] = outline.Segment{Move: s.Move, Via: scaled(s.Via), To: scaled(s.To)}
		}
		c.out = append(pathData(fmt.Appendf(c.out, `<defs><path id="g%d" d="`, len(c.glyphs)), segments), `"/></defs>`...)
	}
	return c.glyphs[form]
}

func (c *compact) add(text string) { c.out = append(c.out, text...) }

func (c *compact) open(element string, ink page.Ink) {
	c.out = fill(append(append(c.out, '<'), element...), ink)
}

func (c *compact) attribute(name string, v float64) {
	c.out = append(append(append(c.out, ' '), name...), `="`...)
	c.out = append(number(c.out, v), '"')
}
