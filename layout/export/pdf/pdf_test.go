package pdf

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/art"
	"binarybook/layout/page"
	"binarybook/testdata/need"
)

func written(t *testing.T, o Options, pages ...page.Page) string {
	t.Helper()
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "out.pdf")
	if err := errors.Join(Write(t.Context(), &file, slices.Values(pages), o), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	need.Output(t, "qpdf", "--check", path)
	return path
}

// darkness returns a function that reads the first page back, at one pixel a point: 0 for white, 255 for black.
func darkness(t *testing.T, path string, width, height int) func(x, y int) int {
	t.Helper()
	out := need.Output(t, "pdftoppm", "-gray", "-r", "72", "-l", "1", path)
	return func(x, y int) int { return 255 - int(out[len(out)-width*height+y*width+x]) }
}

func TestEachItemLandsWhereItIsPut(t *testing.T) {
	pieces := []page.Stamp{
		{Picture: art.Disc().In(page.Ink{}), Share: 0.6, On: page.KindsWhere(page.Holds(engine.One))},
		{Picture: art.Ring(0.15).In(page.Ink{}), Share: 0.6, On: page.KindsWhere(page.Holds(engine.Zero))},
	}
	sheet := page.Page{W: 200, H: 100}
	sheet.Add(
		page.Rect{Box: page.Box{X: 10, Y: 10, W: 20, H: 20}},
		page.Rect{Box: page.Box{X: 40, Y: 10, W: 20, H: 20}, Stroke: 4},
		page.Rect{Box: page.Box{X: 70, Y: 10, W: 20, H: 20}, Radius: 10},
		page.Polygon{Points: []page.Point{{X: 100, Y: 10}, {X: 120, Y: 10}, {X: 100, Y: 30}}},
		page.Group{X: 150, Y: 10, Turns: 1, Items: []page.Item{page.Rect{Box: page.Box{W: 20, H: 6}}}},
		page.Grid{Cells: page.Strip("10."), X: 9, Y: 49, Cell: 40, Shade: page.White, Rule: 1, Frame: 2, Stamps: pieces},
	)
	at := darkness(t, written(t, Options{}, sheet), 200, 100)
	for name, c := range map[string]struct{ inked, bare [2]int }{
		"box": {[2]int{20, 20}, [2]int{32, 20}}, "outline": {[2]int{41, 20}, [2]int{50, 20}},
		"dot": {[2]int{80, 12}, [2]int{71, 11}}, "polygon": {[2]int{103, 13}, [2]int{117, 27}},
		"turned group": {[2]int{147, 27}, [2]int{160, 13}}, "disc": {[2]int{30, 70}, [2]int{110, 70}},
		"ring": {[2]int{80, 70}, [2]int{70, 70}},
	} {
		if at(c.inked[0], c.inked[1]) < 200 || at(c.bare[0], c.bare[1]) > 50 {
			t.Errorf("the %s is not where it was put", name)
		}
	}
}

func TestOptions(t *testing.T) {
	sheet := page.Page{W: 200, H: 100, Fonts: fonts.Faces{}.Family(), Bookmarks: []string{"Één"}}
	sheet.Add(page.Text{X: 10, Y: 50, Setting: fonts.Setting{Size: 20}, Text: "AVA (x)"}, page.Link{Box: page.Box{W: 10, H: 10}, Page: 1})
	for o, present := range map[Options]bool{{Title: "T", ActualSize: true}: true, {Title: "T", NoLinks: true, NoMetadata: true}: false} {
		path := written(t, o, sheet)
		inside := need.Output(t, "qpdf", "--json", path)
		for _, part := range []string{`"/Title"`, "/PrintScaling", "/Link", "Één"} {
			if strings.Contains(inside, part) != present {
				t.Errorf("%+v: %s should be there: %t", o, part, present)
			}
		}
		if text := need.Output(t, "pdftotext", path, "-"); !strings.Contains(text, "AVA (x)") || strings.Contains(inside, "Date") {
			t.Errorf("%+v: it reads %q, or holds a date", o, text)
		}
	}
}

func TestACancelledWriteStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	drawn := 0
	err := Write(ctx, io.Discard, func(yield func(page.Page) bool) {
		for drawn = 1; drawn < 100 && yield(page.Page{W: 10, H: 10}); drawn++ {
			cancel()
		}
	}, Options{})
	if cancel(); !errors.Is(err, context.Canceled) || drawn != 2 {
		t.Errorf("%v after %d pages", err, drawn)
	}
}
