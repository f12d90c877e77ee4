package studio

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"binarybook/books/spec"
	"binarybook/testdata/desk"
)

const (
	oneSection   = "sections: [{size: 6, count: 1}]\n"
	sheets       = "kind: worksheet\n" + oneSection
	twoDays      = "kind: newspaper\nfrom: 2027-01-04\nto: 2027-01-05\n"
	wholePicture = "the picture is wide, so it replaces the whole cover"
	frontOnly    = "for a picture on the front only, choose another “Cover design”"
	thinKDP      = "page: {printer: kdp, size: 6x9in}\nsections: [{size: 6, count: 28, per-page: 1}]\n"
)

// previewer returns a function that gives the problems of a text, in a project with some files.
func previewer(t *testing.T) func(text string) []remark {
	t.Helper()
	d := newDriver(t, "")
	d.add(Files{
		"my photo.jpg": []byte(desk.Photograph(400, 300)), "wide.jpg": []byte(desk.Photograph(600, 300)), "bad.png": []byte("no"),
		"class.csv": []byte("Name,Group\nAna,Red\nBen,Blue\n"), "open.txt": []byte("0...\n....\n....\n....\n"),
	})
	return func(text string) []remark { return d.call("preview", fields{"text": text}, nil).Problems }
}

// everyFieldFilledBadly returns specs that each give one field a value that the form lets through.
func everyFieldFilledBadly(around string, keys []spec.Key, kind string) (texts []string) {
	for _, k := range keys {
		inner := map[spec.Shape]string{spec.Mapping: "{%s}", spec.List: "[{%s}]", spec.Week: "{mon: {%s}}", spec.Named: "{mine: {%s}}"}
		switch {
		case !k.IsFor(kind):
		case k.Inner() != nil:
			texts = append(texts, everyFieldFilledBadly(fmt.Sprintf(around, k.Name+": "+inner[k.Type.Shape]), k.Inner(), kind)...)
		case k.Type.Shape != spec.Word && k.Type.Shape != spec.Flag && k.Type.Shape != spec.Editions && k.Type.Shape != spec.Wording:
			for _, value := range []string{"م", "99999", "1mm", "300mm"} {
				if k.Type.Shape == spec.List {
					value = "[" + value + "]"
				}
				texts = append(texts, fmt.Sprintf(around, k.Name+": "+value))
			}
		}
	}
	return texts
}

