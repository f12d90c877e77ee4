// Package pagetest holds what the tests of every kind of publication share: random descriptions, and checks on pages.
package pagetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

const mm = page.MM

var made = map[engine.Recipe][]engine.Puzzle{}

// PuzzlesFor returns real puzzles for some sections, from a small stock.
func PuzzlesFor(t *testing.T, sections []model.Section) (all []engine.Puzzle) {
	t.Helper()
	for _, s := range sections {
		recipe := engine.Recipe{Width: s.Width, Height: s.Height, Level: s.Level, Distinct: true}
		if s.Signs {
			recipe.Signs = engine.AnySigns
		}
		for i := range s.Count {
			if len(made[recipe]) <= i%3 {
				p, err := engine.Generate(t.Context(), recipe, fmt.Sprint(i))
				if err != nil {
					t.Fatal(err)
				}
				made[recipe] = append(made[recipe], p)
			}
			all = append(all, made[recipe][i%3])
		}
	}
	return all
}

// HintsFor returns each puzzle's hints.
func HintsFor(puzzles []engine.Puzzle) (lists [][]engine.Hint) {
	for _, p := range puzzles {
		lists = append(lists, engine.Hints(p))
	}
	return lists
}

func overlap(a, b page.Box) bool {
	const slack = 0.05
	return min(a.Right(), b.Right())-max(a.X, b.X) > slack && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > slack
}

