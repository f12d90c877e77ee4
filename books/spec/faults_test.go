package spec_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"binarybook/books/source"
	"binarybook/testdata/desk"
)

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text + "sections: *a29"
}

func mergeBomb() string {
	text := "sections:\n- &a0 {size: 6}\n"
	for i := 1; i < 8; i++ {
		text += fmt.Sprintf("- &a%d {<<: [%s]}\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 50))
	}
	return text
}

func TestBadSpecsSayWhereAndWhatToType(t *testing.T) {
	t.Parallel()
	const ok = "sections: [{size: 6}]\n"
	for spec, want := range map[string][]string{
		"":                {"spec.yaml: the spec is empty", "binarybook init"},
		"# only a remark": {"the spec is empty"},
		"title: x":        {"no sections"},
		"just words":      {"a spec is a set of keys"},
		"sections:\n  - size: 6\n    levle: easy": {`spec.yaml:3:5: unknown key "levle"`, "    levle: easy",
			`hint: did you mean "level"?`},
		ok + "symbols: xo":                                      {`belongs under "style:"`},
		ok + "width: 85mm":                                      {"is for a newspaper"},
		ok + "Title: a\ntitle: b":                               {"spec.yaml:3:1:", "repeated: it is also on line 2"},
		ok + "text: {anwsers: x}":                               {`did you mean "answers"`},
		ok + `text: {page: "{pgae}"}`:                           {"{pgae}", "{page}"},
		ok + "title: Vol 1: Easy":                               {"spec.yaml:2:13:", "double quotes"},
		"title My Book\n" + ok:                                  {"spec.yaml:1:6: a colon is missing"},
		ok + "author: &Co Press":                                {"means something in YAML"},
		ok + "cover: green":                                     {`{color: "green"}`},
		ok + "back: none":                                       {"back: []"},
		"sections:\n  - size: 6, count: 3":                      {"two keys on this line"},
		"kind: worksheet\n" + ok + "pupils:\n  - Ana\n   - Ben": {"looks like several pupils"},
		"kind: worksheet\n" + ok + "pupils: 28":                 {"versions: 28"},
		ok + "title: Book #1":                                   {"would lose its #", "double quotes"},
		ok + "introduction: Hello.\n  Our #1 fan.":              {"would lose its #"},
		ok + "back: [p]\npages: {p: {text: '![](a b.png)'}}":    {"would be printed as text", "![](<my picture.png>)"},
		ok + "title: #1":                                        {"# starts a comment"},
		ok + "title: [Draft] x":                                 {"spec.yaml:2:8:", "quotes"},
		ok + "title: Stars パ":                                   {"spec.yaml:2:8:", "no character \"パ\""},
		ok + "title: Fun \U0010FFFD":                            {"U+10FFFD"},
		ok + "title: " + strings.Repeat("x", 1e4):               {"10000 characters, and the limit is 300"},
		ok + `style: {font: "C:\Users\a.ttf"}`:                  {"spec.yaml:2"},
		ok + "style: {font: spec.yaml}":                         {"not a TrueType or OpenType font"},
		ok + "style: {shade: maybe}":                            {"true or false"},
		ok + "page: {margins: 15}":                              {"no unit", "15mm"},
		ok + "page: {margins: 1,5 cm}":                          {"1.5cm"},
		ok + "page: {margins: 90mm}":                            {"margins leave only"},
		ok + "page: {size: a44}":                                {`did you mean "a4"`},
		ok + "page: {size: 6x9}":                                {"no unit"},
		ok + "page:\n\tsize: a5":                                {"spec.yaml:3:1: a tab"},
		ok + "page:\n  size: a5\n margins: 1cm":                 {"spec.yaml:4"},
		ok + "front: [rules, rules]":                            {"listed twice"},
		ok + "avoid: [gone.lock]":                               {"spec.yaml:2:9:", "no such file"},
		ok + "avoid: [book.lock]":                               {"no such file", "book.yaml first"},
		"sections: [{size: 8x36}]":                              {"an 8×36 grid cannot keep rule 3"},
		"sections: [{size: 11, cell: 30mm}]":                    {"an 11×11 grid cannot have cells"},
		ok + "---\ntitle: x":                                    {"second YAML document"},
		"sections:\n  - size:10":                                {"spec.yaml:2:9: a space is missing"},
		"sections: [{count: 1.5}]":                              {"whole number"},
		"sections:\n- count: 1,000":                             {"digits alone"},
		"sections: [{count: 0x10}]":                             {"whole number"},
		"sections: [{count: 0}]":                                {"from 1 to 20000"},
		"sections: [{size: 41}]":                                {"4 to 40"},
		"sections: [{size: 4, level: medium}]":                  {"spec.yaml:1:29: no 4×4 medium puzzle"},
		"sections: [{size: 4, count: 15000}]":                   {"spec.yaml:1:29: only ", "different 4×4 easy"},
		"sections: [{size: 4x30}]":                              {"rule 3", "distinct"},
		"sections: [{size: 14, per-page: 30}]":                  {"do not fit", "at most 12 would fit"},
		"sections: [{count: 20000}, {}]":                        {"limit is 20000"},
		"sections: [{from: a.txt, size: 6}]":                    {`has no "size"`},
		"{kind: newspaper, from: 03/04/2027}":                   {"ambiguous", "2027-04-03"},
		"{kind: newspaper, to: 2027-02-30}":                     {"no such day"},
		"{kind: newspaper, week: {mno: {}}}":                    {`did you mean "mon"`},
		"{colour: red, title: パ, sections: [{size: big}, {size: 4, level: medium}, {size: 14, per-page: 99}]}": {"colour", "パ", "big",
			"4×4 medium", "99 grids"},
		aliasBomb():                          {"more than 200000 values"},
		mergeBomb():                          {"more than 200000 values"},
		"sections: [&a {<<: *a}]":            {"the << here cannot be followed"},
		"a: " + strings.Repeat("[", 100_000): {"nested too deeply"},
		strings.Repeat("#", 1<<20+1):         {"limit of 1 MB"},
		`{\rtf1\ansi title: x}`:              {"rich text", "Make Plain Text"},
		"\ufefftitle: caf\xe9 né\n" + ok:     {"spec.yaml:1: the file is not text"},
		"title: caf\xe9 né\n" + ok:           {"spec.yaml:1:", `"café nÃ©" has come out wrong`},
		"title: Zoë\nauthor: Jos\xe9\n" + ok: {"spec.yaml:1:", "has come out wrong"},
		"title: JosÃ©\n" + ok:                {"has come out wrong"},
		"# Ay\xfee\ntitle: Caf\x8e\n" + ok:   {"spec.yaml:2:", "not UTF-8"},
		"seed: 1\ntitle: a\x01\n" + ok:       {"spec.yaml:2: the file is not text"},
	} {
		t.Run(spec[:min(40, len(spec))], func(t *testing.T) {
			t.Parallel()
			d := desk.New(t)
			d.Put("book.pdf", "earlier")
			d.Put("book.yaml", ok)
			_, err := d.Try(spec, "book.pdf", source.Request{})
			desk.WantError(t, err, append(want, "hint: ")...)
			if left, _ := os.ReadDir(d.Dir); d.Get("book.pdf") != "earlier" || len(left) != 3 {
				t.Errorf("files changed: %v", left)
			}
		})
	}
}

func TestWarnings(t *testing.T) {
	t.Parallel()
	for spec, want := range map[string]string{
		"title: Book #one\nsections: [{}]":                                                          `"title" is read as "Book"`,
		"sections:\n- size: 6\n- count: 3":                                                          `"count" starts a new section`,
		"introduction: Hello.\n  Our #best fan.\nsections: [{}]":                                    "# starts a comment",
		"introduction: |\n  Hello\n  language: nl\nsections: [{}]":                                  `read as part of "introduction"`,
		"title: A\n  subtitle B\nsections: [{}]":                                                    "the next line is read as part",
		"sections: [{size: 14, per-page: 9}]":                                                       "small to write in",
		"{front: [], copyright: Me, sections: [{}]}":                                                "not printed",
		"{kind: newspaper, width: 45mm, from: 2027-01-04, to: 2027-01-04, week: {mon: {size: 12}}}": "only 3.7 mm",
	} {
		desk.WantNote(t, desk.New(t).BuildWith(spec, "out.json", source.Request{}), want)
	}
}

func TestOutputsThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	if err := os.Symlink(d.Path("spec.yaml"), d.Path("link.pdf")); err != nil {
		t.Skip(err)
	}
	for output, want := range map[string]string{"spec.yaml": "replace the spec", "link.pdf": "replace the spec", "no/book.pdf": "no folder",
		".": "a folder", "book.doc": "no known format"} {
		_, err := d.Try("sections: [{}]", output, source.Request{})
		if desk.WantError(t, err, want); d.Get("spec.yaml") != "sections: [{}]" {
			t.Fatal("the spec was overwritten")
		}
	}
}

