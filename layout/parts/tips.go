package parts

import (
	"fmt"
	"strconv"

	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// TipText returns the whole wording of a tip.
func (t *Theme) TipText(technique engine.Technique, signs bool) string {
	text := t.Words.Advice(technique, signs)
	if technique == engine.WhatIf {
		text += "\n" + t.Words.Step(teach.Tip(technique).Steps[0])
	}
	return text
}

// Tip sets one technique: its name, its picture and a few sentences.
func (t *Theme) Tip(c Column, technique engine.Technique, signs bool) []flow.Block {
	return t.tip(c, t.Words.Say(technique.String()), teach.Tip(technique), t.TipText(technique, signs))
}

func (t *Theme) tip(c Column, name string, scene teach.Scene, text string) []flow.Block {
	technique := scene.Steps[0].Technique
	heading := func(width float64) flow.Block {
		pen := t.Quiet(t.Small())
		level := flow.Row(pen.Size/2, flow.Start, pen.Label(t.Words.Say(technique.Level().String())), t.Pips(pen, technique.Level()))
		if t.HideLevel {
			level = flow.Space(0, 0)
		}
		return t.Subhead(words.Capital(name), level, width)
	}
	picture := func(width float64) flow.Block { return t.tipPicture(scene, width, c.H) }
	return t.illustrated(c, heading, []flow.Span{{Text: text}}, picture)
}

func (t *Theme) runsTable(c Column) []flow.Block {
	pen := t.Small()
	pen.Leading = 1.6
	headW, pitch := max(4*pen.Size, pen.Bold().Width(t.Words.Say("runs-length"))), pen.Width("8–8")+pen.Size*0.7
	lengths := max(1, min(10, int((c.W-headW)/pitch)))
	pitch = min(1.9*pitch, (c.W-headW)/float64(lengths))
	row := func(head flow.Block, entry func(length int) flow.Block) flow.Block {
		cells := []flow.Block{head.In(headW, 0, flow.Start, flow.Start)}
		for length := 1; length <= lengths; length++ {
			cells = append(cells, entry(length).Centered(pitch))
		}
		line := flow.Row(0, flow.Start, cells...)
		return flow.Stack(flow.Start, line, t.Hairline(line.W))
	}
	head := row(pen.Bold().Label(t.Words.Say("runs-length")), func(length int) flow.Block { return pen.Bold().Label(strconv.Itoa(length)) })
	rows := []flow.Block{head.SpaceBefore(pen.Size / 2)}
	for _, ends := range teach.Neighbours {
		far := flow.Rule(pen.Size/5, pen.Size, page.Ink{}).In(0, pen.LineHeight(), flow.Start, flow.Middle)
		if ends[1] != "" {
			far = t.Piece(pen, engine.Symbol(ends[1][0]))
		}
		neighbours := flow.Row(pen.Size/3, flow.Start, t.Piece(pen, engine.Symbol(ends[0][0])), pen.Label("···"), far)
		rows = append(rows, row(neighbours, func(length int) flow.Block {
			run := teach.ListRun(ends, length)
			if run.Fewest == run.Most {
				return pen.Label(strconv.Itoa(run.Most))
			}
			return pen.Label(fmt.Sprintf("%d–%d", run.Fewest, run.Most))
		}))
	}
	return flow.Together(c.H, append(t.paragraph(c, t.Words.Say("runs-table")), flow.Together(c.H, rows)...))
}

func (t *Theme) oneWayFills(c Column) []flow.Block {
	const longest = 8
	cell := t.PictureCell(Frame{Cols: longest + 2, Rows: 1}, 4.6*mm, c.W, c.H)
	var strips []flow.Block
	for length := 1; length <= longest; length++ {
		for _, ends := range teach.Neighbours {
			if run := teach.ListRun(ends, length); run.OneWay != "" && ends[1] != "" {
				strips = append(strips, t.picture(page.Strip(ends[0]+run.OneWay+ends[1]), []engine.Cell{{}, {Col: length + 1}}, nil, false, cell))
			}
		}
	}
	return flow.Together(c.H, append(t.paragraph(c, t.Words.Say("runs-one-way")), flow.Wrap(strips, c.W, cell*0.8, cell/2)...))
}
