// Package newspaper plans and draws a daily panel, and the proof of a run.
package newspaper

import (
	"cmp"
	"slices"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
)

const (
	mm         = page.MM
	mostNumber = 100_000 // stands for any of six digits
	slack      = 1e-6    // for rounding, when a piece is held against its box
)

// Newspaper describes a daily panel.
type Newspaper struct {
	Style         model.Style
	Paper         model.Paper // of the proof
	Title, Author string
	Distinct      bool
	Width         float64
	Height        float64         // 0 for as high as it comes
	Week          []model.Section // the size, level and own title of each publishing day

	HideRules, HideSolution bool
	Link                    string // printed as a QR code. It, the titles and the wording may hold {date}, {number} and {weekday}
	Logo                    *model.Picture
}

// Day is one day's puzzle.
type Day struct {
	Date     time.Time
	Number   int
	Title    string // empty for the panel's usual one
	Puzzle   engine.Puzzle
	Previous *Day // the last that appeared before it, or nil
}

// Plan is a panel whose size is settled, whatever the day.
type Plan struct {
	Width, Height float64
	Cells         []float64 // of each day of the week
	AnswerCells   []float64

	newspaper   Newspaper
	theme       *parts.Theme
	syllabus    teach.Syllabus
	gridH       float64 // of the tallest grid at the panel's width
	gridShape   float64 // the greatest height over width of any day's grid
	faults      problem.List
	arrangement *arrangement
}

// NewPlan settles a panel. The plan is nil if any fault is more than a warning.
func NewPlan(n Newspaper) (*Plan, problem.List) {
	const leastCell, crampedCell = 2 * mm, 4 * mm
	n.Paper = model.Sized(n.Paper)
	p := &Plan{Width: n.Width, newspaper: n, theme: model.BlackThemeOf(n.Style, n.Paper), syllabus: model.SyllabusOf(n.Distinct, n.Week...)}
	p.theme.Captions.TopLevel = p.syllabus.Top()
	title := p.theme.Words.Titled(p.theme.Words.Say("newspaper-title"), p.syllabus)
	p.syllabus.Unsigned = !p.syllabus.Signs // each day has its own rules, and the plan is for the longest
	p.checkTexts()
	p.newspaper.Title = cmp.Or(n.Title, title)
	for i, s := range n.Week {
		frame := p.theme.Grids.PuzzleFrame(s.Width, s.Height)
		fit := p.theme.Sizer(frame).Fit(p.Width, parts.Unlimited, parts.Unlimited)
		if fit.Cell < p.leastCell(frame, leastCell) {
			p.faults.Add(problem.Fault("grid-too-wide-for-panel", "width", s.Width, "height", s.Height, "panel", p.Width/mm).
				For(model.SectionKey(i, "size")))
		}
		p.Cells = append(p.Cells, fit.Cell)
		p.gridH = max(p.gridH, fit.H)
		p.gridShape = max(p.gridShape, fit.H/fit.W)
	}
	if !p.faults.Stops() {
		p.arrange()
	}
	if p.faults.Stops() {
		return nil, p.faults
	}
	fix := problem.Phrase("use-wider-panel")
	if n.Height > 0 {
		fix = problem.Phrase("use-larger-slot")
	}
	for i, s := range n.Week {
		p.faults.Add(model.CheckCramped(model.SectionKey(i, "size"), fix, s, p.Cells[i], crampedCell))
	}
	p.faults = append(p.faults, model.CheckSymbols(p.theme, n.Style, slices.Max(p.Cells))...)
	if p.faults.Stops() {
		return nil, p.faults
	}
	return p, p.faults
}

// leastCell raises a floor to what a frame's type, or large print, needs.
func (p *Plan) leastCell(frame parts.Frame, floor float64) float64 {
	if p.theme.LargePrint {
		floor = p.theme.Grids.PuzzleLimits(frame).Least
	}
	return max(floor, p.theme.Grids.LeastCell(frame))
}
