package press

import (
	"math"
	"slices"
	"testing"

	"binarybook/layout/page"
)

func TestKDPsPapersAndInks(t *testing.T) {
	sizes := []size{{6, 9}, {8, 10}, {8.25, 6}, {8.25, 8.25}, {8.5, 8.5}, {8.5, 11}, {210 / 25.4, 297 / 25.4}}
	for _, c := range []struct {
		order Order
		spine float64 // of 500 pages
		least int
		most  []int
	}{
		{Order{}, 1.126, 24, []int{828, 828, 800, 800, 590, 590, 780}},
		{Order{Cream: true}, 1.25, 24, []int{776, 776, 750, 750, 550, 550, 730}},
		{Order{Colour: true}, 1.126, 72, []int{600, 600, 600, 600, 600, 600, 0}},
		{Order{Colour: true, Premium: true}, 1.1735, 24, []int{828, 828, 800, 800, 590, 590, 590}},
	} {
		c.order.Printer = "kdp"
		p := For(c.order)
		if got := p.Spine(500) / 72; math.Abs(got-c.spine) > 1e-6 {
			t.Errorf("%+v: a spine of %g in", c.order, got)
		}
		for i, s := range sizes {
			got, refused := p.Pages(s.w*72, s.h*72), p.Check(s.w*72, s.h*72) != nil
			if got.Least != c.least || got.Most != c.most[i] || refused != (c.most[i] == 0) {
				t.Errorf("%+v at %v: %+v, refused %t", c.order, s, got, refused)
			}
		}
	}
}

func TestAPaleTintIsRefusedByKDPAndAdvisedAgainstByLulu(t *testing.T) {
	pale := page.Page{W: 432, H: 648, Items: []page.Item{page.Rect{Box: page.Box{X: 99, Y: 99, W: 9, H: 9}, Ink: page.Tint(0.05)}}}
	for name, advice := range map[string]bool{"kdp": false, "lulu": true} {
		if got := For(Order{Printer: name}).Preflight(slices.Values([]page.Page{pale}), 1, false); len(got) != 1 || got[0].Stops() == advice {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
