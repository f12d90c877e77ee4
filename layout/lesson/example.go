package lesson

import (
	"binarybook/engine"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/teach"
)

// The measures of a picture and its caption, in ems.
const (
	leastCaption = 13  // a narrower one reads badly
	besideGap    = 1.6 // between the two, side by side
)

// Example solves a sample of the first level in pictures. It then shows the key moment of each higher level,
// and one for signs if the sample has none but some puzzles do.
func (s Typesetter) Example() []flow.Block {
	const mostAcross = 3
	first, signs := s.Syllabus.Levels[0], s.Syllabus.AllSigns()
	blocks := s.storyboard(s.Syllabus.WorkedExample(), mostAcross)
	for level := first + 1; level <= s.Syllabus.Top(); level++ {
		if s.Syllabus.Has(level) {
			name := s.Words.Say("example-key", "level", s.Words.Say(level.String()))
			blocks = append(blocks, s.keyMoment(name, s.Syllabus.KeyMoment(level, signs))...)
		}
	}
	if s.Syllabus.Signs && !signs {
		scene := s.Syllabus.KeyMoment(min(s.Syllabus.Top(), engine.Easy), true)
		blocks = append(blocks, s.keyMoment(s.Words.Say("example-signs"), scene)...)
	}
	return blocks
}

// storyboard sets scenes in rows, each above its caption. One that has a row to itself stands beside its caption.
func (s Typesetter) storyboard(scenes []teach.Scene, mostAcross int) (blocks []flow.Block) {
	const captionScale = 0.92 // smaller type suits the narrow columns
	frame, gap := frameOf(scenes[0]), 1.8*s.pictureEm()
	d := s.fitted(frame, s.W)
	least := max(d.Scene(scenes[0]).W, leastCaption*s.em())
	across := max(1, min(mostAcross, int((s.W+gap+flow.Slack)/(least+gap))))
	width := pack.Share(s.W, across, gap)
	indent, _, _, _ := s.Grids.Surround(frame)
	pen := s.Body().At(max(s.LeastType, captionScale*s.em()))
	var panels, lone []flow.Block
	for i, scene := range scenes {
		number := s.Words.Say("step-number", "number", i+1)
		if across == 1 || i == len(scenes)-1 && i%across == 0 {
			lone = append(lone, s.captioned(s.Subheading().Label(number), d.Scene(scene), s.caption(scene))...)
			continue
		}
		lines := pen.Paragraph([]flow.Span{{Text: number + ". ", Style: pen.Bold().Style}, {Text: s.caption(scene)}}, width-indent)
		caption := flow.Stack(flow.Start, lines...).Moved(indent, 0).SpaceBefore(s.em() / 2)
		panels = append(panels, flow.Stack(flow.Start, d.Scene(scene), caption).In(width, 0, flow.Start, flow.Start))
	}
	rows := flow.Wrap(panels, s.W, gap, 0)
	if len(rows) > 0 && rows[0].H > s.H+flow.Slack { // the page is too low for captions underneath
		return s.storyboard(scenes, 1)
	}
	for _, row := range rows {
		blocks = append(blocks, s.item(row)...)
	}
	return append(blocks, lone...)
}

// caption gives the reason for a scene's first step, and sums up the others.
func (s Typesetter) caption(scene teach.Scene) string {
	text := s.Words.Step(scene.Steps[0])
	if others := (teach.Scene{Steps: scene.Steps[1:]}); len(others.Steps) > 0 {
		text += " " + s.Words.Say("example-others", "n", len(others.Fills()), "techniques", s.Words.Techniques(others.Techniques()))
	}
	return text
}

// roomBeside returns the width of text beside a picture.
func (s Typesetter) roomBeside(picture flow.Block) float64 {
	return min(s.Measure(), s.W-picture.W-besideGap*s.em())
}

// captioned sets a heading and text beside a picture if there is room, and else round it.
func (s Typesetter) captioned(heading, picture flow.Block, text string) []flow.Block {
	heading = heading.As(page.Heading2)
	if room := s.roomBeside(picture); room >= max(heading.W, leastCaption*s.em()) {
		labels := flow.Space(0, s.Tiny().LineHeight()) // so that the heading is level with the grid
		beside := flow.Stack(flow.Start, labels, heading, s.Body().Text(text, room).SpaceBefore(0.3*s.em()))
		if beside.H <= s.H {
			row := flow.Row(besideGap*s.em(), flow.Start, picture, beside)
			row.Draw = beside.Moved(row.W-beside.W, 0).Under(picture).Draw // the heading is read first
			return s.item(row)
		}
	}
	return s.illustrated(s.placed(heading), picture.SpaceBefore(0.4*s.em()), text)
}

func (s Typesetter) keyMoment(name string, scene teach.Scene) []flow.Block {
	text := s.Words.Step(scene.Steps[0])
	if scene.Steps[0].Trial != nil {
		return s.illustrated(s.heading(name, nothing), s.trialAndOutcome(scene).SpaceBefore(headingGap*s.em()), text)
	}
	// A larger grid gets smaller cells, so that the pictures stay of about one size.
	const leastShare = 0.6
	s.Cell *= max(leastShare, teach.SampleSide/float64(scene.Before.Width()))
	picture := s.fitted(frameOf(scene), s.W).Scene(scene)
	heading := s.Aligned(s.Subheading()).Text(name, s.W)
	if room := s.roomBeside(picture); room >= leastCaption*s.em() {
		heading = s.Subheading().Text(name, room)
	}
	return s.captioned(heading, picture, text)
}
