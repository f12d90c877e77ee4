// Package newspaper plans and draws a daily panel, and the proof of a run.
package newspaper

import (
	"cmp"
	"slices"
	"time"

	"binarybook/engine"
	"binarybook/layout/internal/model"
	"binarybook/layout/internal/page"
	"binarybook/layout/internal/parts"
	"binarybook/layout/internal/words"
)

const mm = page.MM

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

	newspaper Newspaper
	theme     *parts.Theme
	syllabus  parts.Syllabus
	headH     float64
	gridH     float64
	footH     float64
	beside    bool     // the rules stand beside the previous solution, not above it
	answer    page.Box // the room for the previous solution
	faults    model.Faults
}

// NewPlan settles a panel. The plan is nil if any fault is more than a warning.
func NewPlan(n Newspaper) (*Plan, []model.Fault) {
	return model.KeepingPages(n.Style, func(s model.Style) (*Plan, []model.Fault) {
		n.Style = s
		return settle(n)
	}, func(p, q *Plan) bool { return p.Height == q.Height })
}

func settle(n Newspaper) (*Plan, []model.Fault) {
	n.Paper = model.Sized(n.Paper)
	p := &Plan{Width: n.Width, newspaper: n, theme: model.BlackThemeOf(n.Style, n.Paper), syllabus: model.SyllabusOf(n.Distinct, n.Week...)}
	p.theme.TopLevel = p.syllabus.Top()
	p.faults = model.CheckText(n.Style, map[string]string{"title": n.Title, "author": n.Author})
	p.newspaper.Title = cmp.Or(n.Title, p.theme.Words.Say("newspaper-title"))
	for _, level := range p.syllabus.Levels {
		p.headH = max(p.headH, p.head(p.theme.Widest(100_000), level).H)
	}
	widest, tallest := 0, 0.0
	for i, s := range n.Week {
		frame := p.theme.PuzzleFrame(s.Width, s.Height)
		fit := p.theme.Sizer(frame).Fit(p.Width, parts.Unlimited, parts.Unlimited)
		if limits := p.theme.PuzzleLimits(frame); fit.Cell < p.theme.LeastCell(frame) ||
			fit.Cell < 2*mm || n.Style.LargePrint && fit.Cell < limits.Least {
			p.faults.Fail(model.SectionKey(i, "size"), "a %s grid does not fit a panel %.0f mm wide", words.Size(s.Width, s.Height), p.Width/mm).
				Fix("use a smaller grid or a greater width")
		} else {
			p.faults.WarnCramped(model.SectionKey(i, "size"), "use a smaller grid or a greater width", s, fit.Cell, 4*mm)
		}
		p.Cells, p.gridH = append(p.Cells, fit.Cell), max(p.gridH, fit.H)
		widest, tallest = max(widest, s.Width), max(tallest, float64(s.Height)/float64(s.Width))
	}
	if p.faults.Fatal() {
		return nil, p.faults
	}
	p.faults.CheckSymbols(n.Style, slices.Max(p.Cells))
	p.planFoot(widest, tallest)
	p.Height = p.headH + p.gridH + p.footH + 2*p.gap()
	return p, p.faults
}
