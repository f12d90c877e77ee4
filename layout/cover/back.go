package cover

import (
	"cmp"
	"image"
	"image/color"
	"regexp"
	"slices"
	"strings"

	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/export/png"
	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/parts"
	"binarybook/layout/teach"
	"binarybook/layout/words"
)

// drawLargest draws the first of some versions of the back's text that fits, in the largest type down to that version's least.
// Above is the share of spare height that goes above it.
func (c *canvas) drawLargest(largest float64, leasts []float64, above float64, set func(version int, size float64) flow.Block) {
	room := c.backRoom()
	for version, least := range leasts {
		for size := max(least, largest); size >= least; size -= sizeStep {
			if text := set(version, size); text.H <= room.H && c.blurbFault == nil {
				text.Draw(&c.Page, room.X, room.Y+(room.H-text.H)*above)
				return
			}
		}
	}
	c.faults.Add(cmp.Or(c.blurbFault, problem.Fault("blurb-too-long")).For("cover.blurb"))
}

// backRoom is the part of the back that lies above the barcode and the imprint.
func (c *canvas) backRoom() page.Box {
	const clear = 0.25 * inch
	room := c.safe
	room.H = min(c.Jacket.Barcode.Y, c.bandTop()) - clear - room.Y
	return room
}

// back has a headline, the blurb, bullets, the sections, a puzzle to try and the imprint.
func (c *canvas) back() {
	c.fill(c.bleed, c.inks.ground)
	c.drawBand()
	c.drawBarcode()
	ink, ground := c.inks.text, c.inks.ground
	if c.design.band > 0 {
		ink, ground = c.inks.onFill, c.inks.fill
	}
	room, logo := c.backRoom(), c.logo(ground)
	c.drawImprint(logo, fitted(c.pen(fonts.Bold, 3.8, ink), c.Author, c.imprintWidth()-logo.W-2*c.unit, 9*c.unit))
	// The sections give way before the text gets small, and then the puzzle does.
	const largePrint, above = 1.12, 0.35 // how much larger its type is; and the share of spare height above the text
	titled := slices.ContainsFunc(c.Sections, func(s model.Section) bool { return s.Title != "" })
	largest := 4 * c.unit
	if c.theme.Look.LargePrint {
		largest *= largePrint
	}
	c.drawLargest(largest, []float64{9.5, 9, leastType}, above, func(givenWay int, size float64) flow.Block {
		return c.backText(size, room, titled && givenWay < 1, givenWay < 2)
	})
}

func (c *canvas) backText(size float64, room page.Box, listed, puzzle bool) flow.Block {
	say, pen, width := c.theme.Words.Say, c.pen(fonts.Regular, size/c.unit, c.inks.text), room.W
	if c.wide && puzzle {
		width *= 0.5
	}
	heading := pen.Heading().At(size * 1.75)
	pen.Leading = 1.36
	var headline flow.Block
	own, blurb := c.theme.Headline(c.Blurb)
	if own != "" {
		headline = inLines(heading.Inked(c.inks.strong), own, width, 3)
	} else {
		rules := say(map[int]string{2: "cover-headline-2", 3: "cover-headline", 4: "cover-headline-4"}[len(c.theme.Words.Rules(c.Syllabus))])
		heading = heading.Shrunk(rules, width, heading.LineHeight(), size)
		headline = flow.Packed(flow.Start, heading.Inked(c.inks.strong).Text(rules, width), heading.Text(say("cover-promise"), width))
	}
	blurb = cmp.Or(blurb, say("cover-blurb"))
	if points := c.selling(); points != nil && !bullet.MatchString(blurb) {
		blurb += "\n"
		for _, point := range points {
			if point = strings.TrimSpace(point); point != "" {
				blurb += "\n- **" + parts.Escaped(words.OneLine(point)) + "**"
			}
		}
	}
	text := flow.Packed(flow.Start, headline, c.blurb(pen, blurb, width).SpaceBefore(size*0.9))
	if listed {
		text = flow.Packed(flow.Start, text, c.sectionList(pen.At(max(leastType, size*0.9)), width).SpaceBefore(size))
	}
	switch {
	case !puzzle:
		return text
	case c.wide:
		return flow.Apart(room.W, flow.Start, text, c.tryOne(pen, room.W*0.42, room.H))
	}
	return flow.Packed(flow.Start, text, c.tryOne(pen, width, room.H-text.H-1.6*size).SpaceBefore(1.6*size))
}

// selling lists what the book holds.
func (c *canvas) selling() (points []string) {
	say := c.theme.Words.Say
	area := func(a, b model.Section) int { return cmp.Compare(a.Width*a.Height, b.Width*b.Height) }
	var kinds []model.Section
	for _, s := range c.Sections {
		kinds = append(kinds, s.Unmixed()...)
	}
	least, most := slices.MinFunc(kinds, area), slices.MaxFunc(kinds, area)
	count := c.count()
	first, last := words.Size(least.Width, least.Height), words.Size(most.Width, most.Height)
	switch {
	case count == "":
	case first == last:
		points = append(points, say("cover-size", "count", count, "size", first))
	default:
		points = append(points, say("cover-sizes", "count", count, "first", first, "last", last))
	}
	if c.Syllabus.AllSigns() {
		points = append(points, say("cover-signs"))
	} else if c.Syllabus.Signs {
		points = append(points, say("cover-some-signs"))
	}
	has := func(part string) bool { return slices.Contains(c.Parts, part) }
	for _, part := range []string{"tips", "example"} {
		if has(part) {
			points = append(points, say("cover-"+part))
		}
	}
	if has("answers") && has("hints") { // one point tells of both
		points = append(points, say("cover-hints"))
	} else if has("answers") {
		points = append(points, say("cover-answers"))
	}
	return points
}

