package parts

import (
	"strconv"

	"binarybook/engine"
	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/teach"
)

// Example solves a sample of the first level in pictures, then shows the key moment of each higher level.
func (t *Theme) Example(c Column, s teach.Syllabus) []flow.Block {
	first := min(s.Levels[0], engine.Master)
	blocks := append(t.paragraph(c, t.Words.Say("example-intro")), t.storyboard(c, teach.Example(first, s.AllSigns()))...)
	for _, m := range t.keyMoments(s) {
		blocks = append(blocks, t.keyMoment(c, m)...)
	}
	return blocks
}

// moment is a single step that follows the worked example.
type moment struct {
	name  string
	level engine.Level
	scene teach.Scene
}

// keyMoments has one for each level above the first, and one for signs if the example has none but some puzzles do.
func (t *Theme) keyMoments(s teach.Syllabus) (moments []moment) {
	for level := s.Levels[0] + 1; level <= s.Top(); level++ {
		if s.Has(level) {
			name := t.Words.Say("example-key", "level", t.Words.Say(level.String()))
			moments = append(moments, moment{name, level, teach.KeyMoment(level, s.AllSigns())})
		}
	}
	if level := min(s.Top(), engine.Easy); s.Signs && s.Unsigned {
		moments = append(moments, moment{t.Words.Say("example-signs"), level, teach.KeyMoment(level, true)})
	}
	return moments
}

func sceneFrame(s teach.Scene) Frame {
	return Frame{Cols: s.Before.Width(), Rows: s.Before.Height(), Labels: true}
}

// storyboard sets the scenes in rows, each with its caption below it.
func (t *Theme) storyboard(c Column, scenes []teach.Scene) (blocks []flow.Block) {
	pen, frame := t.Small(), sceneFrame(scenes[0])
	gap := 1.6 * pen.Size
	least := t.Scene(scenes[0], t.PictureCell(frame, 4.6*mm, c.W, c.H)).W
	across := max(1, min(3, int((c.W+gap)/(max(least, 12*pen.Size)+gap))))
	width := (c.W+gap)/float64(across) - gap
	cell := t.PictureCell(frame, 7.5*mm, width, c.H*0.6)
	var panels []flow.Block
	for i, scene := range scenes {
		caption := t.Words.Say("example-more", "techniques", t.Words.Techniques(scene.Techniques()))
		if len(scene.Steps) == 1 {
			caption = t.Words.Step(scene.Steps[0])
		} else if i == len(scenes)-1 {
			caption = t.Words.Say("example-finish", "techniques", t.Words.Techniques(scene.Techniques()))
		}
		lines := pen.Paragraph([]flow.Span{{Text: strconv.Itoa(i+1) + ". ", Style: fonts.Bold}, {Text: caption}}, width)
		lines[0].Before = pen.Size / 2
		panel := append([]flow.Block{t.Scene(scene, cell).SpaceBefore(gap)}, lines...)
		if across == 1 {
			blocks = append(blocks, flow.Together(c.H, panel)...)
		} else {
			panels = append(panels, flow.Stack(flow.Start, panel...))
		}
	}
	return append(blocks, flow.Wrap(panels, c.W, gap, gap)...)
}

func (t *Theme) keyMoment(c Column, m moment) []flow.Block {
	scene, level := m.scene, m.level
	heading := func(width float64) flow.Block {
		return t.Subhead(m.name, t.Pips(t.Small(), level), width)
	}
	picture := func(width float64) flow.Block {
		if level == engine.Master {
			return t.trialPicture(scene, width, c.H*0.8)
		}
		return t.Scene(scene, t.PictureCell(sceneFrame(scene), min(6.2*mm, 58*mm/float64(scene.Before.Width())), width, c.H*0.8))
	}
	body, text := t.Body(), t.Words.Step(scene.Steps[0])
	if grid := picture(c.W); !t.Wide(c.W) && c.W-grid.W >= 14*body.Size {
		width := c.W - grid.W - body.Size
		beside := flow.Stack(flow.Start, heading(width), body.Text(text, width))
		return []flow.Block{flow.Apart(c.W, flow.Start, beside, grid).SpaceBefore(1.5 * body.Size)}
	}
	return t.illustrated(c, heading, []flow.Span{{Text: text}}, picture)
}
