package parts

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/pack"
)

// longLine is the length from which a typed line is taken to have been broken only to fit the editor's window.
const longLine = 50

var (
	lineBreak = regexp.MustCompile(`(?i)^<br */?>$`)
	address   = regexp.MustCompile(`(?:\w://|www\.|xn--|\w\.[a-z]{2,}/)[^\s"]*[\w/]|` +
		`\w[\w'.+-]*@[\w.-]+|\w[\w-]*\.(?:com|org|net|de|es|fr|nl)\b`)
	isAddress = regexp.MustCompile(`^\S*(?:@|://|[\w-]\.[a-z]{2})`)
	blank     = regexp.MustCompile(`__+`)
	ownLine   = regexp.MustCompile(`^(?:•|__+\s*$)`)
	// leftOver finds markup that the parser took for text.
	leftOver = regexp.MustCompile(`(?m)(<!(?:--|[–—]).*)|(\[\^[^\]\s]{1,20}\])|(^\|.*\|[ \n]\|.*|\| *:?--+:? *(?:\||$)|^:?--+:? *\|)|` +
		`\*\*\pL[^*]*\*\*|\*\* \pL[^*]*\pL\*\*|~~ ?\pL[^~]*~~|\[[^\[\]]*\]\([^()]*[./][^()]*\)|</?[a-z]+ [a-z]+=`)
)

// look is how a byte of a paragraph is set.
type look struct {
	style   fonts.Style
	mark    flow.Mark
	literal bool // code, an address or an escaped character
}

// paragraph gathers a paragraph's text, and the pictures that interrupt it.
type paragraph struct {
	Markdown
	blocks   []flow.Block
	text     []byte
	looks    []look
	pictures []*ast.Image
}

func (m Markdown) inline(n ast.Node) []flow.Block {
	p := &paragraph{Markdown: m}
	p.walk(n, look{style: m.Pen.Style})
	p.endText()
	p.endPictures()
	return p.blocks
}

// spans returns the text of a node that may hold no pictures.
func (m Markdown) spans(n ast.Node) []flow.Span {
	m.Picture = nil
	p := &paragraph{Markdown: m}
	p.walk(n, look{style: m.Pen.Style})
	return p.takeSpans()
}

func (p *paragraph) walk(parent ast.Node, outer look) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		in := outer
		switch n := n.(type) {
		case *ast.Text:
			p.addTyped(string(n.Value(p.source)), in)
			p.add(p.lineEnd(n), look{style: in.style, mark: in.mark})
		case *ast.CodeSpan:
			in.literal = true
			p.walk(n, in)
		case *ast.Emphasis:
			in.style = fonts.Bold
			if n.Level == 1 && outer.style != fonts.Bold {
				in.style = p.Italic()
			}
			p.walk(n, in)
		case *extended.Strikethrough:
			in.mark = flow.Struck
			p.walk(n, in)
		case *ast.Image:
			if p.Picture == nil {
				p.refuse(problem.Fault("picture-out-of-place", "file", string(n.Destination)))
				continue
			}
			p.endText()
			p.pictures = append(p.pictures, n)
		case *ast.AutoLink:
			in.literal = true
			p.add(string(n.Label(p.source)), in)
		case *ast.Link:
			p.link(n, in)
		case *ast.RawHTML:
			if tag := n.Segments.Value(p.source); !lineBreak.Match(tag) {
				p.refuse(problem.Fault("html-in-text", "text", string(tag)))
			}
			p.add("\n", in)
		}
	}
}

// link prints the address after the words, since paper cannot be clicked.
func (p *paragraph) link(n *ast.Link, in look) {
	start, to := len(p.text), escapeOrEntity.ReplaceAllStringFunc(string(n.Destination), unescaped)
	p.walk(n, in)
	bare := func(address string) string {
		for _, prefix := range []string{"https://", "http://", "mailto:", "www."} {
			address = strings.TrimPrefix(address, prefix)
		}
		return strings.TrimSuffix(address, "/")
	}
	if label := string(p.text[min(start, len(p.text)):]); to != "" && to[0] != '#' && bare(label) != bare(to) {
		in.literal = true
		p.add(" ("+strings.TrimPrefix(to, "mailto:")+")", in)
	}
}

// lineEnd keeps the end of a short line, as in an address or a verse, and joins a long one to the next.
func (p *paragraph) lineEnd(n *ast.Text) string {
	if n.HardLineBreak() {
		return "\n"
	} else if !n.SoftLineBreak() {
		return ""
	}
	line := p.source[bytes.LastIndexByte(p.source[:n.Segment.Stop], '\n')+1 : n.Segment.Stop]
	_, next, _ := bytes.Cut(p.source[n.Segment.Stop:], []byte("\n"))
	next, _, _ = bytes.Cut(bytes.TrimLeft(next, " >"), []byte("\n"))
	lowerCase := len(next) > 0 && next[0] >= 'a' && next[0] <= 'z' && !isAddress.Match(next)
	switch {
	case flow.Clings(string(line), string(next)):
		return " "
	case bytes.HasSuffix(line, []byte("___")) && !lowerCase, ownLine.Match(line) && line[0] == '_', ownLine.Match(next):
		return "\n"
	case len(line) >= longLine, lowerCase && (p.Use == Introduction || p.Use == Blurb):
		return " "
	}
	return "\n"
}

