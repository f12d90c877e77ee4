package cover

import (
	"strconv"
	"strings"

	"binarybook/fonts"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/words"
)

// boldBadge is the side of the badge in units. The count beside it is as high.
const boldBadge = 23

// boldFront has a huge count, a title in capitals, and a puzzle that runs off the edge.
func (c *canvas) boldFront() {
	const tilt, sampleShare, shown = -7, 0.9, 0.93 // the puzzle's degrees, its share of the width, and how much of it is on the cover
	u, safe, width := c.unit, c.safe, c.safe.W
	if c.wide {
		width *= 0.52
	}
	badgeText, volume := c.badgeAndVolume()
	badge := c.badge(badgeText, boldBadge*u, c.inks.fill, c.inks.onFill)
	count, title := c.boldCount(width - badge.W - 3*u)
	titleW := width
	if count.H == 0 && badge.W > 0 {
		titleW -= badge.W + 3*u
	}
	height := c.bandTop() - safe.Y
	titleRoom := height*0.6 - count.H - 10*u
	if c.wide {
		titleRoom = height*0.75 - count.H
	}
	capitals := tight(c.pen(fonts.Heading, 15.5, c.inks.text), words.Capitals(title), titleW, titleRoom, 0.85)
	capitals = capitals.In(0, badge.H-count.H, flow.Start, flow.Middle)
	subtitle := fitted(c.pen(fonts.Regular, 5.2, c.inks.text), words.Facts(volume, c.Subtitle), width, 14*u)
	head := flow.Packed(flow.Start, count, capitals.SpaceBefore(2.2*u), subtitle.SpaceBefore(0.4*u))
	if head.H > height*0.96 || !c.wide && head.H > height*0.8 {
		c.failFront()
	}
	c.fill(c.bleed, c.inks.ground)
	top, side := safe.Y+head.H+7*u, c.trim.W*sampleShare
	left := c.trim.Right() - side*shown
	if c.wide {
		side = max(c.trim.W*0.44, height)
		top, left = safe.Y+8*u, safe.X+width+8*u
	}
	if c.Picture != nil { // all of it must show
		if !c.wide {
			left = safe.X
		}
		room := page.Box{X: left, Y: top - 4*u, W: safe.Right() - left, H: c.bandTop() - top}
		c.pictureIn(room.W, room.H).DrawInMiddle(&c.Page, room)
	} else {
		tilted(c.sample(8, 2, side), tilt).Draw(&c.Page, left, top+side*0.02)
	}
	c.drawBand()
	head.Draw(&c.Page, safe.X, safe.Y)
	badge.Draw(&c.Page, safe.X+width-badge.W, safe.Y)
	c.boldFoot()
}

// boldCount is the number of puzzles, with a word for them unless the title has it. A title that starts with it gives it up.
func (c *canvas) boldCount(width float64) (count flow.Block, title string) {
	number, noun := strconv.Itoa(c.total()), c.theme.Words.Say("cover-puzzles")
	title, leads := strings.CutPrefix(c.Title, number+" ")
	if !leads && c.said.count == "" {
		return flow.Space(0, 0), title
	}
	pen, label := c.pen(fonts.Heading, 32, c.inks.strong), flow.Space(0, 0)
	if !leads && !strings.Contains(strings.ToLower(title), strings.ToLower(noun)) {
		small := c.pen(fonts.Heading, 5.6, c.inks.strong)
		small.Spacing = 0.08
		label = inLines(small, words.Capitals(noun), width, 1)
		pen.Size *= 0.86
	}
	pen = pen.Shrunk(number, width, pen.LineHeight(), leastType)
	return flow.Packed(flow.Start, flow.Space(0, c.unit), parts.Trimmed(pen, pen.Label(number)),
		label.SpaceBefore(1.4*c.unit)).Padded(0, boldBadge*c.unit), title
}

func (c *canvas) boldFoot() {
	u, pen := c.unit, c.pen(fonts.Heading, 6.4, c.inks.onFill)
	level := flow.Space(0, 0)
	if text := words.Capitals(c.said.levels); text != "" {
		pips := c.theme.Captions.Pips(pen.Scaled(0.9), c.Syllabus.Top())
		if len(c.Syllabus.Levels) > 1 {
			pips = flow.Space(0, 0)
		}
		pen = pen.Shrunk(text, c.safe.W-pips.W-3*u, pen.LineHeight(), leastType)
		level = flow.Row(3*u, flow.Middle, pen.Label(text), pips)
	}
	room := (c.design.band - 2) * u
	foot := flow.Packed(flow.Start, level, fitted(c.pen(fonts.Bold, 4.6, c.inks.onFill), c.Author, c.safe.W, room-level.H))
	if foot.H > room+u {
		c.failFront()
	}
	foot.In(0, room, flow.Start, flow.End).Draw(&c.Page, c.safe.X, c.foot()-max(room, foot.H))
}
