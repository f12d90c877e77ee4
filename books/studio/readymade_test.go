package studio

import (
	"encoding/json"
	"strings"
	"testing"

	"binarybook/books"
	"binarybook/books/yamledit"
	"binarybook/testdata/desk"
)

func TestTheLargePrintEditionSuitsEveryBook(t *testing.T) {
	const sections = "seed: a\nsections: [{size: 8, count: 160}, {size: 14, count: 2, "
	specs := map[string]string{
		"per-page":  sections + "per-page: 4}]\nanswers: {per-page: 30}",
		"cell":      sections + "cell: 6mm}]",
		"hardcover": sections + "level: easy}]\nauthor: Ann Lee\ncover: true\npage: {size: 6x9in, printer: kdp, binding: hardcover}",
	}
	for _, name := range books.Examples() {
		if text := example(t, name); !strings.Contains(text, "\nkind: worksheet") && !strings.Contains(text, "\nkind: newspaper") {
			specs[name] = text
		}
	}
	for name, text := range specs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDriver(t, text)
			edition, _ := json.Marshal(d.good("large-print", fields{"edition": "big"}).Value)
			var err error
			d.text, err = yamledit.Apply(text, []yamledit.Change{{Op: "set", Path: yamledit.Path{"editions", "big"}, Value: edition}})
			if err != nil || !strings.Contains(d.text, "clear") {
				t.Fatal(d.text, err)
			}
			d.good("preview", nil)
		})
	}
}

func TestAQuestionMarkInBracesGetsAHintThatHelps(t *testing.T) {
	a := newDriver(t, "sections: [{title: Ready?, size: 6}]").call("preview", nil, nil)
	if len(a.Problems) != 1 || !strings.Contains(a.Problems[0].Hint, `"Ready?"`) {
		t.Errorf("got %+v", a.Problems)
	}
}

func TestTheStudioAsksWhatEachPictureShows(t *testing.T) {
	const pages = "logo: a.png\nfront: [a]\npages: {a: {picture: a.png, text: '![](a.png)'}}\n"
	described := strings.NewReplacer("logo:", "logo-alt: x\nlogo:", "picture:", "alt: x, picture:", "![]", "![x]").Replace(pages)
	for text, want := range map[string]string{pages: "logo-alt pages.a.alt pages.a.text", described: "", pages + "pdf: x-1a": ""} {
		d := newDriver(t, smallBook+text)
		d.add(Files{"a.png": []byte(desk.Photograph(2400, 2400))})
		var asked []string
		for _, p := range d.good("preview", nil).Problems {
			if strings.Contains(p.Message, "screen reader") {
				asked = append(asked, strings.Join(p.Path, "."))
			}
		}
		if strings.Join(asked, " ") != want {
			t.Errorf("%s: it asks at %q", text, asked)
		}
	}
}
