package studio

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

func picture(t *testing.T, program string, args ...string) image.Image {
	t.Helper()
	decoded, err := png.Decode(strings.NewReader(need.Output(t, program, args...)))
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// unlikeness returns the greatest difference in mean lightness, from 0 to 1, over small squares of two pictures.
func unlikeness(a, b image.Image) (most float64) {
	const side = 16
	for top := 0; top+side < a.Bounds().Dy(); top += side {
		for left := 0; left+side < a.Bounds().Dx(); left += side {
			sum := 0.0
			for i := range side * side {
				_, one, _, _ := a.At(left+i%side, top+i/side).RGBA()
				_, other, _, _ := b.At(left+i%side, top+i/side).RGBA()
				sum += (float64(one) - float64(other)) / 0xffff / (side * side)
			}
			most = max(most, sum, -sum)
		}
	}
	return most
}

func TestAPageLooksAsItIsExported(t *testing.T) {
	folder := desk.New(t)
	for _, text := range []string{
		"page: {size: a5}\ncover: {design: playful}\nstyle: {theme: playful}\nfront: []\nback: []\n" + smallBook,
		"kind: worksheet\npage: {size: a4}\nversions: 2\nper-sheet: 2\nsections: [{size: 6, count: 1}]\n",
	} {
		d := newDriver(t, text+"seed: a\n")
		d.good("preview", nil)
		exported, page := folder.BuildWith(d.text, "x.svg", source.Request{NoLock: true}).Files[0], d.page(0, 0)
		render := func(path string) image.Image { return picture(t, "rsvg-convert", "-b", "white", "-w", "600", path) }
		if off := unlikeness(render(exported), render(folder.Put("shown.svg", page))); off > 0.02 {
			t.Errorf("the page differs by %.3f", off)
		}
		if size := len(desk.ReadText(t, exported)); len(page) >= size {
			t.Errorf("the page has %d bytes, and the export %d", len(page), size)
		}
	}
}

func TestMarksAndPuzzlesLeadToTheirPages(t *testing.T) {
	d := newDriver(t, "page: {printer: kdp, size: 6x9in}\ncover: {design: plain}\n"+
		"sections: [{title: Mine, size: 6, count: 24, per-page: 1}]\n")
	a := d.good("preview", nil)
	cover, pages := a.Documents[0], a.Documents[1]
	if !*a.Good || a.Kind != "book" || !cover.Cover || cover.Width < 2*pages.Width || !pages.Spreads || int(pages.Width*10+0.5) != 1524 {
		t.Errorf("got %+v", a)
	}
	file := desk.New(t).Put("x.pdf", string(download(t, d.good("build", nil))["x.pdf"]))
	texts := strings.Split(need.Output(t, "pdftotext", file, "-"), "\f")
	if len(texts)-1 != pages.Pages || len(pages.Marks) < 2 || len(pages.Puzzles) != 24 {
		t.Fatalf("the PDF has %d pages, and the preview is %+v", len(texts)-1, pages)
	}
	for _, mark := range pages.Marks {
		desk.WantText(t, texts[mark.Page], mark.Label)
	}
	for i, r := range d.records() {
		if p := pages.Puzzles[i]; p.Page != r.Page-1 || p.Label != strconv.Itoa(r.Number) {
			t.Errorf("%+v is number %d on page %d", p, r.Number, r.Page)
		}
	}
}

func TestAFaultLeavesTheLastGoodPreview(t *testing.T) {
	d := newDriver(t, smallBook)
	d.good("preview", nil)
	before := d.page(0, 0)
	if a := d.call("preview", fields{"text": "title: B\nsections: [{size: 99}]"}, nil); *a.Good || d.page(0, 0) != before {
		t.Errorf("got %+v, or another page", a)
	}
}

func TestAChangedFileIsReadAgain(t *testing.T) {
	for text, versions := range map[string][2]string{
		"logo: my/file\n":                     {desk.Photograph(600, 600), desk.Photograph(600, 300)},
		"style: {font: {regular: my/file}}\n": {"lexend/Lexend-Regular.ttf", "lexend/Lexend-Bold.ttf"},
	} {
		d := newDriver(t, "front: [title]\n"+text+smallBook)
		var pages []string
		for _, version := range []string{versions[0], versions[1], versions[0]} {
			if strings.HasSuffix(version, ".ttf") {
				version = desk.ReadText(t, "../../fonts/"+version)
			}
			d.add(Files{"my/file": []byte(version)})
			d.good("preview", nil)
			pages = append(pages, d.page(0, 0))
		}
		d.good("files", nil)
		if a := d.call("preview", nil, nil); pages[0] == pages[1] || pages[0] != pages[2] || *a.Good {
			t.Errorf("%q does not follow its file", text)
		}
	}
}

func TestAProblemLeadsToItsFieldAndSpeaksOfNoTerminal(t *testing.T) {
	for _, c := range []struct{ locked, text, path, says string }{
		{"", "Sections:\n- {size: 6}\n- {Size: 99}\n", "sections/1/size", "99"},
		{"", "sections: {size: 99}\n", "sections/size", "99"},
		{"", "", "", "start from an example"},
		{"", smallBook + "seed: random\n", "seed", "empty"},
		{"", smallBook + "author: 漢\n", "author", "add a font file"},
		{"", smallBook + "logo: art/gone.png\n", "logo", "add the file"},
		{"", smallBook + "back: [My Page]\npages: {My Page: {picture: gone.png}}\n", "pages/My Page/picture", "add the file"},
		{"", smallBook + "editions: {Big One: {logo: gone.png}}\n", "editions/Big One/logo", "big-one"},
		{"", "sections: [{from: bad.txt}]\n", "sections/0/from", ""},
		{"", "kind: newspaper\n", "from", "first and a last date"},
		{"", smallBook + "pages: {St. Ives: {text: A}}\n", "pages/St. Ives", "name"},
		{smallBook, smallBook + "seed: other\n", "seed", "set “Puzzle seed” to first"},
		{smallRun, smallRun + "seed: other\n", "seed", "make new puzzles from 2027-01-04 on"},
		{smallRun, smallRun + "skip: [2027-01-05]\n", "skip", "renumber the days"},
		{smallRun, smallRun + "width: 70mm\n", "height", "in the last run"},
		{smallRun, strings.Replace(smallRun, "01-04", "01-01", 1), "from", "make new puzzles from 2027-01-04 on"},
	} {
		d := newDriver(t, c.locked)
		if d.add(Files{"bad.txt": []byte("abcd\nefgh\nijkl\nmnop\n")}); c.locked != "" {
			d.storing("build", nil)
		}
		d.text = c.text
		problems := d.call("preview", nil, nil).Problems
		if len(problems) == 0 || strings.Join(problems[0].Path, "/") != c.path {
			t.Errorf("%q gives %+v", c.text, problems)
			continue
		}
		desk.WantText(t, problems[0].Message+problems[0].Hint, c.says)
		desk.WantNoText(t, problems[0].Message+problems[0].Hint, "--", "binarybook ")
		for _, action := range problems[0].Actions {
			mended := newDriver(t, c.text)
			mended.add(d.studio.files)
			mended.storing("build", fields{"puzzle": action.Puzzle})
			if left := mended.good("preview", nil).Problems; len(left) > 0 {
				t.Errorf("%q leaves %+v", action.Label, left)
			}
		}
		if offers := len(problems[0].Actions) > 0; offers != strings.Contains(problems[0].Hint, "make new puzzles") {
			t.Errorf("%q offers %+v", c.text, problems[0].Actions)
		}
	}
}

func TestAnEditReturnsTextAndTree(t *testing.T) {
	a := newDriver(t, "Title: A # mine\n").good("edit", fields{"changes": []fields{{"op": "set", "path": []string{"title"}, "value": "B"}}})
	if tree, _ := json.Marshal(a.Value); *a.Text != "Title: B # mine\n" || !bytes.Equal(tree, []byte(`{"title":"B"}`)) {
		t.Errorf("got %q and %s", *a.Text, tree)
	}
}

func TestABadCallIsAProblem(t *testing.T) {
	d := newDriver(t, smallBook)
	for i, a := range []answer{
		d.call("nothing", nil, nil), d.call("page", nil, nil), d.call("page", fields{"index": "one"}, nil),
		d.call("read", fields{"text": "a: ["}, nil), d.call("build", fields{"format": "doc"}, nil),
		d.call("files", nil, Files{"../up": nil}), d.call("pack", fields{"name": "a/b"}, nil), d.call("build", fields{"name": "CON"}, nil),
	} {
		if !slices.ContainsFunc(a.Problems, func(p remark) bool { return p.Message != "" }) || a.Value != nil || len(a.files) > 0 {
			t.Errorf("call %d gives %+v", i, a)
		}
	}
}

func TestTheFactsNameThePrinter(t *testing.T) {
	facts := newDriver(t, thinKDP).good("preview", nil).Facts
	if last := facts[len(facts)-1]; last.Label != "Printer" || last.Value != "passes KDP’s checks" {
		t.Errorf("got %+v", facts)
	}
}