func TestNoJargonReachesTheForm(t *testing.T) {
	t.Parallel()
	problemsWith := previewer(t)
	texts := []string{
		"title: A\n", oneSection + "seed: random\n", oneSection + "title: \"a\\u0007\"\n",
		oneSection + "isbn: 9780306406157\nfront: [title]\n",
		oneSection + "front: [introduction]\n", oneSection + "introduction: A\nfront: []\n", oneSection + "pages: {mine: {text: A}}\n",
		oneSection + "pages: {mine: {}}\nback: [mine]\n", oneSection + "page: {flip: long}\n",
		oneSection + "page: {binding: hardcover}\n",
		oneSection + "page: {printer: kdp}\n", oneSection + "page: {printer: lulu, binding: hardcover}\n",
		oneSection + "page: {ink: premium-color}\n",
		oneSection + "page: {printer: kdp, paper: cream, ink: color}\n",
		oneSection + "page: {printer: ingram, size: 6x9in}\ncover: true\n",
		oneSection + "cover: {blurb: A, barcode: true}\n", oneSection + "cover: {design: picture}\n",
		oneSection + "cover: {price: 9, barcode: false}\n",
		oneSection + "avoid: [x.lock]\n", oneSection + "style: {symbols: [wide.jpg, my photo.jpg]}\n",
		oneSection + "answers: {per-page: 900}\n",
		thinKDP + "cover: {blurb: " + strings.Repeat("word ", 390) + ", badge: " + strings.Repeat("W", 40) + "}\n",
		thinKDP + "cover: {barcode: true}\n",
		thinKDP + "cover: {picture: wide.jpg, blurb: A, badge: B}\n", "sections: [{size: 6, givens: 36}]\n",
		"sections: [{size: 4, level: expert}]\n",
		"sections: [{size: 4, count: 500}]\n", "sections: [{size: 6, level: easy, needs: what-if}]\n",
		"sections: [{size: 6, signs: 500}]\n",
		"sections: [{size: 6, needs: sign}]\n", "distinct: false\nsections: [{size: 6, needs: twin}]\n", "sections: [{size: 4x20}]\n",
		"sections: [{from: open.txt}]\n", "sections: [{from: open.txt, size: 6}]\n", "sections: [{size: 6, cell: 20mm, per-page: 9}]\n",
		"page: {size: a6}\nstyle: {large-print: true}\nsections: [{size: 14}]\n", "sections: [{size: 14, level: easy, per-page: 9}]\n",
		sheets + "pupils: [Ana]\nversions: 2\n", sheets + "set: A\nsets: 2\n", sheets + "groups: {red: {}}\n", sheets + "groups: {}\n",
		sheets + "versions: 2\ngroups: {red: {}}\n", sheets + "pupils: class.csv\ngroups: {red: {}}\n", sheets + "pupils: []\n",
		sheets + "sets: []\n",
		"kind: worksheet\ngroups: {red: {pupils: [Ana]}}\n", sheets + "groups: {م: {pupils: [Ana]}}\n",
		sheets + "versions: 500\nsets: 100\n",
		"kind: worksheet\nper-sheet: 2\nsections: [{size: 14, level: easy, count: 9}]\n",
		"kind: newspaper\n", twoDays + "week: {}\n", twoDays + "week: {sun: {size: 6}}\n", twoDays + "width: 30mm\n",
		twoDays + "height: 40mm\n",
		twoDays + "height: 75mm\nweek: {mon: {size: 14, level: easy}}\n", twoDays + "width: 50mm\nweek: {mon: {size: 14, level: easy}}\n",
		twoDays + "skip: [every monday, \"2027-01-01, 2027-01-02\"]\n", twoDays + "formats: []\n", twoDays + "files: []\n",
	}
	for _, text := range texts {
		if problemsWith(text) == nil {
			t.Errorf("%q has no problem", text)
		}
	}
	for kind, rest := range map[string]string{"book": oneSection, "worksheet": sheets, "newspaper": twoDays} {
		for _, line := range everyFieldFilledBadly("%s", spec.TopKeys(), kind) {
			name, _, _ := strings.Cut(line, ":")
			texts = append(texts, regexp.MustCompile(`(?m)^`+name+`:.*\n`).ReplaceAllString(rest, "")+line)
		}
	}
	jargon := regexp.MustCompile(`(^| )(specs?|locks?|locked|givens|blurb|fallback|true|false|binarybook|build|per-page|flip)( |,|$)|` +
		`\bthe key|\bkeys\b|U\+|--|[‹›\[]|\b(kind|show|style|from|to|ink|printer|width|height|distinct|pages):|cover: \{|` +
		`^"[a-z-]+" (cannot|must)|signs: \d|out needs|to front|as from`)
	for _, text := range texts {
		for _, p := range problemsWith(text) {
			if jargon.MatchString(p.Message) || jargon.MatchString(p.Hint) {
				t.Errorf("%q gives %q, %q", text, p.Message, p.Hint)
			}
		}
	}
}

func TestEveryKeyInAMessageIsAFieldOfTheForm(t *testing.T) {
	paths, _ := filepath.Glob("../../internal/problem/messages/*/*.txt")
	found := 0
	for _, path := range paths {
		for _, named := range regexp.MustCompile(`‹([^›]*)›`).FindAllStringSubmatch(desk.ReadText(t, path), -1) {
			found++
			key, keys := spec.Key{}, spec.TopKeys()
			for step := range strings.SplitSeq(named[1], ".") {
				key = spec.Key{}
				if at := slices.IndexFunc(keys, func(k spec.Key) bool { return k.Name == step }); at >= 0 {
					key = keys[at]
				}
				keys = key.Inner()
			}
			if key.Label == "" || key.Label != labelOf(named[1]) {
				t.Errorf("%s names %s, which is no key with a label", path, named[0])
			}
		}
	}
	if found == 0 {
		t.Error("no message names a key")
	}
}