func TestSpecsAsPeopleSaveAndTypeThem(t *testing.T) {
	t.Parallel()
	const clean = "title: \"Café: één\"\nseed: 7\npage:\n  margins: 15mm\nstyle:\n  shade: false\nsections:\n  - size: 6x8\n    " +
		"level: hard\n    count: 10\n    per-page: 4\n"
	d := desk.New(t)
	build := func(spec string) string {
		d.BuildWith(spec, "book.pdf", source.Request{NoLock: true})
		return d.Get("book.pdf")
	}
	encoded := func(text string, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	want := build(clean)
	for name, spec := range map[string]string{
		"BOM and CRLF":    "\ufeff" + with("\n", "\r\n"),
		"CR":              with("\n", "\r"),
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"big-endian":      encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"Windows-1252":    encoded(charmap.Windows1252.NewEncoder().String(clean)),
		"loose accents":   with("é", "e\u0301"),
		"curly quotes":    with(`"C`, "“C", `n"`, "n”", "hard", "‘hard’"),
		"no-break spaces": with("    ", "\u00a0\u00a0\u00a0\u00a0", "l: ", "l:\u00a0", "15mm", "15\u00a0mm"),
		"tabs":            with("level: ", "level:\t", "7\n", "7\t\n"),
		"dashes":          with("- size", "– size", "per-page", "per–page"),
		"capitals":        with("level: hard", "Level: Hard", "per-page", "Per page", "6x8", "6 × 8"),
		"other spellings": with("false", "No", "15mm", "1,5 cm", "10", `"010"`, "per-page", "per_page"),
		"in braces":       with("title: \"Café: één\"", "<<: {title: “Café: één”, language: English}"),
		"merged":          with("- size: 6x8", "- <<: {size: 6x8, level: easy}"),
	} {
		if build(spec) != want {
			t.Errorf("%s gives another book", name)
		}
	}
}
