package studio

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"binarybook/books/files"
	"binarybook/books/spec"
)

func change(op, path string, to any) fields {
	c := fields{"op": op, "path": strings.Split(path, ".")}
	if field := map[string]string{"move": "to", "rename": "name", "insert": "value"}[op]; field != "" {
		c[field] = to
	}
	return fields{"changes": []fields{c}}
}

// Each section is known by its count, and the spec's own reader says which heading it has.
func TestAnEditionsHeadingsStayOnTheirPuzzles(t *testing.T) {
	const start = `sections: [{count: 1}, {count: 2}, {count: 3}, {count: 4}]
editions:
  all:
    sections:
      - title: all 1
      - title: all 2
      - title: all 3
      - title: all 4
  some: {sections: [{}, {title: some 2}]}
  one: {sections: {title: one 1}}
  none: {}
`
	for seed := range uint64(30) {
		d, r, length := newDriver(t, start), rand.New(rand.NewPCG(seed, 0)), 4
		for range 5 {
			path := fmt.Sprint("sections.", r.IntN(length))
			c := change("move", path, r.IntN(length))
			if n := r.IntN(4); n == 0 && length > 1 {
				c, length = change("remove", path, nil), length-1
			} else if n == 1 {
				c, length = change("insert", path, fields{"count": 9}), length+1
			}
			d.text = *d.good("edit", c).Text
			s, problems := spec.Parse(new(files.Memory), "x.yaml", d.text)
			if len(problems) > 0 || len(s.Editions) != 4 || len(s.Sections) != length {
				t.Fatalf("%v gave %v:\n%s", c, problems, d.text)
			}
			for _, edition := range s.Editions {
				for _, section := range edition.Sections {
					want := fmt.Sprint(edition.Edition, " ", section.Count)
					if !strings.Contains(start, want) {
						want = ""
					}
					if section.Title != want {
						t.Fatalf("after %v, %q stands in place of %q:\n%s", c, section.Title, want, d.text)
					}
				}
			}
		}
	}
}

func TestWhatNamesAPageOrADayFollowsIt(t *testing.T) {
	const book = `front: [title, My Page]
back: my_page
sections: [{before: [my-page, blank, my-page]}]
pages: {my-page: {text: A}, other: {text: B}}
editions:
  nl: {front: [my-page], back: [own], sections: [{before: [other, my-page]}], pages: {My page: {text: C}, own: {text: D}}}
  de: {back: [own], pages: {own: {text: E}}}
`
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(book) }
	renamed := replaced("My Page", "new", "my_page", "new", "my-page", "new", "My page", "new")
	for _, c := range []struct {
		text   string
		change fields
		want   string
	}{
		{book, change("rename", "pages.my-page", "new"), renamed},
		{book, change("rename", "editions.nl.pages.My page", "new"), renamed},
		{book, change("rename", "editions.de.pages.own", "new"), replaced("[own], pages: {own", "[new], pages: {new")},
		{book, change("remove", "editions.de.pages.own", nil), replaced("[own], pages: {own: {text: E}}", "[]")},
		{book, change("remove", "editions.nl.pages.My page", nil), replaced("My page: {text: C}, ", "")},
		{book, change("remove", "pages.my-page", nil), replaced(", My Page", "", "my_page", "[]", "my-page, ", "", ", my-page", "",
			"[my-page]", "[]", "my-page: {text: A}, ", "", "My page: {text: C}, ", "")},
		{"week: {fri: {}, sat: {}}\neditions: {a: {week: {Saturday: {title: A}}}, b: {week: {fri: {title: B}}}}\n",
			change("remove", "week.sat", nil), "week: {fri: {}}\neditions: {a: {}, b: {week: {fri: {title: B}}}}\n"},
	} {
		if got := *newDriver(t, c.text).good("edit", c.change).Text; got != c.want {
			t.Errorf("%v gave\n%s\nand should give\n%s", c.change, got, c.want)
		}
	}
	for _, taken := range []string{"Title", "answers", "Other", "own"} {
		a := newDriver(t, book).call("edit", change("rename", "pages.my-page", taken), nil)
		if a.Text != nil || len(a.Problems) != 1 || !strings.Contains(a.Problems[0].Message, "taken") {
			t.Errorf("renaming to %s gave %+v", taken, a.Problems)
		}
	}
}
