package book

import (
	"slices"

	"binarybook/layout/model"
)

// part is one entry of the book's order: a named part of its front or back, or a section.
type part struct {
	name    string // empty for a section
	section int
	secret  int // for secretPart, which of the book's secrets
	first   int // its page, once it is planned
}

// builtIn is a part that a spec can name.
type builtIn struct {
	plan   func(*Plan)
	listed bool // in the contents, under the wording of its name
	recto  bool // it starts on a right-hand page, unless the theme is compact
}

// builtIns is filled late, because the contents looks through it.
var builtIns map[string]builtIn

func init() {
	builtIns = map[string]builtIn{
		"title":        {(*Plan).planTitlePage, false, true},
		"copyright":    {(*Plan).planCopyright, false, false},
		"contents":     {(*Plan).planContents, false, true},
		"introduction": {(*Plan).planIntroduction, true, true},
		"rules":        {(*Plan).planRules, true, true},
		"tips":         {(*Plan).planTips, true, false},
		"example":      {(*Plan).planExample, true, false},
		"hints":        {(*Plan).planHints, true, false},
		"answers":      {(*Plan).planAnswers, true, true},
		"blank":        {(*Plan).addBlank, false, false},
		"belongs-to":   {(*Plan).planBelongsTo, false, false},
		"certificate":  {(*Plan).planCertificate, false, true},
		"notes":        {(*Plan).planNotes, true, false},
		"tracker":      {(*Plan).planTracker, true, false},
	}
}

func outlineOf(b Book) (outline []part) {
	add := func(names []string) {
		for _, name := range names {
			outline = append(outline, part{name: name})
		}
	}
	add(b.Front)
	secrets := secretsOf(b)
	for i, s := range b.Sections {
		add(s.Before)
		outline = append(outline, part{section: i})
		for k, s := range secrets {
			if s.after == i {
				outline = append(outline, part{name: secretPart, secret: k})
			}
		}
	}
	add(b.Back)
	return outline
}

// listing returns a part's title in the contents, or "" if it has none. A part that recurs is listed once.
func (p *Plan) listing(index int) string {
	entry := p.outline[index]
	own, isOwn := p.book.Pages[entry.name]
	switch {
	case entry.name == "":
		return model.SectionTitle(p.theme, p.book.Sections[entry.section])
	case entry.name == secretPart:
		return p.theme.Words.Say("secret-title")
	case slices.ContainsFunc(p.outline[:index], func(earlier part) bool { return earlier.name == entry.name }):
	case isOwn:
		return own.Title
	case builtIns[entry.name].listed:
		return p.theme.Words.Say(entry.name)
	}
	return ""
}

func (p *Plan) planParts() {
	for i := range p.outline {
		entry := &p.outline[i]
		known, isBuiltIn := builtIns[entry.name]
		if entry.name == "" {
			p.startSection(i)
		} else if known.recto && p.opensOnRecto() {
			p.turnToRecto(0)
		}
		entry.first = p.Pages + 1
		_, isOwn := p.book.Pages[entry.name]
		switch {
		case entry.name == "":
			p.planSection(entry.section)
		case entry.name == secretPart:
			p.planSecret(&p.secrets[entry.secret])
		case isOwn:
			p.planOwn(entry.name)
		case p.faults.Stops() && len(p.Sections) < len(p.book.Sections) && i > len(p.book.Front): // it may need a section that failed
		case isBuiltIn: // any other has no pages
			known.plan(p)
		}
		// The back of a bound title page is for the copyright, or else blank.
		if entry.name == "title" && p.printer.Bound() && p.theme.Look.Compact && p.outline[i+1].name != "copyright" {
			p.turnToRecto(0)
		}
	}
	if p.needsLastBlank() {
		p.addBlank()
	}
	for p.Pages%p.printer.Multiple != 0 {
		p.addBlank()
	}
}

// needsLastBlank reports whether the printer wants a blank last page that the book does not have.
func (p *Plan) needsLastBlank() bool {
	return p.printer.LastBlank && (len(p.book.Back) == 0 || p.book.Back[len(p.book.Back)-1] != "blank")
}

// loose reports whether the pages are only sheets of puzzles, which need no dividers and no blank pages.
func (p *Plan) loose() bool { return len(p.book.Front) == 0 && !p.printer.Bound() }

func (p *Plan) opensOnRecto() bool { return !p.theme.Look.Compact && !p.loose() }

func (p *Plan) hasDividers() bool {
	if asked := p.book.Style.Dividers; asked != nil {
		return *asked
	}
	return p.theme.Look.Dividers && !p.loose()
}

// startSection brings a section to a right-hand page. A page that the user has put before it then faces it.
func (p *Plan) startSection(index int) {
	if !p.hasDividers() && !p.opensOnRecto() || p.book.Sections[p.outline[index].section].Exercise != "" {
		return
	}
	before := p.outline[index-len(p.book.Sections[p.outline[index].section].Before) : index]
	if len(before) == 0 || p.book.Paper.IsRecto(p.Pages+1) || before[0].first == 1 {
		p.turnToRecto(0)
		return
	}
	p.turnToRecto(p.Pages + 1 - before[0].first)
	for i := range before {
		before[i].first++
	}
}

// turnToRecto makes the next page a right-hand one, by a blank page before the last so many.
func (p *Plan) turnToRecto(last int) {
	if p.book.Paper.IsRecto(p.Pages + 1) {
		return
	}
	at := p.Pages + 1 - last
	p.addBlank()
	blank := p.chapters[len(p.chapters)-1]
	for _, c := range p.chapters {
		if c.first >= at {
			c.first++
		}
	}
	blank.first = at
	slices.SortFunc(p.chapters, func(a, b *chapter) int { return a.first - b.first })
}
