package press

import "binarybook/layout/page"

// creep is how far each sheet of a folded booklet pushes the next one outward.
const creep = 0.1 * page.MM

// Side lays out side i of a booklet of count pages, a multiple of four: two pages on a sheet of a width.
// Flip is how the printer turns its sheets: short, long, or manual for all the fronts and then all the backs.
// With manual-reversed the backs run from the last sheet to the first.
func Side(i, count int, width float64, flip string, pageAt func(index int) page.Page) page.Page {
	sheet, back := i/2, i%2 == 1
	switch sheets := count / 4; flip {
	case "manual":
		sheet, back = i%sheets, i >= sheets
	case "manual-reversed":
		sheet, back = min(i, 2*sheets-1-i), i >= sheets
	}
	onLeft, onRight := count-1-2*sheet, 2*sheet
	if back {
		onLeft, onRight = 2*sheet+1, count-2-2*sheet
	}
	left, right := pageAt(onLeft), pageAt(onRight)
	// Never so far that print would reach the fold.
	shift := creep * float64(sheet)
	for _, p := range []struct {
		page.Page
		foldOnRight bool
	}{{left, true}, {right, false}} {
		if ink := (page.Group{Items: p.Items}).Bounds(); len(p.Items) > 0 && p.foldOnRight {
			shift = min(shift, p.W-ink.Right())
		} else if len(p.Items) > 0 {
			shift = min(shift, ink.X)
		}
	}
	side := page.Page{W: width, H: left.H, Fonts: left.Fonts}
	side.Add(page.Group{X: width/2 - left.W + shift, Order: onLeft + 1, Items: left.Items},
		page.Group{X: width/2 - shift, Order: onRight + 1, Items: right.Items})
	if back && flip == "long" {
		side.Items = []page.Item{page.Group{X: side.W, Y: side.H, Turns: 2, Items: side.Items}}
	}
	return side
}
