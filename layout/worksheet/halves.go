package worksheet

import (
	"binarybook/layout/model"
	"binarybook/layout/page"
)

// half returns what is left of a paper that is cut across its longer side.
func half(paper model.Paper) model.Paper {
	if paper.Width > paper.Height {
		paper.Width /= 2
	} else {
		paper.Height /= 2
	}
	return paper
}

// drawHalves draws two pupils' pages on one, with a line to cut along.
func (c Class) drawHalves(s side) page.Page {
	p := c.Plans[s.firstSheet]
	sheet := page.Page{W: p.whole.Width, H: p.whole.Height, Fonts: p.theme.Fonts}
	second := page.Point{X: sheet.W - p.Width, Y: sheet.H - p.Height}
	for i, corner := range []page.Point{{}, second} {
		if at := s.firstSheet + i; at < len(c.Sheets) && s.page < c.Plans[at].Pages {
			own := c.Plans[at].drawPage(c.Sheets[at], s.page)
			sheet.Add(page.Group{X: corner.X, Y: corner.Y, Items: own.Items})
			sheet.Bookmarks = append(sheet.Bookmarks, own.Bookmarks...)
		}
	}
	const dash, weight, edge = 2 * mm, 0.5, 6 * mm
	for along := edge; along+dash < min(sheet.W, sheet.H)-edge; along += 2 * dash {
		stroke := page.Box{X: along, Y: second.Y - weight/2, W: dash, H: weight}
		if second.X > 0 {
			stroke = page.Box{X: second.X - weight/2, Y: along, W: weight, H: dash}
		}
		sheet.Add(page.Rect{Box: stroke})
	}
	return sheet
}