func within(inner, outer page.Box) bool {
	outer = outer.Inset(-0.01)
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

// Untidy returns what is wrong with a page: an item outside the live area, or text or a grid that meets anything.
func Untidy(p page.Page, live page.Box) string {
	for i, item := range p.Items {
		if !within(item.Bounds(), live) {
			return fmt.Sprintf("%+v leaves the margins %v", item, live)
		}
		for _, earlier := range p.Items[:i] {
			if overlap(earlier.Bounds(), item.Bounds()) && !mayCover(item, earlier) && !inMarkedGrid(p, item, earlier) {
				return fmt.Sprintf("%+v overlaps %+v", item, earlier)
			}
		}
	}
	return ""
}

// inMarkedGrid reports whether two items are a grid's marks or signs, and the tints or marks beneath those.
func inMarkedGrid(p page.Page, top, below page.Item) bool {
	_, isGroup := top.(page.Group)
	_, onText := below.(page.Text)
	return isGroup && !onText && slices.ContainsFunc(p.Items, func(item page.Item) bool {
		g, isGrid := item.(page.Grid)
		room := item.Bounds().Inset(-1) // for the accents that a number does not have
		return isGrid && len(g.Marks) > 0 && within(top.Bounds(), room) && within(below.Bounds(), room)
	})
}

func mayCover(top, below page.Item) bool {
	if ground, ok := below.(page.Rect); ok && ground.Radius+ground.Stroke > 0 && within(top.Bounds(), ground.Box) {
		return true // a panel, or a box to write in
	}
	switch top := top.(type) {
	case page.Link:
		return true
	case page.Rect: // the frame of a new cell, or the corner of a bracket
		_, onGrid := below.(page.Grid)
		_, onRect := below.(page.Rect)
		_, onGroup := below.(page.Group) // the marks inside a second frame
		return onRect || top.Stroke > 0 && (onGrid && within(top.Box, below.Bounds()) || (onGrid || onGroup) && within(below.Bounds(), top.Box))
	case page.Text: // the key to the counts, or a badge's number
		_, onRect := below.(page.Rect)
		_, onImage := below.(page.Image)
		return (onRect || onImage && within(top.Bounds(), below.Bounds())) && top.Ink == page.White
	case page.Polygon: // the corner of a given in a key
		_, onGrid := below.(page.Grid)
		return onGrid && within(top.Bounds(), below.Bounds().Inset(-0.01))
	case page.Grid: // the tints of its marks
		_, onRect := below.(page.Rect)
		return onRect && len(top.Marks) > 0 && within(below.Bounds(), top.Bounds())
	case page.Group: // the signs of a grid, which also lie over the frames of its new cells
		_, onGrid := below.(page.Grid)
		frame, _ := below.(page.Rect)
		return onGrid && within(top.Bounds(), below.Bounds()) || frame.Stroke > 0
	}
	return false
}

// Pick returns one of some choices.
func Pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// RandomText returns a title, from none to far too long.
func RandomText(r *rand.Rand) string {
	return Pick(r, "", "Puzzles", "Puzzles", "A Rather Long Title for a Book of Puzzles",
		strings.Repeat("Wide words ", 27), strings.Repeat("W", 60))
}

// RandomStyle returns a style in any language.
func RandomStyle(r *rand.Rand) model.Style {
	symbols := Pick(r, [2]string{}, [2]string{}, [2]string{"1", "0"}, [2]string{"W", "M"})
	return model.Style{Language: Pick(r, model.Languages()...), One: symbols[0], Zero: symbols[1], Shade: true,
		Counts: r.IntN(3) == 0, Labels: r.IntN(3) == 0, LargePrint: r.IntN(5) == 0}
}

// RandomThemedStyle is RandomStyle in any theme, with any symbols.
func RandomThemedStyle(r *rand.Rand) model.Style {
	s, yes, no := RandomStyle(r), true, false
	s.Theme, s.HideLevel = Pick(r, theme.Names()...), r.IntN(6) == 0
	s.Dividers, s.TimeBox = Pick(r, nil, nil, &yes, &no), Pick(r, nil, nil, &yes, &no)
	if s.Symbols = Pick(r, "", "", "discs", "star-heart"); r.IntN(8) == 0 {
		s.One, s.Zero = "🐱", "🐶"
	}
	return s
}

// RandomPaper returns a named or an odd size, upright or not.
func RandomPaper(r *rand.Rand) model.Paper {
	size := Pick(r, model.PaperSizes...)
	paper := model.Paper{Width: size.Width, Height: size.Height}
	switch r.IntN(5) {
	case 0:
		paper.Width, paper.Height = paper.Height, paper.Width
	case 1:
		paper.Width, paper.Height = (105+150*r.Float64())*mm, (148+150*r.Float64())*mm
	case 2:
		paper.Margins = map[string]float64{"inner": 25 * r.Float64() * mm, "top": 25 * r.Float64() * mm}
	}
	return paper
}

// RandomSections returns one to three sections of up to most puzzles.
func RandomSections(r *rand.Rand, most int) (sections []model.Section) {
	for range 1 + r.IntN(3) {
		s := Pick(r, model.Section{Width: 4, Height: 4, Level: engine.Beginner}, model.Section{Width: 6, Height: 6, Level: engine.Easy},
			model.Section{Width: 6, Height: 6, Level: engine.Master},
			model.Section{Width: 7, Height: 9, Level: engine.Medium}, model.Section{Width: 10, Height: 10, Level: engine.Hard},
			model.Section{Width: 12, Height: 12, Level: engine.Expert},
			model.Section{Width: 14, Height: 8, Level: engine.Hard}, model.Section{Width: 28, Height: 20, Level: engine.Easy})
		s.Title, s.Count, s.PerPage = RandomText(r), 1+r.IntN(most), Pick(r, 0, 0, 0, 0, 1, 2, 5)
		sections = append(sections, s)
	}
	return sections
}

// CheckType fails if a page has type under a size, or italics where there must be none.
func CheckType(t *testing.T, p page.Page, least float64, italics bool) {
	t.Helper()
	for _, item := range p.Items {
		if text, ok := item.(page.Text); ok && (text.Size < least || !italics && text.Style == fonts.Italic) {
			t.Fatalf("%+v is too small, or italic", text)
		}
	}
}

// CheckBlack fails if a page holds any ink but black, or anything too fine for newsprint.
func CheckBlack(t *testing.T, p page.Page) {
	t.Helper()
	CheckType(t, p, 7, true)
	for _, item := range p.Items {
		ink, line := page.Ink{}, 1.0
		switch item := item.(type) {
		case page.Text:
			ink = item.Ink
		case page.Rect:
			if ink, line = item.Ink, item.Stroke; line == 0 {
				line = min(item.W, item.H)
			}
		case page.Polygon:
			ink = item.Ink
		case page.Group:
			CheckBlack(t, page.Page{Items: item.Items})
		case page.Image:
			ink = notBlack(ink, item.Picture)
		case page.Grid:
			if ink, line = item.RuleInk, item.Rule; item.Shade != page.White {
				ink = item.Shade
			}
			for _, stamp := range item.Stamps {
				ink = notBlack(ink, stamp.Picture)
			}
		}
		if ink != (page.Ink{}) && ink != page.White || line < 0.5 {
			t.Fatalf("%+v is grey or too fine", item)
		}
	}
}

// notBlack returns an ink of a picture that is neither black nor white, or else the given one.
func notBlack(ink page.Ink, p *page.Picture) page.Ink {
	for _, layer := range p.Layers {
		if layer.Ink != (page.Ink{}) && layer.Ink != page.White {
			return layer.Ink
		}
	}
	return ink
}
