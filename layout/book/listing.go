package book

import (
	"cmp"
	"image"
	"slices"

	"binarybook/engine"
	"binarybook/layout/export/png"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

// ListingSide is the width and height of the picture for a shop.
const ListingSide = 10 * inch

// Listing returns a square picture for a shop: the book's first page, before a fan of some others. It shows no answers.
func (p *Plan) Listing(puzzles []engine.Puzzle, art teach.Gallery, exercises ...engine.Exercise) *model.Document {
	const side, shade = ListingSide, 0.035 * inch
	type pose struct {
		number           int
		x, y, size, tilt float64
	} // the page's middle and its longer side, in shares of the picture's
	first, last := p.Sections[0], p.Sections[len(p.Sections)-1]
	poses := []pose{
		{cmp.Or(p.firstPageOf("rules"), p.firstPageOf("tips"), first.First), 0.27, 0.3, 0.48, -8},
		{first.First, 0.73, 0.3, 0.48, 8},
		{p.Sections[len(p.Sections)/2].First + p.Sections[len(p.Sections)/2].Pages/2, 0.23, 0.7, 0.48, -4},
		{last.First + last.Pages - 1, 0.77, 0.7, 0.48, 4},
		{1, 0.5, 0.52, 0.6, 0},
	}
	f, ground := filling{puzzles, exercises, art}, page.White.Towards(p.theme.Look.Accent, 0.16)
	return model.NewDocument(1, p.pdfOptions(), func(int) page.Page {
		picture := page.Page{W: side, H: side, Fonts: p.theme.Fonts}
		picture.Add(page.Rect{Box: page.Box{W: side, H: side}, Ink: ground})
		for _, at := range poses {
			sheet := parts.Picture(photographed(p.drawPage(at.number, f)), at.size*side, at.size*side)
			shadow := flow.Rule(sheet.W+shade, sheet.H+shade, ground.Towards(page.Ink{}, 0.25)).Moved(-shade/4, -shade/4)
			items := shadow.Under(sheet).Moved(-sheet.W/2, -sheet.H/2).Page(nil).Items
			picture.Add(page.Group{X: at.x * side, Y: at.y * side, Tilt: at.tilt, Items: items})
		}
		return picture
	})
}

// firstPageOf returns 0 for a part that the book does not have.
func (p *Plan) firstPageOf(name string) int {
	if at := slices.IndexFunc(p.outline, func(entry part) bool { return entry.name == name }); at >= 0 {
		return p.outline[at].first
	}
	return 0
}

// photographed turns a page into a picture, which can be scaled and ends at the paper's edge.
func photographed(sheet page.Page) *page.Picture {
	paper := page.Box{W: sheet.W, H: sheet.H}
	sheet.Items = slices.Insert(sheet.Items, 0, page.Item(page.Rect{Box: paper.Inset(-1), Ink: page.White}))
	paint := func(size image.Point) (*image.NRGBA, error) {
		pixels, err := png.PaintBox(sheet, paper, size)
		return (*image.NRGBA)(pixels), err // they are all opaque
	}
	return &page.Picture{W: sheet.W, H: sheet.H, Raster: &page.Raster{Colour: true, Paint: paint}}
}
