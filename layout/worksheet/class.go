package worksheet

import (
	"cmp"
	"io"
	"slices"

	"binarybook/layout/export/web"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

// Class is sheets in the order in which they are handed out, each with the plan of its group.
type Class struct {
	Sheets []Sheet
	Plans  []*Plan
}

// side is one printed page: the same page of one pupil's sheet, or of two.
type side struct{ firstSheet, page int }

func (c Class) perSheet() int { return max(1, min(2, c.Plans[0].sheet.PerSheet)) }

// sides lists the printed pages. Two pupils share every one of theirs, so that one cut parts them.
func (c Class) sides() (sides []side) {
	for first := 0; first < len(c.Sheets); first += c.perSheet() {
		pages := c.Plans[first].Pages
		if c.perSheet() == 2 && first+1 < len(c.Sheets) {
			pages = max(pages, c.Plans[first+1].Pages)
		}
		for index := range pages {
			sides = append(sides, side{first, index})
		}
	}
	return sides
}

// Fill returns the sheets, and apart from them the key. Each answer is checked against the rules and its givens.
func (c Class) Fill() (class, key *model.Document, err error) {
	for i, s := range c.Sheets {
		if err := model.Verify(s.Puzzles, len(c.Plans[i].PageOf)); err != nil {
			return nil, nil, err
		}
	}
	sides := c.sides()
	return model.NewDocument(len(sides), c.Plans[0].pdfOptions(), func(i int) page.Page {
		s := sides[i]
		if c.perSheet() == 2 {
			return c.drawHalves(s)
		}
		return c.Plans[s.firstSheet].drawPage(c.Sheets[s.firstSheet], s.page)
	}), c.key(), nil
}

// Starts returns the first page of each sheet, counted from 0.
func (c Class) Starts() (starts []int) {
	for index, s := range c.sides() {
		for i := s.firstSheet; s.page == 0 && i < min(len(c.Sheets), s.firstSheet+c.perSheet()); i++ {
			starts = append(starts, index)
		}
	}
	return starts
}

// PagesOf returns the page of each puzzle of each sheet, counted from 1.
func (c Class) PagesOf() [][]int {
	pages := make([][]int, len(c.Sheets))
	for i, start := range c.Starts() {
		for _, own := range c.Plans[i].PageOf {
			pages[i] = append(pages[i], start+own)
		}
	}
	return pages
}

// WriteWeb writes the sheets as one page to play them on. They go by their codes, so that no pupil's name gets onto the web,
// and stand in the order of those codes, since the class's own order would tell whose each is, and in which group.
func (c Class) WriteWeb(w io.Writer) error {
	p := c.Plans[0]
	var sections []model.Section
	for _, group := range slices.Compact(slices.Clone(c.Plans)) {
		sections = append(sections, group.sheet.Sections...)
	}
	syllabus := model.SyllabusOf(p.sheet.Distinct, sections...)
	edition := web.Edition{Theme: p.theme, Syllabus: syllabus, Title: p.sheet.Title, Subtitle: words.Facts(p.sheet.Subtitle, p.sheet.Set)}
	for _, s := range c.Sheets {
		title := p.theme.Words.Say("sheet", "code", s.Code)
		section := web.Section{Title: title, Code: s.Code, First: 1, Puzzles: s.Puzzles}
		for _, secret := range s.Secrets {
			section.Secrets = append(section.Secrets, web.Secret{Text: secret.Text, First: secret.First + 1})
		}
		edition.Sections = append(edition.Sections, section)
	}
	slices.SortFunc(edition.Sections, func(a, b web.Section) int { return cmp.Compare(a.Code, b.Code) })
	return web.Write(w, edition)
}

// half returns what is left of a paper that is cut across its longer side.
func half(paper model.Paper) model.Paper {
	if paper.Width > paper.Height {
		paper.Width /= 2
	} else {
		paper.Height /= 2
	}
	return paper
}

// drawHalves draws two pupils' pages on one, with a line to cut along.
func (c Class) drawHalves(s side) page.Page {
	p := c.Plans[s.firstSheet]
	sheet := page.Page{W: p.whole.Width, H: p.whole.Height, Fonts: p.theme.Fonts}
	second := page.Point{X: sheet.W - p.Width, Y: sheet.H - p.Height}
	for i, corner := range []page.Point{{}, second} {
		if at := s.firstSheet + i; at < len(c.Sheets) && s.page < c.Plans[at].Pages {
			own := c.Plans[at].drawPage(c.Sheets[at], s.page)
			sheet.Add(page.Group{X: corner.X, Y: corner.Y, Order: at + 1, Items: own.Items})
			sheet.Bookmarks = append(sheet.Bookmarks, own.Bookmarks...)
		}
	}
	const dash, weight, edge = 2 * mm, 0.5, 6 * mm
	for along := edge; along+dash < min(sheet.W, sheet.H)-edge; along += 2 * dash {
		stroke := page.Box{X: along, Y: second.Y - weight/2, W: dash, H: weight}
		if second.X > 0 {
			stroke = page.Box{X: second.X - weight/2, Y: along, W: weight, H: dash}
		}
		sheet.Add(page.Rect{Box: stroke})
	}
	return sheet
}
