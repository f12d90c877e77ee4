package studio

import (
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

func TestEveryPreviewNamesTheListedGroups(t *testing.T) {
	const class = "kind: worksheet\npupils: class.csv\nsections: [{size: 6, count: 1}]\n"
	for _, c := range []struct {
		text, groups string
		good, unused bool
	}{
		{class, "Red Blue", true, true},
		{class + "groups: {red: {}, blue: {}}\n", "Red Blue", true, false},
		{class + "groups: {red: {}}\n", "Red Blue", false, false},
		{class + "per-sheet: 9\n", "Red Blue", false, false},
		{smallBook, "", true, false},
		{"a: [", "", false, false},
	} {
		d := newDriver(t, c.text)
		d.add(Files{"class.csv": []byte("Name,Group\nAna,Red\nBen,Blue\nCy,red\n")})
		a := d.call("preview", nil, nil)
		unused := slices.ContainsFunc(a.Problems, func(p remark) bool { return p.Warning && strings.Contains(p.Message, "is not used") })
		if a.Groups == nil || strings.Join(a.Groups, " ") != c.groups || *a.Good != c.good || unused != c.unused {
			t.Errorf("%q gives %q and %+v", c.text, a.Groups, a.Problems)
		}
	}
}

func TestAMarkLeadsFromItsFieldToItsPage(t *testing.T) {
	for _, theme := range []string{"plain", "modern"} {
		d := newDriver(t, "style: {theme: "+theme+"}\nfront: [title, My Thanks]\npages: {My Thanks: {text: Gratitude}, pause: {text: Breathe}}\n"+
			"sections: [{title: Alpha, size: 6, count: 1}, {title: Beta, size: 6, count: 1, before: [pause]}]\n")
		marks := d.good("preview", nil).Documents[0].Marks
		texts := strings.Split(need.Output(t, "pdftotext", desk.New(t).Put("x.pdf", string(d.good("build", nil).files["x.pdf"])), "-"), "\f")
		want := map[string]string{"pages/My Thanks": "Gratitude", "pages/pause": "Breathe", "sections/0": "Alpha", "sections/1": "Beta"}
		for _, mark := range marks {
			path := strings.Join(mark.Path, "/")
			if desk.WantText(t, texts[mark.Page], want[path]); mark.Label == "" {
				t.Errorf("%+v has no label", mark)
			}
			delete(want, path)
		}
		if len(want) > 0 {
			t.Errorf("%s: no mark leads to %v", theme, want)
		}
	}
}

func TestPanelsHaveCaptionsAndWeekdays(t *testing.T) {
	panels := newDriver(t, "kind: newspaper\nfrom: 2027-01-04\nto: 2027-01-11\nweek: {Monday: {size: 6}, sat: {size: 6}}\n").
		good("preview", nil).Documents[0]
	var paths []string
	for _, mark := range panels.Marks {
		paths = append(paths, strings.Join(mark.Path, "/"))
	}
	if !slices.Equal(panels.Captions, []string{"Mon 4 January 2027", "Sat 9 January 2027", "Mon 11 January 2027"}) ||
		!slices.Equal(paths, []string{"week/monday", "week/sat", "week/monday"}) {
		t.Errorf("got %q and %q", panels.Captions, paths)
	}
}

func TestAPlaceholderIsPointedOutUntilItIsGone(t *testing.T) {
	d := newDriver(t, smallBook+"author: Your Name\ncopyright: © Your Name\nintroduction: Write your name inside.\n")
	if got := d.good("preview", nil).Problems; len(got) != 2 || got[1].Message != `“Copyright text” still says "Your Name"` {
		t.Errorf("got %+v", got)
	}
	d.text = strings.Replace(example(t, "paperback"), "# author: Your Name", "author: Hill Press", 1)
	d.text = strings.ReplaceAll(strings.ReplaceAll(d.text, "count: 48", "count: 6"), "count: 24", "count: 1")
	a := d.good("build", nil)
	text := need.Output(t, "pdftotext", "-l", "4", desk.New(t).Put("x.pdf", string(download(t, a)["x.pdf"])), "-")
	desk.WantText(t, text, "© Hill Press")
	desk.WantNoText(t, text, "Your Name")
}
