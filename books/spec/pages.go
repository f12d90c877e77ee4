package spec

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
	"binarybook/internal/spelling"
	"binarybook/layout/parts"
)

// Page is one of the user's own pages.
type Page struct {
	Title, Text, Align, Link string
	Picture                  string
	Pictures                 map[string]string // the files that the text shows, by their names there
}

const mostOwnPages = 500

var (
	// extraParts may stand anywhere, as often as wanted.
	extraParts = []string{"blank", "belongs-to", "notes", "tracker"}
	alignments = []string{"left", "center", "right"}
)

// namedPart is a name in front, back or before. It is checked once the user's own pages are known.
type namedPart struct {
	value
	name    string
	builtIn []string
}

// partNames is a list of built-in parts, each at most once, and of extras and the user's own pages.
func partNames(once []string, into field[[]string]) Type {
	builtIn := slices.Concat(once, extraParts)
	return Type{Shape: List, Item: &Type{Shape: Word, Choices: builtIn, Labels: partLabels, Open: true}, read: func(r *reader, v value) {
		names := []string{}
		for _, item := range r.list(v, mostOwnPages) {
			if !r.isOneWord(v, item) {
				continue
			}
			text, ok := r.scalar(item)
			if name := normal(text); slices.Contains(once, name) && slices.Contains(names, name) {
				r.fail(item, fmt.Sprintf("%q is listed twice", name), "keep one of the two")
			} else if ok {
				names, r.named = append(names, name), append(r.named, namedPart{item, name, builtIn})
			}
		}
		*into(r) = names
	}}
}

// IsBuiltInPage reports whether a name, in its [Normal] form, is not free for a page of the user's own.
func IsBuiltInPage(name string) bool {
	return slices.Contains(slices.Concat(frontParts, extraParts, []string{"hints", "answers"}), name)
}

func (r *reader) ownPages(v value) {
	const example = "pages: {thanks: {text: For my mother, align: center}}"
	if !r.isMapping(v, example) {
		return
	}
	r.Book.Pages = map[string]*Page{}
	for _, e := range r.entries(v) {
		name := normal(e.keyNode.Value)
		switch r.page = (&Page{}); {
		case IsBuiltInPage(name):
			r.failKey(e, fmt.Sprintf("%q is the name of a built-in part", name), "give the page another name, such as my-"+name)
		case name == "" || strings.Contains(name, "."):
			r.failKey(e, fmt.Sprintf("%q cannot be a page's name", diag.Clip(e.keyNode.Value)), "use letters, digits and hyphens")
		case len(r.Book.Pages) == mostOwnPages:
			r.fail(v, fmt.Sprintf("there are more than the limit of %d pages of your own", mostOwnPages), "join some of them")
		default:
			r.Book.Pages[name] = r.page
			if r.mapping(e, ownPageKeys, example); r.page.Title+r.page.Text+r.page.Link+r.page.Picture == "" {
				r.fail(e, fmt.Sprintf("the page %q has nothing on it", name), "give it a title, text, picture or link; for an empty page, list blank")
			}
		}
	}
}

func (r *reader) markdown(v value) {
	r.page.Text, r.page.Pictures = r.text(v, mostIntroduction), map[string]string{}
	for _, name := range parts.PicturesIn(r.page.Text) {
		file, err := url.PathUnescape(name)
		if err != nil {
			file = name
		}
		if r.page.Pictures[name] = r.resolve(file); strings.Contains(name, "://") || name == "" {
			r.fail(v, fmt.Sprintf("the picture %q is not a file", diag.Clip(name)), "save it beside the spec, and write ![](its-name.png)")
		}
	}
	if strings.Count(r.page.Text, "![](") > len(parts.PicturesIn(r.page.Text)) {
		r.fail(v, "a picture would be printed as text, most likely because its name has a space", "write it as in ![](<my picture.png>)")
	}
}

func (r *reader) align(v value) {
	if r.page.Align = "center"; normal(v.node.Value) != "centre" {
		r.page.Align = r.word(v, alignments...)
	}
}

// link reads a web address. A phone opens one only if it says how.
func (r *reader) link(v value) string {
	address := r.text(v, mostLink)
	switch {
	case strings.ContainsFunc(address, unicode.IsSpace) || address != "" && !strings.ContainsAny(address, ".:"):
		r.fail(v, fmt.Sprintf("%q is not a web address", diag.Clip(address)), "write it as in https://example.com, without spaces")
	case address != "" && !strings.Contains(address, ":"):
		return "https://" + address
	}
	return address
}

// checkParts holds the names in front, back and before against the parts that there are.
func (r *reader) checkParts() {
	own, used := slices.Sorted(maps.Keys(r.Book.Pages)), map[string]bool{}
	for _, part := range r.named {
		if used[part.name] = true; r.Book.Pages[part.name] != nil || slices.Contains(part.builtIn, part.name) {
			continue
		}
		hint := diag.Choices(part.name, slices.Concat(part.builtIn, own))
		if spelling.Nearest(part.name, slices.Concat(part.builtIn, own)) == "" {
			hint += `; or describe a page of that name under "pages:"`
		}
		r.fail(part.value, fmt.Sprintf("%q cannot be %q", part.value.name(), diag.Clip(part.node.Value)), hint)
	}
	for _, name := range own {
		if !used[name] && !r.Faulty("front") && !r.Faulty("back") && !r.Faulty("sections") {
			r.warn("pages."+name, fmt.Sprintf("the page %q is not printed, since nothing lists it", name),
				"add "+name+" to front, to back, or to a section's before")
		}
	}
}

// isOneWord reports an item of a list that is really several, or that means no list at all.
func (r *reader) isOneWord(list, item value) bool {
	problem := fmt.Sprintf("%q needs a list", list.name())
	switch {
	case item.node.Kind == yaml.ScalarNode && strings.Contains(item.node.Value, ","):
		r.fail(item, problem, "put brackets round it: ["+diag.Clip(item.node.Value)+"]")
	case slices.Contains([]string{"none", "no", "false"}, normal(item.node.Value)):
		r.fail(item, problem, "for nothing, write "+list.name()+": []")
	default:
		return true
	}
	return false
}
