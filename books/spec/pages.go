package spec

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"binarybook/internal/link"
	"binarybook/internal/problem"
	"binarybook/internal/spelling"
	"binarybook/layout/parts"
)

// Page is one of the user's own pages.
type Page struct {
	Title, Text, Align, Link string
	Picture, Alt             string
	Pictures                 map[string]string // the files that the text shows, by their names there
}

var ownPageKeys = []Key{
	{
		Name: "title", Label: "Heading",
		Type: text(mostTitle, func(r *reader, text string) { r.page.Title = text }),
		Help: "A page with a heading is also listed in the contents.",
	},
	{
		Name: "text", Label: "Text",
		Type: Type{Shape: Text, Most: mostIntroduction, read: (*reader).markdown},
		Help: "Runs over as many pages as it takes; `# ` starts a heading, and `- ` a bullet.",
		More: "It may also hold pictures.",
	},
	{
		Name: "align", Label: "Alignment", Otherwise: "`left`",
		Type: word([]string{"left", "center", "right"}, func(r *reader, word string) { r.page.Align = word }).labelled(labels{
			"center": "Centre",
		}),
		Help: "A few centred lines with no heading are set as a dedication.",
	},
	{
		Name: "picture", Label: "Full-page picture",
		Type: file(func(r *reader, path string) { r.page.Picture = path }),
		Help: "Fills the room inside the margins that the text leaves.",
	},
	{
		Name: "alt", Label: "What the picture shows",
		Type: text(mostAlt, func(r *reader, text string) { r.page.Alt = text }),
		Help: "A [screen reader](accessibility.md) says this in its place. It is not printed.",
	},
	{
		Name: "link", Label: "Web address",
		Type: Type{Shape: Text, Most: mostLink, read: func(r *reader, v value) { r.page.Link = r.link(v) }},
		Help: "Printed as a QR code under the text, for readers to scan.",
	},
}

const mostOwnPages = 500

var partLabels = labels{
	"title": "Title page", "copyright": "Copyright page", "example": "Worked example", "blank": "Blank page",
	"belongs-to": "“This book belongs to”", "notes": "Page for notes", "tracker": "Progress tracker", "certificate": "Certificate",
}

// extraParts may stand anywhere, as often as wanted.
var extraParts = []string{"blank", "belongs-to", "notes", "tracker", "certificate"}

// namedPart is a name in front, back or before. It is checked once the user's own pages are known.
type namedPart struct {
	value
	name    string
	builtIn []string
}

// partNames is a list of built-in parts, each at most once, and of extras and the user's own pages.
func partNames(once []string, set func(r *reader, names []string)) Type {
	return pageNames(slices.Concat(once, extraParts), once, set)
}

func pageNames(builtIn, once []string, set func(r *reader, names []string)) Type {
	return Type{Shape: List, Item: &Type{Shape: Word, Choices: builtIn, Labels: partLabels, Open: true}, read: func(r *reader, v value) {
		names := []string{}
		for _, item := range r.wordItems(v, mostOwnPages) {
			text, ok := r.scalar(item)
			if name := Normal(text); slices.Contains(once, name) && slices.Contains(names, name) {
				r.fail(item, problem.Fault("listed-twice", "name", name))
			} else if ok {
				names = append(names, name)
				r.named = append(r.named, namedPart{item, name, builtIn})
			}
		}
		set(r, names)
	}}
}

// IsBuiltInPage reports whether a name, in its [Normal] form, is not free for a page of the user's own.
// Theirs takes the place of our certificate.
func IsBuiltInPage(name string) bool {
	return name != "certificate" && slices.Contains(slices.Concat(frontParts, extraParts, []string{"hints", "answers"}), name)
}

func (r *reader) ownPages(v value) {
	example := problem.Phrase("pages-example")
	if !r.isMapping(v, example) {
		return
	}
	r.Pages = map[string]*Page{}
	for _, e := range r.entries(v) {
		switch name := e.word(); {
		case IsBuiltInPage(name):
			r.failKey(e, problem.Fault("page-name-built-in", "name", name))
		case name == "" || strings.Contains(name, "."):
			r.failKey(e, problem.Fault("bad-page-name", "name", e.keyNode.Value))
		case len(r.Pages) == mostOwnPages:
			r.fail(v, problem.Fault("too-many-own-pages", "limit", mostOwnPages))
		default:
			r.page = &Page{}
			r.Pages[name] = r.page
			r.mapping(e, ownPageKeys, example)
			if r.page.Title+r.page.Text+r.page.Link+r.page.Picture == "" {
				r.fail(e, problem.Fault("own-page-empty", "name", name))
			}
		}
	}
}

func (r *reader) markdown(v value) {
	r.page.Text = r.text(v, mostIntroduction)
	r.page.Pictures = map[string]string{}
	names := parts.PicturesIn(r.page.Text)
	for _, name := range names {
		file, _ := url.PathUnescape(name) // a name with a bare % is meant as it is
		r.page.Pictures[name] = r.resolve(cmp.Or(file, name))
		if strings.Contains(name, "://") || name == "" {
			r.fail(v, problem.Fault("picture-is-not-a-file", "name", name))
		}
	}
	if strings.Count(parts.WithoutRemarks(r.page.Text), "![](") > len(names) {
		r.fail(v, problem.Fault("picture-read-as-text"))
	}
}

func (r *reader) link(v value) string {
	typed := r.text(v, mostLink)
	if typed == "" {
		return ""
	}
	address, ok := link.Read(typed)
	if !ok {
		r.fail(v, problem.Fault("not-a-web-address", "text", typed))
	}
	return address
}

// checkParts holds the names in front, back and before against the parts that there are.
func (r *reader) checkParts() {
	own := slices.Sorted(maps.Keys(r.Pages))
	used := map[string]bool{}
	for _, part := range r.named {
		used[part.name] = true
		if known := slices.Concat(part.builtIn, own); !slices.Contains(known, part.name) {
			fault := problem.Fault("unknown-part", "key", part.field(), "text", part.node.Value, "choices", known)
			if known == nil {
				fault = problem.Fault("no-such-own-page", "text", part.node.Value)
			}
			r.fail(part.value, fault.Advising(spelling.Guess(part.name, known)))
		}
	}
	for _, name := range own {
		switch {
		case used[name] || slices.ContainsFunc([]string{"front", "back", "sections", "sets"}, r.Faulty):
		case r.Kind == KindWorksheet:
			r.warn("pages."+name, problem.Warning("own-page-on-no-sheet", "name", name))
		default:
			r.warn("pages."+name, problem.Warning("own-page-not-listed", "name", name))
		}
	}
}

const mostAlt = 500 // characters
