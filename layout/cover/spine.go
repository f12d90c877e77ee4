package cover

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

var volumeInText = regexp.MustCompile(
	`(?:(?i:\b(?:volume|volumen|vol\.?|book|part|band|boek|deel|teil|tome|tomo|livre|libro|no\.|nr\.))\s*|#)` +
		`(?:\d+|[IVXL]+|(?i:one|two|three|four|five))\b`)

// spineText returns the title, and what tells this book from the others of its series.
// A spec with no volume may have one in its title or subtitle.
func (c *canvas) spineText() (title, volume string) {
	title = words.OneLine(c.Title)
	if c.Volume != "" && !c.mentionsVolume(title) {
		return title, c.volume()
	}
	if found := volumeInText.FindString(title); found != "" && found != title && strings.HasSuffix(title, found) {
		return strings.TrimRight(strings.TrimSuffix(title, found), " ,:;-–—"), found
	}
	return title, volumeInText.FindString(c.Subtitle)
}

// drawSpine sets the title, the volume and the author along the spine, if the printer allows it.
func (c *canvas) drawSpine() {
	spine := c.Jacket.Spine
	if !c.Printer.OnDemand || c.Pages < c.Printer.SpineTextFrom || c.IsWholePicture() {
		return
	}
	const largest = 20
	size := min(largest, (spine.W-2*c.Jacket.SpineClear)/(page.Ascent+page.Descent))
	if size < leastType {
		needed := leastType*(page.Ascent+page.Descent) + 2*c.Jacket.SpineClear
		enough := 2 * math.Ceil(float64(c.Pages)*needed/spine.W/2)
		c.faults.Add(problem.Warning("spine-too-thin", "type", leastType, "pages", enough).For("cover"))
		return
	}
	top, length := c.safe.Y, c.bandTop()-c.safe.Y
	if c.design.band > 0 {
		length -= 3 * c.unit
	}
	line := c.spineLine(size, length)
	flat := line.Moved(0, -line.H/2).Page(nil)
	turned := page.Group{X: spine.X + spine.W/2, Y: top, Turns: 1, Items: flat.Items}
	if slices.Contains([]string{"de", "es", "fr"}, c.theme.Words.Language) { // their spines read upwards
		turned.Y, turned.Turns = top+length, 3
	}
	c.Add(turned)
}

// spineLine shrinks the type, then drops the author, and only then cuts the title. It keeps the volume, and reports the rest.
func (c *canvas) spineLine(largest, length float64) flow.Block {
	const largestQuiet, leastWithSubtitle, step = 16, 9, 0.96
	title, volume := c.spineText()
	author, subtitle := words.OneLine(c.Author), ""
	if c.design.name == "plain" && c.Volume == "" && volume == "" { // it may be all that tells two books apart
		subtitle = words.OneLine(c.Subtitle)
	}
	style, size := fonts.Heading, largest
	if c.design.name == "plain" || c.theme.Look.Centred {
		style, size = fonts.Bold, min(largestQuiet, largest)
	}
	set := func(size float64, cut bool) (line flow.Block, fits bool) {
		pen := c.pen(fonts.Regular, size/c.unit, c.inks.text)
		heading, mark := c.pen(style, size/c.unit, c.inks.text), c.pen(style, size/c.unit, c.inks.strong)
		rest := flow.Row(0, flow.Start, mark.Clipped(volume, length*0.7), pen.Label(subtitle))
		name, gap := pen.Label(author), min(rest.W, size)
		room := length - rest.W - gap - name.W - min(name.W, 2*size)
		if heading.Width(title) > room && !cut {
			return line, false
		}
		return flow.Apart(length, flow.Start, flow.Row(gap, flow.Start, heading.Clipped(title, room), rest), name), true
	}
	for {
		for size := size; ; size = max(leastType, size*step) {
			if line, fits := set(size, false); fits {
				return line
			}
			if size <= leastType || subtitle != "" && size < leastWithSubtitle {
				break
			}
		}
		switch {
		case subtitle != "":
			subtitle = ""
			c.faults.Add(problem.Warning("spine-leaves-out", "key", "subtitle").For("subtitle"))
		case author != "":
			author = ""
			c.faults.Add(problem.Warning("spine-leaves-out", "key", "author").For("author"))
		default:
			c.faults.Add(problem.Warning("spine-cuts-title").For("title"))
			line, _ := set(leastType, true)
			return line
		}
	}
}
