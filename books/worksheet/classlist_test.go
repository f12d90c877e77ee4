package worksheet_test

import (
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/testdata/desk"
)

func TestAWorkbookIsKnownByItsContent(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"class.xlsx", "class.csv"} {
		d := desk.New(t)
		d.Put(name, desk.ReadText(t, "../roster/testdata/libreoffice.xlsx"))
		var pupils []string
		for _, r := range d.Records("kind: worksheet\nseed: 1\nsections: [{size: 6, count: 1}]\npupils: " + name + "\n") {
			pupils = append(pupils, r.Pupil)
		}
		if !slices.Equal(pupils, []string{"Ana", "Zoë", "Ben", "Dee"}) {
			t.Errorf("%s: got %q", name, pupils)
		}
	}
}

func TestANameThatIsReadBetterKeepsItsSheets(t *testing.T) {
	t.Parallel()
	const spec = "kind: worksheet\nseed: 1\nsections: [{size: 6, count: 1}]\npupils: "
	for _, c := range []struct{ before, list, columns, first string }{
		{"[Ana Lopez Dyslexia, Ben Orr Inhaler]", "Ana Lopez,Dyslexia\nBen Orr,Inhaler", "\ncolumns: {name: a}", "Ana Lopez"},
		{"[Eva Lopez, Jo Orr]", "Name,Child\nEva Lopez,Ana\nJo Orr,Ben", "", "Ana"},
		{"[Robert Smith, Kim Lee]", "First name,Surname,Preferred name\nRobert,Smith,Bobby\nKim,Lee,", "", "Bobby Smith"},
		{"[Ana, Kim Lee, Ben]", "Nombre,Apellido paterno,Apellido materno\nAna,Gil,Paz\nKim,Lee,\nBen,Ruiz,Sol", "", "Ana Gil Paz"},
	} {
		d := desk.New(t)
		before := d.Records(spec + c.before)
		d.Put("class.csv", c.list)
		after := d.Records(spec + "class.csv" + c.columns)
		isSame := func(a, b output.Record) bool { return a.Puzzle == b.Puzzle && a.Code == b.Code }
		if after[0].Pupil != c.first || !slices.EqualFunc(before, after, isSame) {
			t.Errorf("from %+v to %+v", before, after)
		}
	}
}

func TestAListThatIsReadBetterKeepsTheSheetsOfAnOlderLock(t *testing.T) {
	t.Parallel()
	d, stem := desk.New(t), "../../testdata/locked/v2-worksheet"
	d.Put("spec.lock", desk.ReadText(t, stem+".lock"))
	d.Put("class.csv", "Name,Child,Group\nAna,Al,red\nZoë,Zed,blue\nBen,Bo,red")
	spec := strings.NewReplacer(", pupils: [Ana, Ben]", "", ", pupils: [Zoë]", "").Replace(desk.ReadText(t, stem+".yaml"))
	after := d.Records(spec + "pupils: class.csv")
	child := map[string]string{"Ana": "Al", "Ben": "Bo", "Zoë": "Zed"}
	for _, old := range desk.ParseRecords(t, desk.ReadText(t, stem+".json")) {
		isKept := func(r output.Record) bool {
			return r.Pupil == child[old.Pupil] && r.Puzzle == old.Puzzle && r.Code == old.Code
		}
		if !slices.ContainsFunc(after, isKept) {
			t.Errorf("%s has lost a puzzle of sheet %s", child[old.Pupil], old.Code)
		}
	}
}
