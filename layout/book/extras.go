package book

import (
	"strconv"

	"binarybook/layout/flow"
	"binarybook/layout/model"
	"binarybook/layout/pack"
	"binarybook/layout/page"
	"binarybook/layout/theme"
)

// This file is the pages that the reader writes on.

func (p *Plan) planBelongsTo() {
	const lineShare, artShare = 0.76, 0.36 // of the width, and of the height that the words leave
	t, w := p.theme, p.live.W
	words := t.Fitted(t.Display(20).Centered(), t.Words.Say("belongs-to"), w, p.live.H/4)
	plate := flow.Stack(flow.Middle, words, flow.Rule(w*lineShare, max(0.75, t.LeastLine), t.Palette.Heading).SpaceBefore(p.live.H/10))
	p.add(&chapter{pages: 1, body: func(_ int, f filling) flow.Block {
		answer := f.art.Answer("belongs-to", artSide)
		art := t.Furniture.Art(answer, w, (p.live.H-plate.H)*artShare)
		if t.Look.Art == theme.Field {
			art = t.Furniture.Field(answer, 1, w*lineShare).Centered(w)
		}
		return p.spaced([]float64{3, 0.7, 4.5}, art, plate)
	}})
}

// planCertificate sets a framed page with lines for a name, a date and a signature.
func (p *Plan) planCertificate() {
	const frameWeight, frameGap = 2.5, 5 // points
	t := p.theme
	pad := 0.08 * min(p.live.W, p.live.H)
	w, h := p.live.W-2*pad, p.live.H-2*pad
	body, small := t.Body().Centered(), t.Small().Centered()
	line := func(label string, width float64) flow.Block {
		rule := flow.Rule(width, max(0.75, t.LeastLine), t.Palette.Heading)
		return flow.Stack(flow.Middle, flow.Space(0, h/14), rule, small.Clipped(t.Words.Say(label), width).SpaceBefore(2))
	}
	count := p.puzzlesBefore(len(p.book.Sections))
	deed := t.Words.Say("certificate-deed", "n", count)
	if count == 0 {
		deed = t.Words.Say("certificate-exercises")
	}
	blocks := []flow.Block{
		t.Fitted(t.Display(30).Centered(), t.Words.Say("certificate"), w, h/6).As(page.Heading1),
		line("name", w),
		flow.Stack(flow.Middle, t.Fitted(body, deed, w, h/8), t.Fitted(t.Display(18).Centered(), p.book.Title, w, h/6).SpaceBefore(h/60)),
		flow.Apart(w, flow.Start, line("date", 0.44*w), line("certificate-signed", 0.44*w)),
	}
	p.add(&chapter{pages: 1, body: func(_ int, f filling) flow.Block {
		spare := max(0, h-flow.Height(blocks))
		art := t.Furniture.Art(f.art.Answer("certificate", artSide), 0.6*w, spare/2)
		column := []flow.Block{art.Centered(w)}
		for _, b := range blocks {
			column = append(column, b.Centered(w).SpaceBefore(0.7*(spare-art.H)/float64(len(blocks))))
		}
		inside := flow.Stack(flow.Start, column...).In(p.live.W, p.live.H, flow.Middle, flow.Middle)
		return flow.Block{W: p.live.W, H: p.live.H, Draw: func(on *page.Page, x, y float64) {
			box, radius := page.Box{X: x, Y: y, W: p.live.W, H: p.live.H}, t.Look.Panels
			on.Add(page.Rect{Box: box, Stroke: frameWeight, Radius: radius, Ink: t.Palette.Strong},
				page.Rect{Box: box.Inset(frameGap), Stroke: max(0.75, t.LeastLine), Radius: max(0, radius-frameGap), Ink: t.Palette.Heading})
			inside.Draw(on, x, y)
		}}
	}})
}

func (p *Plan) planNotes() {
	const usualPitch, widePitch = 8.5, 12 // mm from line to line: for an adult's hand, and for a child's or a shaky one
	t := p.theme
	c := p.open(t.Words.Say("notes"), "")
	height, pitch := p.live.H-c.opening.H, (usualPitch+t.Roomy)*mm
	if t.LargePrint || t.Look.Grid == theme.Tiled {
		pitch = widePitch * mm
	}
	count := max(1, int(height/pitch))
	lines := make([]flow.Block, count)
	for i := range lines {
		lines[i] = t.Furniture.Divide(p.live.W).In(0, height/float64(count), flow.Start, flow.End)
	}
	c.pages, c.body = 1, func(int, filling) flow.Block { return flow.Stack(flow.Start, lines...) }
	p.add(c)
}

// planTracker gives every puzzle a box, as large as the pages that small boxes take allow.
func (p *Plan) planTracker() {
	const leastBox, leastAcross = 11 * mm, 4 // a box has room for a tick beside its number
	c := p.open(p.theme.Words.Say("tracker"), p.theme.Words.Say("tracker-intro"))
	in := p.columnsOf(c, 1, p.live.W)
	in.spread = true
	widest := p.theme.Widest(p.puzzlesBefore(len(p.book.Sections)) + 1)
	narrowest := max(leastBox, 1.6*p.theme.Small().Width(strconv.Itoa(widest)))
	across := max(1, int(in.W/narrowest))
	fewest := p.pagesFor(in, p.tracker(in.W, across))
	for across > leastAcross && p.pagesFor(in, p.tracker(in.W, across-1)) == fewest {
		across--
	}
	p.pour(c, in, p.tracker(in.W, across))
}

func (p *Plan) tracker(width float64, across int) (blocks []flow.Block) {
	const gap, boxShape = 1.6 * mm, 0.78 // a box's height over its width
	t, pen := p.theme, p.theme.Small().Bold()
	w := pack.Share(width, across, gap)
	h := max(w*boxShape, 1.9*pen.LineHeight())
	box := func(number int) flow.Block {
		return flow.Block{W: w, H: h, Draw: func(on *page.Page, x, y float64) {
			outline := page.Rect{Box: page.Box{X: x, Y: y, W: w, H: h}, Stroke: max(0.6, t.LeastLine), Ink: t.Palette.LineInk()}
			outline.Radius = min(t.Look.Panels, h/5)
			on.Add(outline)
			pen.Label(strconv.Itoa(number)).Draw(on, x+pen.Size*0.45, y+pen.Size*0.2)
		}}
	}
	number := 1
	for _, s := range model.WithPuzzles(p.book.Sections) {
		head := t.Subheading().Clipped(model.SectionTitle(t, s), width).As(page.Heading2).SpaceBefore(t.Body().Size * 1.2).Kept()
		head.Give = t.Body().Size
		blocks = append(blocks, head)
		for end := number + s.Count; number < end; {
			var row []flow.Block
			for ; number < end && len(row) < across; number++ {
				row = append(row, box(number))
			}
			blocks = append(blocks, flow.Row(gap, flow.Start, row...).As(page.Paragraph).SpaceBefore(gap))
		}
	}
	return blocks
}
