// Package paper reads printed pages back through poppler. It knows nothing of how they were laid out.
package paper

import (
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/testdata/need"
)

// Render returns a PDF's page, counted from 1, as pixels.
func Render(t testing.TB, path string, page, dpi int) *image.Gray {
	t.Helper()
	out := need.Output(t, "pdftoppm", "-gray", "-r", strconv.Itoa(dpi), "-f", strconv.Itoa(page), "-l", strconv.Itoa(page), path)
	var w, h int
	if _, err := fmt.Sscanf(out, "P5\n%d %d", &w, &h); err != nil {
		t.Fatal(err)
	}
	return &image.Gray{Pix: []byte(out[len(out)-w*h:]), Stride: w, Rect: image.Rect(0, 0, w, h)}
}

// InkIn returns the box round everything in an area that is not white.
func InkIn(picture *image.Gray, area image.Rectangle) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.Pix[y*picture.Stride+x] < 200 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

// Grid is a grid found among the pixels. Its place is in points.
type Grid struct {
	Left, Top, Right float64
	Pieces, Shaded   string // Shaded has the pieces of the shaded cells only
}

// GridsOn finds each large patch of connected ink, and reads it as a grid of discs and rings.
func GridsOn(picture *image.Gray, dpi int) (grids []Grid) {
	const dark = 170
	var frames []image.Rectangle
	visited := make([]bool, len(picture.Pix))
	for start := range picture.Pix {
		var box image.Rectangle
		for todo := []int{start}; len(todo) > 0; {
			at := todo[len(todo)-1]
			if todo = todo[:len(todo)-1]; at < 0 || at >= len(visited) || visited[at] || picture.Pix[at] >= dark {
				continue
			}
			x, y := at%picture.Stride, at/picture.Stride
			visited[at], box = true, box.Union(image.Rect(x, y, x+1, y+1))
			todo = append(todo, at-min(1, at%picture.Stride), at+min(1, (at+1)%picture.Stride), at-picture.Stride, at+picture.Stride)
		}
		if min(box.Dx(), box.Dy()) > dpi*45/100 && !slices.ContainsFunc(frames, box.In) { // a large piece lies in a frame
			frames = append(frames, box)
			grids = append(grids, readGrid(picture, box, dpi))
		}
	}
	return grids
}

func readGrid(picture *image.Gray, box image.Rectangle, dpi int) Grid {
	shade := func(x, y int) uint8 { return picture.GrayAt(x, y).Y }
	// Just inside the frame there are no pieces, only rules to count.
	frame := 0
	for shade(box.Min.X+frame, box.Min.Y+frame) < 170 {
		frame++
	}
	cells := func(length int, at func(i int) uint8) (n int) {
		for i := 1; i < length; i++ {
			if at(i-1) < 195 && at(i) >= 195 {
				n++
			}
		}
		return n
	}
	cols := cells(box.Dx()-frame, func(i int) uint8 { return shade(box.Min.X+i, box.Min.Y+frame+1) })
	rows := cells(box.Dy()-frame, func(i int) uint8 { return shade(box.Min.X+frame+1, box.Min.Y+i) })
	side := float64(box.Dx()-frame) / float64(cols)
	var pieces, shaded []byte
	for row := range rows {
		for col := range cols {
			at := func(dx, dy float64) uint8 {
				return shade(box.Min.X+int(float64(frame)/2+(float64(col)+dx)*side), box.Min.Y+int(float64(frame)/2+(float64(row)+dy)*side))
			}
			piece, given := byte('.'), byte('.')
			if at(0.5, 0.5) < 100 {
				piece = '1'
			} else if at(0.755, 0.5) < 150 && at(0.5, 0.245) < 150 {
				piece = '0'
			}
			if at(0.19, 0.19) < 240 {
				given = piece
			}
			pieces, shaded = append(pieces, piece), append(shaded, given)
		}
		pieces, shaded = append(pieces, '/'), append(shaded, '/')
	}
	scale := 72 / float64(dpi)
	return Grid{float64(box.Min.X) * scale, float64(box.Min.Y) * scale, float64(box.Max.X) * scale, string(pieces[:len(pieces)-1]),
		string(shaded[:len(shaded)-1])}
}

type Word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

type Page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []Word  `xml:"word"`
}

func PagesOf(t testing.TB, path string) []Page {
	t.Helper()
	var document struct {
		Pages []Page `xml:"body>doc>page"`
	}
	if err := xml.Unmarshal([]byte(need.Output(t, "pdftotext", "-bbox", path, "-")), &document); err != nil {
		t.Fatal(err)
	}
	return document.Pages
}

// NumbersAbove returns the numbers at the left and right ends of the line above a grid; 0 for none.
func (p Page) NumbersAbove(g Grid) (left, right int) {
	for _, w := range p.Words {
		if n, err := strconv.Atoi(w.Text); err == nil && w.Top < g.Top && w.Bottom > g.Top-6 {
			if math.Abs(w.Left-g.Left) < 2 {
				left = n
			} else if math.Abs(w.Right-g.Right) < 2 {
				right = n
			}
		}
	}
	return left, right
}

// TextOf returns the text of some pages, or of all for 0, on one line.
func TextOf(t testing.TB, path string, first, last int) string {
	t.Helper()
	return strings.Join(strings.Fields(need.Output(t, "pdftotext", "-raw", "-f", strconv.Itoa(first), "-l", strconv.Itoa(last), path, "-")),
		" ")
}

// Expanded checks a PDF with qpdf, and returns it with its streams unpacked.
func Expanded(t testing.TB, path string) string {
	t.Helper()
	need.Output(t, "qpdf", "--check", path)
	return need.Output(t, "qpdf", "--qdf", "--object-streams=disable", path, "-")
}
