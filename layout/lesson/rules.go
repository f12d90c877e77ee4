package lesson

import (
	"slices"
	"strconv"
	"strings"

	"binarybook/engine"
	"binarybook/layout/art"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

// Rules sets the rules with their pictures, and a small puzzle with its answer.
func (s Typesetter) Rules() []flow.Block {
	blocks := s.text(s.Words.Say("rules-goal"), 0)
	for i, rule := range s.Words.Rules(s.Syllabus) {
		name, text, _ := strings.Cut(rule, ". ")
		heading := s.ruleHeading(strconv.Itoa(i+1), name)
		picture := s.rulePicture(s.Syllabus.Rules()[i]).SpaceBefore(paragraphGap * s.em())
		blocks = append(blocks, s.item(slices.Concat([]flow.Block{heading}, s.text(text, 0.2*s.em()), []flow.Block{picture})...)...)
	}
	puzzle, answer := s.solved(s.Syllabus.BesideRules(), func(key string, grid flow.Block) flow.Block {
		pen, label := s.Eyebrow(s.Words.Say(key), 7.5)
		return flow.Stack(flow.Start, s.Aligned(pen).Text(label, grid.W), grid.SpaceBefore(3))
	})
	pair := []flow.Block{s.sideBySide(puzzle, answer, s.pairGap()/2)}
	return append(blocks, s.item(append(pair, s.text(s.promise(), 0.8*s.em())...)...)...)
}

func (s Typesetter) ruleHeading(number, name string) flow.Block {
	if s.Look.Caption != theme.Badge {
		return s.heading(number+". "+name, nothing)
	}
	pen := s.Subheading()
	return flow.Row(0.6*s.em(), flow.Middle, s.Furniture.Badge(number, 1.6*pen.Size), pen.Text(name, s.W-3*pen.Size)).
		As(page.Heading2)
}

// rulePicture shows a rule kept, then broken.
func (s Typesetter) rulePicture(rule teach.Rule) flow.Block {
	pen := s.Quiet(s.Small())
	judged := func(key string, mark art.Outline, ink page.Ink, rows []string, reason []engine.Cell) drawing {
		return func(d Illustrator) flow.Block {
			cells := page.Strip(rows...)
			cells.Signs = rule.Signs
			strip := d.deduction(cells, reason, nil, false)
			label := pen.Clipped(s.Words.Say(key), strip.W-2*pen.Size)
			verdict := flow.Row(0.4*pen.Size, flow.Middle, s.Furniture.Mark(key, mark, ink, 0.9*pen.Size), label)
			return flow.Stack(s.Align(), strip.Called(s.Words.Say(key)), verdict.As(page.Artifact).SpaceBefore(2))
		}
	}
	right, wrong := s.pair(parts.Frame{Cols: len(rule.Kept[0]), Rows: len(rule.Kept)},
		judged("right", art.Tick(), s.Palette.Heading, rule.Kept, nil),
		judged("wrong", art.Cross(), s.Palette.Strong, rule.Broken, rule.Breach()))
	return s.sideBySide(right, wrong, s.em()/2)
}

// solved draws a puzzle and its answer, each labelled with the wording of a key.
func (s Typesetter) solved(p engine.Puzzle, labelled func(key string, grid flow.Block) flow.Block) (puzzle, answer flow.Block) {
	grid := func(key string, pieces engine.Grid) drawing {
		return func(d Illustrator) flow.Block {
			return labelled(key, s.Grids.Grid(parts.Frame{}, pieces, p.Givens, d.Cell))
		}
	}
	frame := parts.Frame{Cols: p.Givens.Width(), Rows: p.Givens.Height()}
	return s.pair(frame, grid("sample-puzzle", p.Givens), grid("sample-answer", p.Solution))
}

// promise says what the solver can count on.
func (s Typesetter) promise() string {
	text := s.Words.Say("rules-sound")
	if s.Syllabus.Has(engine.Beyond) {
		text = s.Words.Say("rules-beyond")
	}
	if s.Syllabus.Has(engine.Master) {
		text += " " + s.Words.Say("rules-master")
	}
	if s.Grids.Counts {
		text += " " + s.Words.Say("rules-counts")
	}
	return text
}

// Levels is a table of what each level adds, or nothing if there is one level or they are hidden.
func (s Typesetter) Levels() []flow.Block {
	const leastText = 10 // ems, for what a level adds to stand beside its name
	if s.Captions.HideLevel || s.Syllabus.Top() == engine.Beginner {
		return nil
	}
	pen, width := s.Body(), s.W
	if s.Look.Centred {
		width = s.measure()
	}
	name := func(level engine.Level) flow.Block { return pen.Bold().Label(s.Words.Say(level.String())) }
	nameW := 0.0
	for level := engine.Beginner; level <= s.Syllabus.Top(); level++ {
		nameW = max(nameW, name(level).W)
	}
	gap, pad := 1.5*pen.Size, 0.3*pen.Size
	rows := []flow.Block{s.heading(s.Words.Say("rules-levels"), nothing)}
	for level := engine.Beginner; level <= s.Syllabus.Top(); level++ {
		head := flow.Row(pen.Size, flow.Start, name(level).In(nameW, 0, flow.Start, flow.Start), s.Captions.Pips(pen, level)).
			As(page.ListLabel)
		adds := words.Capital(s.Words.Names(s.Syllabus.Techniques(level, level)))
		row := flow.Stack(flow.Start, head, pen.Text(adds, width).As(page.ListBody))
		if rest := width - head.W - gap; rest > leastText*pen.Size {
			row = flow.Row(gap, flow.Start, head, pen.Text(adds, rest).As(page.ListBody))
		}
		rows = append(rows, s.placed(flow.Stack(flow.Start, s.Furniture.Divide(width), row.As(page.ListItem).SpaceBefore(pad))).SpaceBefore(pad))
	}
	flow.As(page.List, rows[1:])
	return s.item(rows...)
}
