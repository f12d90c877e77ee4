package cover

import (
	"math"
	"sync"

	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/picture"
)

// IsWholePicture reports whether the user's picture is taken as front, spine and back.
func (w *Wrap) IsWholePicture() bool {
	if w.design.name != "picture" || w.Picture == nil {
		return false
	}
	p, front := model.Drawing(w.Picture), w.Jacket.Front
	const nearerTwoSides = 1.65 // times the front's shape
	return p.W/p.H > nearerTwoSides*front.W/front.H
}

func (c *canvas) sheetBox() page.Box { return page.Box{W: c.Jacket.W, H: c.Jacket.H} }

// pictureFront is the user's own front, or their whole cover if the picture is as wide as that.
func (c *canvas) pictureFront() {
	if c.Picture == nil {
		c.faults.Add(problem.Fault("design-needs-picture").For("cover.design"))
		return
	}
	// The folds of a whole cover are in the right place only if it is of the right shape.
	box, tolerance := c.bleed, 0.06 // a front alone may lose so much of its picture
	if c.IsWholePicture() {
		box, tolerance = c.sheetBox(), page.MM/c.Jacket.W
	}
	p := model.Drawing(c.Picture)
	if off := math.Abs(p.W/p.H/(box.W/box.H) - 1); off > tolerance {
		c.faults.Add(c.wrongShape(box, off/(1+off)).For("cover.picture"))
	}
	if !c.IsWholePicture() {
		c.fill(c.bleed, page.White)
		c.drawFilling(c.bleed, c.bleed)
	} else if c.alone {
		c.drawFilling(box, c.bleed)
	} else { // the back draws it
		c.faults.Add(model.CheckSharp("cover.picture", c.Picture, box.W))
	}
}

func (c *canvas) pictureBack() {
	if !c.IsWholePicture() {
		c.back()
		return
	}
	shown := c.sheetBox()
	if c.alone {
		shown = c.bleed
	}
	c.drawFilling(c.sheetBox(), shown)
	c.faults = nil // the front has reported on the picture
	if c.Barcode {
		c.drawBarcode()
	}
}

// drawFilling scales the user's picture to fill a box, and draws as much of it as lies in a part of that box.
func (c *canvas) drawFilling(box, shown page.Box) {
	p := model.Drawing(c.Picture)
	scale := max(box.W/p.W, box.H/p.H)
	c.faults.Add(model.CheckSharp("cover.picture", c.Picture, scale*p.W))
	part := page.Box{
		X: (p.W-box.W/scale)/2 + (shown.X-box.X)/scale, Y: (p.H-box.H/scale)/2 + (shown.Y-box.Y)/scale, W: shown.W / scale, H: shown.H / scale,
	}
	crop, _ := c.crops.LoadOrStore(part, sync.OnceValue(func() *page.Picture { return picture.Cropped(p, part) }))
	tag := &page.Tag{Role: page.Figure, Words: func(string) string { return model.WordsFor(c.Picture, c.Title) }}
	c.Add(page.Image{Box: shown, Picture: crop.(func() *page.Picture)(), Tag: tag})
}

// wrongShape says that a share of the user's picture would be cut off to fill a box.
func (c *canvas) wrongShape(box page.Box, share float64) *problem.Problem {
	const dpi = 300
	width, height := box.W/inch, box.H/inch
	shape := problem.Phrase("right-shape", "width", width, "height", height, "across", math.Ceil(width*dpi), "down", math.Ceil(height*dpi))
	switch {
	case !c.IsWholePicture():
		return problem.Warning("front-picture-cut", "percent", 100*share, "shape", shape)
	case c.Printer.OnDemand:
		return problem.Fault("whole-picture-cut", "percent", 100*share, "shape", shape)
	}
	return problem.Warning("whole-picture-cut", "percent", 100*share, "shape", shape)
}