// addTyped adds text in which escapes and entities stand for characters.
func (p *paragraph) addTyped(typed string, in look) {
	if in.literal { // a table's cell has its bars escaped even in code
		p.add(strings.NewReplacer("\n", " ", `\|`, "|").Replace(typed), in)
		return
	}
	done := 0
	for _, at := range escapeOrEntity.FindAllStringIndex(typed, -1) {
		p.add(typed[done:at[0]], in)
		p.add(unescaped(typed[at[0]:at[1]]), look{in.style, in.mark, true})
		done = at[1]
	}
	p.add(typed[done:], in)
}

func (p *paragraph) add(words string, in look) {
	if strings.TrimSpace(words) != "" {
		p.endPictures()
	}
	p.text = append(p.text, words...)
	for range len(words) {
		p.looks = append(p.looks, in)
	}
}

// masked returns the text with a letter for each byte that must stay as it was typed.
func (p *paragraph) masked() string {
	masked := slices.Clone(p.text)
	for _, at := range address.FindAllIndex(p.text, -1) {
		copy(masked[at[0]:], strings.Repeat("x", at[1]-at[0]))
	}
	for i, in := range p.looks {
		if in.literal && masked[i] != ' ' {
			masked[i] = 'x'
		} else if masked[i] == 'x' && strings.IndexByte(".()[]", p.text[i]) >= 0 { // so that a broken link still shows
			masked[i] = p.text[i]
		}
	}
	return string(masked)
}

// takeSpans returns the text so far, with the language's punctuation and its lines to write on.
func (p *paragraph) takeSpans() (spans []flow.Span) {
	masked := p.masked()
	p.refuseLeftOver(masked)
	for _, at := range blank.FindAllStringIndex(masked, -1) {
		for i := at[0]; i < at[1]; i++ {
			p.looks[i].mark = flow.Blank
		}
	}
	var run []byte
	marks := p.Words.Punctuate(masked)
	for i := 0; i < len(p.text); {
		in := p.looks[i]
		if len(marks) > 0 && marks[0].From == i {
			run, i, marks = append(run, marks[0].Text...), marks[0].To, marks[1:]
		} else {
			run, i = append(run, p.text[i]), i+1
		}
		if i == len(p.text) || p.looks[i].style != in.style || p.looks[i].mark != in.mark {
			spans, run = append(spans, flow.Span{Text: string(run), Style: in.style, Mark: in.mark}), nil
		}
	}
	p.text, p.looks = nil, nil
	return spans
}

func (p *paragraph) refuseLeftOver(masked string) {
	if !strings.ContainsAny(masked, "<[|*~") {
		return
	}
	at := leftOver.FindStringSubmatchIndex(masked)
	if at == nil {
		return
	}
	switch typed := string(p.text[at[0]:at[1]]); {
	case at[2] >= 0:
		p.refuse(problem.Fault("remark-not-closed", "text", typed))
	case at[4] >= 0:
		p.refuse(problem.Fault("footnote-in-text", "text", typed))
	case at[6] >= 0:
		p.refuse(problem.Fault("table-read-as-text", "text", typed))
	case typed[0] == '<':
		p.refuse(problem.Fault("html-in-text", "text", typed))
	default:
		p.refuse(problem.Fault("markup-read-as-text", "text", typed))
	}
}

func (p *paragraph) place(blocks ...flow.Block) {
	p.blocks = append(p.blocks, flow.Spaced(p.Pen.Size*paragraphGap, blocks)...)
}

func (p *paragraph) endText() { p.place(p.Pen.Paragraph(p.takeSpans(), p.W)...) }

// endPictures sets pictures that follow each other side by side, up to three in a row.
func (p *paragraph) endPictures() {
	across, gap := min(3, len(p.pictures)), p.Pen.Size
	if len(p.pictures) == 4 {
		across = 2
	}
	for images := range slices.Chunk(p.pictures, max(1, across)) {
		var row []flow.Block
		for _, image := range images {
			row = append(row, p.Picture(string(image.Destination), wordsFor(image, p.source), pack.Share(p.W, across, gap), p.H*tallestPicture))
		}
		p.place(flow.Row(gap, flow.End, row...).Centered(p.W))
	}
	p.pictures = nil
}
