package output_test

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"binarybook/books/source"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

const sheets = "{kind: worksheet, seed: 1, dpi: 72, sections: [{size: 4, count: 1}]}"

func wantFiles(t *testing.T, d desk.Desk, want string) {
	t.Helper()
	entries, _ := os.ReadDir(d.Dir)
	var names []string
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), "spec.") {
			names = append(names, e.Name())
		}
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the folder holds %s, not %s", got, want)
	}
}

// released returns a file that the last release without marks wrote.
func released(t *testing.T, format string) string {
	t.Helper()
	return desk.ReadText(t, "../../testdata/released/unmarked/old."+format)
}

func TestMarkedFilesAreSound(t *testing.T) {
	t.Parallel()
	d := desk.New(t)
	if _, err := png.Decode(strings.NewReader(desk.ReadText(t, d.Build(sheets, "a.png")))); err != nil {
		t.Error(err)
	}
	if err := xml.Unmarshal([]byte(desk.ReadText(t, d.Build(sheets, "a.svg"))), new(struct{})); err != nil {
		t.Error(err)
	}
	check := exec.CommandContext(t.Context(), need.Program(t, "qpdf"), "--check", d.Build(sheets, "a.pdf"))
	if out, err := check.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func TestOnlyAnUnchangedFileOfOursIsReplaced(t *testing.T) {
	t.Parallel()
	var resaved bytes.Buffer
	picture, _ := png.Decode(strings.NewReader(released(t, "png")))
	if err := png.Encode(&resaved, picture); err != nil {
		t.Fatal(err)
	}
	for format, edited := range map[string]string{
		"pdf": released(t, "pdf") + "9 0 obj\n<</Type/Annot>>\nendobj\nstartxref\n0\n%%EOF\n",
		"svg": strings.Replace(released(t, "svg"), "</svg>", "<text>Mine</text>\n</svg>", 1),
		"png": resaved.String(),
	} {
		d, main, key := desk.New(t), "a."+format, "a-key."+format
		rebuild := func(seed string) { d.BuildWith(sheets, main, source.Request{NoLock: true, Seed: seed}) }
		d.Put(key, released(t, format))
		rebuild("1")
		rebuild("2")
		wantFiles(t, d, key+" "+main)

		oneByteChanged := []byte(d.Get(key))
		oneByteChanged[len(oneByteChanged)/2]++
		for kept, text := range []string{string(oneByteChanged), edited, ""} {
			d.Put(key, text)
			rebuild("2")
			if d.Get("a-key.kept"+[]string{".", "-2.", "-3."}[kept]+format) != text {
				t.Errorf("%s: edit %d is lost", format, kept)
			}
		}
	}
}

func TestAnUpgradeTellsItsOwnFilesFromTheOthers(t *testing.T) {
	t.Parallel()
	const book = "{seed: 1, front: [], back: [], sections: [{size: 4, count: 1}], editions: {large: {}, small: {}}}"
	d := desk.New(t)
	d.Put("a-large.yaml", "")
	for _, name := range []string{"a-large.json", "a-small.json", "a-01.svg", "a-02.svg", "a-2027.svg", "a-cover.pdf"} {
		d.Put(name, released(t, name[strings.Index(name, ".")+1:]))
	}
	d.Build(book, "a.json")
	d.Build(strings.Split(book, ", editions")[0]+"}", "a.svg")
	wantFiles(t, d, "a-2027.svg a-cover.pdf a-large.json a-large.kept.json a-large.yaml a-small.json a.json a.svg")
}

func TestAnEarlierKeyGoesWhenAFullBuildHasNone(t *testing.T) {
	t.Parallel()
	const class = "{kind: worksheet, seed: 1, sections: [{size: 4, count: 1}], pupils: "
	d := desk.New(t)
	d.Build(class+"[Ana, Ben]}", "a.pdf")
	d.Build(class+"[Ana]}", "a.pdf")
	d.Build(class+"[Ana]}", "a.svg")
	d.BuildWith(class+"[Ana]}", "a.pdf", source.Request{NoLock: true})
	d.BuildWith(class+"[Ana]}", "a.pdf", source.Request{Pupils: []string{"Ana"}})
	wantFiles(t, d, "a-earlier-key.pdf a-for-ana.pdf a-key.pdf a-key.svg a.pdf a.svg")
	d.Build(class+"[Ana, Ben]}", "a.pdf")
	wantFiles(t, d, "a-for-ana.pdf a-key.pdf a-key.svg a.pdf a.svg")
}

func TestTheFilesOfPastWeeksStay(t *testing.T) {
	t.Parallel()
	const class = "{kind: worksheet, seed: 1, sections: [{size: 4, count: 1}], "
	d := desk.New(t)
	for _, sets := range []string{"set: A}", "sets: [B]}", "sets: [C]}"} {
		d.Build(class+sets, "a.pdf")
	}
	wantFiles(t, d, "a-b-key.pdf a-b.pdf a-c-key.pdf a-c.pdf a-earlier-key.pdf a-key.pdf a.pdf")
}
