package worksheet_test

import (
	"slices"
	"testing"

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
