package lesson

import (
	"strings"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
)

// RulesPanel sets the rules in a few short lines, for the foot of a page of puzzles.
func (s Typesetter) RulesPanel() flow.Block {
	pen := s.Body()
	pen.Ink = s.Palette.Heading
	pen.Leading = 1.3
	side := 1.15 * pen.LineHeight() // of the picture that each line starts with
	indent := 1.5 * side
	room := s.W - 2*s.Furniture.PanelPadding() - indent
	line := func(picture flow.Block, text string, width float64) flow.Block {
		return flow.Row(side/2, flow.Middle, picture, pen.Text(text, width)).SpaceBefore(side / 5)
	}
	counts, never := s.Words.RuleLines(s.Syllabus)
	rows := []flow.Block{line(s.Pieces.Symbol(engine.One, side), counts, room), line(s.Pieces.Symbol(engine.Zero, side), never, room)}
	if s.Syllabus.Signs {
		meaning := func(sign, key string) flow.Block {
			text := s.Words.Say(key)
			return line(s.Grids.Sign(sign == "=", side), text, min(room, pen.Width(text)+1)).
				Tagged(page.Tag{Role: page.Paragraph, Words: func(string) string { return sign + ": " + text }})
		}
		both := []flow.Block{meaning("=", "line-alike"), meaning("×", "line-unlike")}
		rows = append(rows, flow.Wrap(both, room+indent, side, side/5)...)
	}
	return s.Furniture.Panel(flow.Stack(flow.Start, rows...), s.W, 0.7*s.Furniture.PanelPadding())
}

// Reminder is what a divider says of the techniques that its section needs.
type Reminder struct {
	Techniques          []engine.Technique // the first is shown
	New                 bool               // no earlier section needs them
	FirstSigns          bool               // no earlier section has signs
	FirstPage, LastPage int                // of their tips; 0 in a book without
}

// Reminder sets a panel with as much as fits in the column.
func (s Typesetter) Reminder(r Reminder) flow.Block {
	inside := s
	inside.Column = parts.Column{W: s.W - 2*s.Furniture.PanelPadding(), H: s.H / 2}
	inside.Cell = (8.4 + 2*s.Roomy) * mm
	body, measure := s.Aligned(s.Body()), inside.measure()
	tip := s.Syllabus.TipOn(r.Techniques[0])
	advice := s.Words.Advice(tip, s.Syllabus.Signs)
	text := body.Text(advice, measure)
	if s.Look.Centred { // it has no box to fill
		inside.Cell *= 0.85
		measure = min(inside.W, 0.8*s.Measure())
		text = body.Balanced(advice, measure)
	}
	gap := 0.75 * s.em()
	heading, more := inside.reminderHeading(r), inside.moreOnPages(r).SpaceBefore(gap/2)
	forms := [][]flow.Block{{heading, parts.OnWhite(inside.tipPicture(tip)).SpaceBefore(gap), text.SpaceBefore(gap), more}}
	if r.FirstSigns {
		forms = append(forms, []flow.Block{heading, body.Text(s.Words.Say("rules-brief-signs"), measure).SpaceBefore(gap), more})
	}
	for _, rows := range append(forms, []flow.Block{heading, more}) {
		panel := s.Furniture.Panel(flow.Stack(s.Align(), rows...), s.W, s.Furniture.PanelPadding())
		if panel.H <= s.H && panel.W <= s.W+flow.Slack {
			return panel
		}
	}
	return nothing
}

func (s Typesetter) reminderHeading(r Reminder) flow.Block {
	key := "remember"
	if r.New {
		key = "new-here"
	}
	names := strings.ReplaceAll(s.Words.Names(r.Techniques), ", ", " · ")
	pen, label := s.Eyebrow(s.Words.Say(key, "techniques", names), 8.3+0.7*s.Roomy)
	pen.Ink = s.Palette.Heading
	return s.Aligned(pen).Balanced(label, s.W).As(page.Heading2)
}

func (s Typesetter) moreOnPages(r Reminder) flow.Block {
	if r.LastPage == 0 {
		return nothing
	}
	text := s.Words.Say("more-on-page", "page", r.FirstPage)
	if r.FirstPage != r.LastPage {
		text = s.Words.Say("more-on-pages", "first", r.FirstPage, "last", r.LastPage)
	}
	return s.Aligned(s.Aside(s.Small())).Text(text, s.W).LinkedTo(r.FirstPage)
}
