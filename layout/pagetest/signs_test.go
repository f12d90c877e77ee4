package pagetest_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/book"
	"binarybook/layout/export/pdf"
	"binarybook/layout/model"
	"binarybook/layout/newspaper"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/parts"
	"binarybook/layout/slides"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/worksheet"
	"binarybook/testdata/paper"
)

const signDPI = 300

var (
	withSigns    = model.Section{Width: 6, Height: 6, Level: engine.Easy, Count: 1, Signs: true}
	withoutSigns = model.Section{Width: 6, Height: 6, Level: engine.Easy, Count: 1}
)

// pixelsOf draws a page with our own PNG writer or, by way of a PDF, with poppler.
func pixelsOf(t *testing.T, p page.Page, format string) image.Image {
	t.Helper()
	d, path := model.NewDocument(1, pdf.Options{}, func(int) page.Page { return p }), filepath.Join(t.TempDir(), "page."+format)
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if format == "pdf" {
		if err := d.WritePDF(t.Context(), file, nil); err != nil {
			t.Fatal(err)
		}
		return paper.Render(t, path, 1, signDPI)
	}
	if err := d.WritePNG(file, 0, signDPI); err != nil {
		t.Fatal(err)
	}
	_, _ = file.Seek(0, 0)
	pixels, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

// darkNear returns a test for ink at so many cells from the middle of a border.
func darkNear(pixels image.Image, g page.Grid, border engine.Sign) func(dx, dy float64) bool {
	a, b := g.CellBox(border.Col, border.Row), g.CellBox(border.Other().Col, border.Other().Row)
	return func(dx, dy float64) bool {
		x, y := (a.X+b.Right())/2+dx*g.Cell, (a.Y+b.Bottom())/2+dy*g.Cell
		return color.GrayModel.Convert(pixels.At(int(x*signDPI/72), int(y*signDPI/72))).(color.Gray).Y < 128
	}
}

// signsSeen looks at every inner border of a grid.
func signsSeen(pixels image.Image, g page.Grid) (seen []engine.Sign) {
	for i := range 2 * g.Cols * g.Rows {
		border := engine.Sign{Cell: engine.Cell{Row: i / 2 / g.Cols, Col: i / 2 % g.Cols}, Down: i%2 == 1}
		if border.Other().Row == g.Rows || border.Other().Col == g.Cols {
			continue
		}
		dark := darkNear(pixels, g, border)
		all := func(want bool, dx, dy float64) bool {
			return dark(dx, dy) == want && dark(-dx, dy) == want && dark(dx, -dy) == want && dark(-dx, -dy) == want
		}
		border.Alike = all(true, 0.1, 0.06) && all(true, 0, 0.06) && all(false, 0.1, 0) && all(false, 0, 0)
		if border.Alike || all(true, 0.08, 0.08) && all(true, 0, 0) && all(false, 0.11, 0) && all(false, 0, 0.11) {
			seen = append(seen, border)
		}
	}
	return seen
}

func gridsOn(p page.Page) (grids []page.Grid) {
	for _, item := range p.Items {
		if g, ok := item.(page.Grid); ok {
			grids = append(grids, g)
		}
	}
	return grids
}

func textOf(d *model.Document) string {
	var all []string
	for p := range model.PagesOf(d) {
		for _, item := range p.Items {
			if text, ok := item.(page.Text); ok {
				all = append(all, text.Text)
			}
		}
	}
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

func TestSignsReadBackFromThePixelsAndLeaveThePiecesWhole(t *testing.T) {
	puzzle := pagetest.PuzzlesFor(t, []model.Section{withSigns})[0]
	themes := map[string]*parts.Theme{"newsprint": model.BlackThemeOf(model.Style{}, model.Paper{})}
	for i, name := range theme.Names() {
		for k, s := range []model.Style{{}, {One: "W", Zero: "g"}, {Symbols: "crayons"}, {Symbols: "star-heart"}} {
			s.Theme, s.Shade = name, true
			themes[fmt.Sprint(name, k)] = model.ThemeOf(s, model.Paper{Color: (i+k)%2 == 0})
		}
	}
	for name, theme := range themes {
		t.Run(name, func(t *testing.T) {
			block := theme.Grids.Grid(parts.Frame{}, puzzle.Solution, puzzle.Givens, 11*page.MM)
			sheet := page.Page{W: block.W, H: block.H, Fonts: theme.Fonts}
			block.Draw(&sheet, 0, 0)
			g := gridsOn(sheet)[0]
			for _, format := range []string{"png", "pdf"} {
				if seen := signsSeen(pixelsOf(t, sheet, format), g); !slices.Equal(seen, puzzle.Givens.Signs()) {
					t.Errorf("the %s shows %v, want %v", format, seen, puzzle.Givens.Signs())
				}
			}
			g.Rule, g.Stamps = 0, slices.DeleteFunc(slices.Clone(g.Stamps), func(s page.Stamp) bool { return s.Share == 1 })
			sheet.Items = []page.Item{g}
			pieces := pixelsOf(t, sheet, "png")
			for _, sign := range g.Signs {
				for turn := range 24 {
					if sin, cos := math.Sincos(float64(turn) * math.Pi / 12); darkNear(pieces, g, sign)(0.185*cos, 0.185*sin) {
						t.Fatalf("%s covers part of a piece", sign)
					}
				}
			}
		})
	}
}

func TestPuzzlesHaveTheirSignsAndSmallAnswersNone(t *testing.T) {
	sections := []model.Section{withSigns}
	puzzles := pagetest.PuzzlesFor(t, sections)
	check := func(name string, d *model.Document, wantPuzzles, wantAnswers int) {
		t.Helper()
		for p := range model.PagesOf(d) {
			for _, g := range gridsOn(p) {
				shows := func(pieces engine.Grid) bool {
					for i := range 36 {
						if g.Cols != 6 || g.Rows != 6 || g.At(i%6, i/6).Symbol != pieces.At(engine.Cell{Row: i / 6, Col: i % 6}) {
							return false
						}
					}
					return true
				}
				if shows(puzzles[0].Givens) && slices.Equal(signsSeen(pixelsOf(t, p, "png"), g), puzzles[0].Givens.Signs()) {
					wantPuzzles--
				} else if shows(puzzles[0].Solution) && g.Signs == nil {
					wantAnswers--
				}
			}
		}
		if wantPuzzles != 0 || wantAnswers != 0 {
			t.Errorf("%s lacks %d puzzles with signs and %d answers without", name, wantPuzzles, wantAnswers)
		}
	}
	small := model.Paper{Width: 148 * page.MM, Height: 210 * page.MM}
	for _, theme := range []string{"plain", "playful"} {
		style := model.Style{Theme: theme}
		book, _ := book.NewPlan(book.Book{Style: style, Paper: small, Sections: sections, Back: []string{"answers"}})
		interior, _ := book.Fill(puzzles, teach.Gallery{})
		check(theme+" book", interior, 1, 1)
		sheet, _ := worksheet.NewPlan(worksheet.Worksheet{Style: style, Paper: small, Sections: sections})
		class, key, _ := worksheet.Class{Sheets: []worksheet.Sheet{{Version: 1, Puzzles: puzzles}}, Plans: []*worksheet.Plan{sheet}}.Fill()
		check(theme+" sheet", class, 1, 0)
		check(theme+" key", key, 0, 1)
		daily, _ := newspaper.NewPlan(newspaper.Newspaper{Style: style, Distinct: true, Width: 60 * page.MM, Week: weekOf(sections)})
		day := newspaper.Day{Parts: []newspaper.Part{{Puzzle: puzzles[0]}}}
		day.Solves = []newspaper.Day{day}
		set, _ := daily.Set(day)
		panel := set.Artwork()
		check(theme+" panel", panel, 1, 1)
		for p := range model.PagesOf(panel) {
			pagetest.CheckBlack(t, p)
		}
	}
}

func TestAPanelSpeaksOfSignsOnlyOnTheirDays(t *testing.T) {
	week := []model.Section{withoutSigns, withSigns}
	for _, theme := range []string{"plain", "modern"} {
		daily, _ := newspaper.NewPlan(newspaper.Newspaper{Style: model.Style{Theme: theme}, Distinct: true, Width: 85 * page.MM,
			Week: weekOf(week)})
		for i, puzzle := range pagetest.PuzzlesFor(t, week) {
			set, err := daily.Set(newspaper.Day{Parts: []newspaper.Part{{Puzzle: puzzle}}})
			if err != nil {
				t.Fatal(err)
			}
			panel := set.Artwork()
			if text := textOf(panel); strings.Contains(text, "joined by =") != week[i].Signs || strings.Contains(text, "Some") {
				t.Errorf("%s, day %d: %s", theme, i, text)
			}
		}
	}
	_, faults := newspaper.NewPlan(newspaper.Newspaper{Width: 28 * page.MM, Week: weekOf(week)})
	if len(faults) != 2 || faults[0].Code != "cells-cramped" || faults[1].Key != "sections.1.size" ||
		!strings.Contains(problem.Terminal().Message(faults[1]), "signs are hard to read") {
		t.Errorf("cells of 4.6 mm give %v", faults)
	}
}

func TestABookTeachesSignsOnlyIfItHasThem(t *testing.T) {
	medium := withSigns
	medium.Level = engine.Medium
	for _, theme := range []string{"plain", "literary"} {
		for _, language := range model.Languages() {
			style := model.Style{Theme: theme, Language: language}
			for _, sections := range [][]model.Section{{withoutSigns}, {medium}, {withoutSigns, medium}} {
				book, _ := book.NewPlan(book.Book{Style: style, Sections: sections, Front: []string{"contents", "rules", "tips", "example"}})
				interior, _ := book.Fill(pagetest.PuzzlesFor(t, sections), teach.Gallery{})
				text, signs, mixed := textOf(interior), sections[len(sections)-1].Signs, len(sections) == 2
				for key, want := range map[string]bool{"rule-signs": signs, "tip-sign": signs, "tip-equal-pair": signs,
					"tip-sign-count": signs, "with-signs": signs, "rule-signs-some": mixed, "example-signs": mixed} {
					words := strings.Fields(model.WordsOf(style).Say(key, "title", ""))
					if ending := strings.Join(words[max(0, len(words)-6):], " "); strings.Contains(text, ending) != want {
						t.Errorf("%s, %s, %d sections: %q is printed: %v", theme, language, len(sections), ending, !want)
					}
				}
			}
		}
	}
}

func TestSlidesKeepTheSignsOnTop(t *testing.T) {
	puzzles := pagetest.PuzzlesFor(t, []model.Section{withSigns})
	d, err := slides.New(t.Context(), model.Style{Theme: "modern"}, puzzles, true)
	if err != nil {
		t.Fatal(err)
	}
	pages := slices.Collect(model.PagesOf(d))
	for _, p := range []page.Page{pages[0], pages[1], pages[len(pages)-1]} {
		if seen := signsSeen(pixelsOf(t, p, "png"), gridsOn(p)[0]); !slices.Equal(seen, puzzles[0].Givens.Signs()) {
			t.Errorf("a slide shows %v, want %v", seen, puzzles[0].Givens.Signs())
		}
	}
	if text := textOf(d); !strings.Contains(text, "joined by =") || strings.Contains(text, "No technique") {
		t.Errorf("the slides say: %s", text)
	}
}

func weekOf(sections []model.Section) (week []newspaper.Weekday) {
	for i, s := range sections {
		week = append(week, newspaper.Weekday{Section: s, Day: time.Monday + time.Weekday(i)})
	}
	return week
}
