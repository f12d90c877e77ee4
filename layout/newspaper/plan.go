// Package newspaper plans and draws each day's panel or page, and the proof of a run.
package newspaper

import (
	"cmp"
	"slices"
	"time"

	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/parts"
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
	Height        float64   // 0 for as high as it comes
	Week          []Weekday // in order

	HideRules, HideSolution bool
	Link                    string // printed as a QR code. It, the titles and the wording may hold {date}, {number} and {weekday}
	Logo                    *model.Picture
}

// Plan is a week whose sizes are settled, whatever the date.
type Plan struct {
	Week []WeekdayPlan

	newspaper   Newspaper
	theme       *parts.Theme
	longestDate time.Time
	code        flow.Block // the largest QR code
	usual       pack.Size  // the slot of the days that have none of their own
	forms       map[string]*form
	faults      problem.List
}

// WeekdayPlan is how a weekday is set in a week without holidays.
type WeekdayPlan struct {
	pack.Size
	OwnSlot    bool
	Cells      []float64 // of each of its puzzles
	AnswerCell float64   // the least in its solutions; 0 if they are not printed
}

// NewPlan settles a week. The plan is nil if any fault is more than a warning.
func NewPlan(n Newspaper) (*Plan, problem.List) {
	n.Paper, n.Week = model.Sized(n.Paper), slices.Clone(n.Week)
	var sections []model.Section
	for i, w := range n.Week {
		w.Section = model.Measured([]model.Section{w.Section})[0]
		if len(w.Parts) == 1 {
			w.Title = cmp.Or(w.Title, w.Parts[0].Title)
		}
		n.Week[i], sections = w, append(sections, w.Section)
	}
	p := &Plan{newspaper: n, theme: model.BlackThemeOf(n.Style, n.Paper), usual: pack.Size{W: n.Width, H: n.Height}, forms: map[string]*form{}}
	syllabus := model.SyllabusOf(n.Distinct, sections...)
	p.theme.Captions.TopLevel, p.theme.Grids.FrameMarks = syllabus.Top(), true
	p.checkTexts(sections)
	p.newspaper.Title = cmp.Or(n.Title, p.theme.Words.Titled(p.theme.Words.Say("newspaper-title"), syllabus))
	p.longestDate = p.theme.LongestDate()
	for _, step := range []func(){p.checkWidths, p.measureCode, p.settleSlots, p.settleCells} {
		if !p.faults.Stops() {
			step()
		}
	}
	if p.faults.Stops() {
		return nil, p.faults
	}
	return p, p.faults
}

func (p *Plan) checkWidths() {
	const leastCell = 2 * mm
	for i, w := range p.newspaper.Week {
		width := cmp.Or(w.Slot.W, p.usual.W)
		for place, s := range w.Unmixed() {
			frame := p.theme.Grids.PuzzleFrame(s.Width, s.Height)
			if p.largestCell(frame, width, parts.Unlimited) < p.leastCell(frame, s.Prize, leastCell) {
				p.faults.Add(problem.Fault("grid-too-wide-for-panel", "width", s.Width, "height", s.Height, "panel", width/mm).
					For(w.PartKey(i, place, "size")))
			}
		}
	}
}

func (p *Plan) measureCode() {
	p.code = nothing
	for i := range 7 { // the longest weekday in print may not be the longest in a link
		code, err := p.qr(Day{Date: p.longestDate.AddDate(0, 0, i), Number: p.theme.Widest(mostNumber)})
		if err != nil || code.W > p.usual.W {
			p.faults.Add(problem.Fault("link-too-long-for-panel").For("link"))
			return
		}
		if code.W > p.code.W {
			p.code = code
		}
	}
}

// usualDay returns a weekday's stand-in with the solutions that it prints in a week without holidays.
func (p *Plan) usualDay(index int) Day {
	week := p.newspaper.Week
	d := p.standIn(week[index])
	if week[index].Held {
		d.Solves = append(d.Solves, p.standIn(week[index]))
	}
	if before := week[p.before(index)]; !before.Held {
		d.Solves = append(d.Solves, p.standIn(before))
	}
	return d
}

func (p *Plan) before(index int) int {
	return (index + len(p.newspaper.Week) - 1) % len(p.newspaper.Week)
}

// settleSlots finds the height of each slot that has none: the most that any of its days needs.
// A day with several puzzles, or with more solutions than the others, then has a height of its own.
func (p *Plan) settleSlots() {
	usual := p.usual
	for _, w := range p.newspaper.Week {
		slot := pack.Size{W: cmp.Or(w.Slot.W, usual.W), H: cmp.Or(w.Slot.H, usual.H)}
		p.Week = append(p.Week, WeekdayPlan{Size: slot, OwnSlot: slot != usual || slot.H == 0 && (w.Held || len(w.Parts) > 1)})
	}
	heights := make([]float64, len(p.Week))
	for i, day := range p.Week {
		f := p.formFor(p.shapeOf(p.usualDay(i), i, day.Size))
		if f == nil {
			p.failToFit(i)
			return
		}
		heights[i] = f.H
		if !day.OwnSlot {
			p.usual.H = max(p.usual.H, f.H)
		}
	}
	for i, day := range p.Week {
		p.Week[i].H = p.usual.H
		if day.OwnSlot {
			p.Week[i].H = heights[i]
		}
	}
}

// settleCells measures each weekday in its slot, and warns of what is too small there.
func (p *Plan) settleCells() {
	const crampedCell = 5 * mm
	n, largest := p.newspaper, 0.0
	for i, w := range n.Week {
		d := p.usualDay(i)
		f := p.formOf(d, i)
		if f == nil {
			p.failToFit(i)
			return
		}
		p.Week[i].Cells = f.packed(d).cells
		if w.Held && !n.HideSolution {
			p.Week[i].AnswerCell = f.answerCellOf(d.Solves[0])
		}
		if before := p.before(i); !n.Week[before].Held && !n.HideSolution {
			p.Week[before].AnswerCell = f.answerCellOf(d.Solves[len(d.Solves)-1])
		}
		fix := problem.Phrase("use-wider-panel")
		if n.Height+w.Slot.H > 0 {
			fix = problem.Phrase("use-larger-slot")
		}
		for place, s := range w.Unmixed() {
			p.faults.Add(model.CheckCramped(w.PartKey(i, place, "size"), fix, s, p.Week[i].Cells[place], crampedCell))
		}
		largest = max(largest, slices.Max(p.Week[i].Cells))
		logo := model.Printed(p.theme, n.Logo, f.head.W*logoShare, 1.5*f.titleSize)
		if blurred := model.CheckSharp("logo", n.Logo, logo.W); blurred != nil && !slices.ContainsFunc(p.faults, isAboutLogo) {
			p.faults.Add(blurred)
		}
	}
	p.faults = append(p.faults, model.CheckSymbols(p.theme, n.Style, largest)...)
}

func isAboutLogo(p *problem.Problem) bool { return p.Key == "logo" }

// leastCell raises a floor to what a frame's type, a prize's marks or large print needs.
func (p *Plan) leastCell(frame parts.Frame, prize bool, floor float64) float64 {
	if p.theme.LargePrint {
		floor = p.theme.Grids.PuzzleLimits(frame).Least
	}
	if prize {
		floor = max(floor, p.theme.Grids.LeastMarkedCell())
	}
	return max(floor, p.theme.Grids.LeastCell(frame))
}