// tryOne is a small puzzle with the rules beside it, or under it in a narrow column. It may be higher than was asked.
func (c *canvas) tryOne(pen flow.Pen, width, height float64) flow.Block {
	const leastAbove, leastBeside = 36 * page.MM, 42 * page.MM // the puzzle's side, to be written in
	eyebrow := pen.Bold().At(max(leastType, pen.Size*0.85))
	eyebrow.Ink, eyebrow.Spacing = c.inks.strong, 0.12
	label := eyebrow.Text(words.Capitals(c.theme.Words.Say("cover-try")), width)
	pen.Size = max(leastType, pen.Size*0.86)
	signs := c.Syllabus.AllSigns()
	rules, gap := c.theme.Words.BriefRules(teach.Syllabus{Distinct: c.Syllabus.Distinct || !signs, Signs: signs}), 1.2*pen.Size
	if c.wide {
		text := pen.Text(rules, width)
		side := max(leastAbove, min(width, height-label.H-text.H-1.5*gap))
		return flow.Packed(flow.Start, label, c.sample(6, 0, side).SpaceBefore(gap/2), text.SpaceBefore(gap))
	}
	side := max(min(leastBeside, width*0.5), min(width*0.5, height-label.H-gap/2))
	return flow.Packed(flow.Start, label, flow.Row(gap, flow.Start, c.sample(6, 0, side), pen.Text(rules, width-side-gap)).SpaceBefore(gap/2))
}

var (
	bullet      = regexp.MustCompile(`(?m)^[ \t]*(?:[-*+][ \t]+|•)`)
	typedBullet = regexp.MustCompile(`(?m)^[ \t]*•[ \t]*`)
)

// blurb sets the running text of the back.
func (c *canvas) blurb(pen flow.Pen, text string, width float64) flow.Block {
	in := parts.Markdown{Theme: c.theme, Column: parts.Column{W: width}, Use: parts.Blurb, Pen: pen, Accent: c.inks.strong}
	blocks, fault := in.Set(typedBullet.ReplaceAllString(text, "- "))
	c.blurbFault = fault
	return flow.Stack(flow.Start, blocks...)
}

func (c *canvas) sectionList(pen flow.Pen, width float64) flow.Block {
	var lines []flow.Block
	for _, s := range c.Sections {
		var tally []flow.Block
		if !c.HideCount {
			tally = append(tally, pen.Label(c.theme.Words.Say("puzzle-count", "n", s.Count)))
		}
		if !c.HideLevel {
			tally = append(tally, c.theme.Captions.PlainPips(pen, s.Level))
		} else if s.Title == "" && s.Parts == nil {
			s.Title = c.theme.Words.Titled(words.Size(s.Width, s.Height), model.SyllabusOf(true, s))
		}
		right := flow.Row(pen.Size, flow.Start, tally...)
		title := pen.Bold().Text(words.OneLine(model.SectionTitle(c.theme, s)), width-right.W-pen.Size)
		lines = append(lines, flow.Rule(width, 0.75, c.inks.faint).SpaceBefore(pen.Size*0.3),
			flow.Apart(width, flow.Start, title, right).SpaceBefore(pen.Size*0.3))
	}
	return flow.Stack(flow.Start, lines...)
}

func (c *canvas) imprintWidth() float64 { return c.Jacket.Barcode.X - 0.2*inch - c.safe.X }

// logo stands on the cover itself, unless it needs white paper.
func (c *canvas) logo(ground page.Ink) flow.Block {
	if c.Logo == nil {
		return flow.Space(0, 0)
	}
	pad := 1.2 * c.unit
	logo := parts.Picture(model.Drawing(c.Logo), c.imprintWidth()*0.4, 6.5*c.unit).
		Called(model.WordsFor(c.Logo, c.theme.Words.Say("heard-picture")))
	if !needsWhite(model.Drawing(c.Logo), ground) {
		return logo
	}
	return flow.Plate(logo.W+2*pad, logo.H+2*pad, pad, page.White).Holding(logo)
}

// needsWhite reports whether a logo brings its own background, or much more of it would be lost on a ground than on white.
func needsWhite(logo *page.Picture, ground page.Ink) bool {
	const glance, leastContrast, muchShare = 64, 2, 0.2
	box := page.Box{W: glance, H: glance}
	pixels, err := png.PaintBox(page.Page{Items: []page.Item{page.Image{Box: box, Picture: logo}}}, box, image.Pt(glance, glance))
	if err != nil || pixels.Opaque() { // the writer reports the error
		return true
	}
	var inked, lost float64
	for v := range slices.Chunk(pixels.Pix, 4) {
		seen := color.NRGBAModel.Convert(color.RGBA{v[0], v[1], v[2], v[3]}).(color.NRGBA)
		ink, share := page.Ink{R: seen.R, G: seen.G, B: seen.B}, float64(seen.A)
		inked += share
		if ink.Contrast(ground) < leastContrast {
			lost += share
		}
		if ink.Contrast(page.White) < leastContrast {
			lost -= share
		}
	}
	return lost > muchShare*inked
}

func (c *canvas) drawImprint(logo, name flow.Block) {
	if name.H > 10*c.unit { // the front has it in full
		name = flow.Space(0, 0)
	}
	imprint := flow.Row(min(logo.W, 2*c.unit), flow.Middle, logo, name)
	imprint.Draw(&c.Page, c.safe.X, c.foot()-imprint.H)
}