func TestAProblemSaysWhatToDoInTheForm(t *testing.T) {
	problemsWith := previewer(t)
	for _, c := range []struct{ text, path, starts, hint string }{
		{"sections: [{count: many}]", "sections/0/count", "“How many” must be", "use a whole number"},
		{"sections: [{count: the spec}]", "sections/0/count", `“How many” must be a whole number, not "the spec"`, "use"},
		{"sections: [{count: rule 3}]", "sections/0/count", `“How many” must be a whole number, not "rule 3"`, "use"},
		{oneSection + "logo: set givens to.png", "logo", `"set givens to.png": `, "add the file"},
		{"sections: [{cuont: 2}]", "", `unknown key "cuont"`, `did you mean "count"?`},
		{sheets + "pupils: [مريم]", "pupils/0", `the font has no character "م", so`, "add a font file"},
		{oneSection + "logo: bad.png", "logo", `"bad.png": `, ""},
		{oneSection + "logo: art/no such", "logo", `"art/no such": `, "add the file"},
		{oneSection + "cover: {design: bold, picture: my photo.jpg}", "cover/picture", `"my photo.jpg" prints`, "for 300 dpi"},
		{"sections: [{size: 6, per-page: 500}]", "sections/0/per-page", "500 grids", "set “Puzzles on a page” to "},
		{"sections: [{size: 6, per-page: 12}]\neditions: {Tiny: {page: {size: a6}, style: {large-print: true}}}",
			"editions/Tiny/sections/0/per-page", `in the edition "tiny", 12 grids`, "set “Puzzles on a page” to 1 or fewer"},
		{"sections: [{size: 20, level: easy, count: 1}]\neditions: {tiny: {page: {size: a6}, style: {large-print: true}}}",
			"editions/tiny", `in the edition "tiny", a 20`, ""},
		{twoDays + "skip: [17/03/2027]", "skip/0", "the date 17/03/2027 must be written with the year first", "type 2027-03-17 for 17 March"},
		{twoDays + "skip: [03/04/2027]", "skip/0", "the date", "type 2027-04-03 for 3 April, or 2027-03-04 for 4 March"},
		{"kind: newspaper\nfrom: 2027-02-01\nto: 2027-01-05", "to", "the run ends", "move “Last day” too"},
		{thinKDP + "cover: {picture: wide.jpg}", "cover/picture", wholePicture + ": front, spine and back, title included; ", frontOnly},
		{thinKDP + "cover: {picture: my photo.jpg}", "cover/picture", wholePicture, frontOnly},
	} {
		problems, found := problemsWith(c.text), false
		for _, p := range problems {
			found = found || strings.HasPrefix(p.Message, c.starts) && strings.HasPrefix(p.Hint, c.hint) &&
				(c.path == "" || strings.Join(p.Path, "/") == c.path)
		}
		if !found {
			t.Errorf("%q gives %+v", c.text, problems)
		}
	}
}

func TestAGapAfterATrialRunPointsToStartingAfresh(t *testing.T) {
	d := newDriver(t, twoDays)
	d.storing("build", nil)
	d.text = strings.ReplaceAll(twoDays, "2027-01", "2027-02")
	if got := d.good("preview", nil).Problems; len(got) == 0 || !strings.Contains(got[0].Hint, "“Start afresh” under “More…”") {
		t.Errorf("got %+v", got)
	}
}

func TestAnOldSpineIsConfirmedInTheForm(t *testing.T) {
	t.Parallel()
	const book = "page: {printer: ingram, size: 6x9in}\nfront: []\nback: []\nsections: [{size: 8, per-page: 1, count: 23}]\n" +
		"cover: {spine: 0.1in}\n"
	d := newDriver(t, book)
	d.storing("build", nil)
	d.text = strings.Replace(book, "23", "25", 1)
	got := d.call("preview", nil, nil).Problems
	if len(got) != 1 || got[0].Warning || strings.Join(got[0].Path, "/") != "cover/spine" ||
		!strings.HasSuffix(got[0].Hint, "setting “Pages for that spine” to 26") {
		t.Fatalf("got %+v", got)
	}
	d.text = strings.Replace(d.text, "0.1in", "0.1in, spine-pages: 26", 1)
	if notes := d.good("build", nil).Notes; len(notes) != 1 || !strings.Contains(notes[0].Message, "had 24 at the last download") {
		t.Errorf("got %+v", notes)
	}
}
