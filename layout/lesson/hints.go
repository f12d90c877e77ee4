package lesson

import (
	"slices"
	"strings"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// Hints opens a book's lists of hints: how to use them, a key to the forms that they take, and one worked hint.
// Some puzzle must be above beginner.
func (s Typesetter) Hints(all []engine.Hint) []flow.Block {
	level := min(s.Syllabus.Top(), engine.Medium)
	return slices.Concat(s.text(s.hintsUse(level), 0), s.hintKey(teach.HintKey(all)), s.workedHint(level))
}

// techniquesUpTo names those of a level and of the levels below it.
func (s Typesetter) techniquesUpTo(level engine.Level) string {
	return s.Words.Techniques(s.Syllabus.Techniques(engine.Beginner, level))
}

// hintsUse says how to use lists that start at a level, and which of the book's lists are not whole.
func (s Typesetter) hintsUse(level engine.Level) string {
	first := s.techniquesUpTo(engine.Beginner)
	var limits []string
	if s.Syllabus.Has(engine.Easy) {
		limits = append(limits, s.Words.Say("hints-easy", "techniques", first))
	}
	if s.Syllabus.Has(engine.Beginner) {
		limits = append(limits, s.Words.Say("hints-beginner"))
	}
	if s.Syllabus.Has(engine.Beyond) {
		limits = append(limits, s.Words.Say("hints-beyond"))
	}
	use := s.Words.Say("hints-use", "techniques", s.techniquesUpTo(level-1))
	return strings.TrimSpace(use + " " + s.Words.Say("hints-no-help") + "\n" + strings.Join(limits, " "))
}

// hintKey sets forms and their meanings on a panel, in two columns if there is room.
func (s Typesetter) hintKey(forms []engine.Hint) []flow.Block {
	const leastColumn = 15 // ems
	pen, padding := s.Small(), s.Furniture.PanelPadding()
	inside, across := s.W-2*padding, 1
	if inside >= 2*leastColumn*pen.Size {
		across = 2
	}
	width, indent := pack.Share(inside, across, pen.Size), 0.0
	for _, form := range forms {
		indent = max(indent, pen.Bold().Width(words.Hint(form))+0.7*pen.Size)
	}
	var entries []flow.Block
	for _, form := range forms {
		meaning := pen.Text(s.Words.HintMeaning(form), width-indent)
		entries = append(entries, flow.Item(0, flow.Start, pen.Bold().Label(words.Hint(form)).Padded(indent, 0), meaning).Padded(width, 0))
	}
	rows := flow.As(page.List, flow.Wrap(entries, inside+flow.Slack, pen.Size, 0.35*pen.Size))
	panel := s.Furniture.Panel(flow.Stack(flow.Start, rows...), s.W, 0.7*padding)
	if panel.H > s.H { // its rows can run on to the next page
		return flow.Spaced(s.em(), rows)
	}
	return []flow.Block{panel.SpaceBefore(s.em())}
}

func (s Typesetter) workedHint(level engine.Level) []flow.Block {
	const cell = 6 * mm
	hint, scene := s.Syllabus.WorkedHint(level)
	s = s.withSmallCell(cell)
	d := s.fitted(frameOf(scene), s.W)
	stuck := s.Words.Say("hint-worked", "cell", words.Cell(hint.Cell), "line", s.Words.Line(hint.Line))
	text := stuck + " " + s.Words.Step(scene.Steps[0]) + " " + d.Key()
	picture, name := d.Scene(scene), s.Words.Say("hint-example", "hint", words.Hint(hint))
	heading := s.Aligned(s.Subheading()).Text(name, s.W)
	if room := s.roomBeside(picture); room >= leastCaption*s.em() {
		heading = s.Subheading().Text(name, room)
	}
	blocks := s.captioned(heading, picture, text)
	blocks[0].Give = 0 // the lists follow, and fill the page
	return blocks
}
