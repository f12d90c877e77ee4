package books_test

import (
	"fmt"
	"testing"

	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

func TestTheSixLessonsAreReadyToHandOut(t *testing.T) {
	t.Parallel()
	d, spec := desk.New(t), desk.ReadText(t, "lessons.yaml")
	d.Build(spec, "l.pdf")
	sheets := func(lesson int) string { return d.Path(fmt.Sprintf("l-lesson-%d.pdf", lesson)) }
	key := func(lesson int) string {
		return paper.TextOf(t, d.Path(fmt.Sprintf("l-lesson-%d-key.pdf", lesson)), 0, 0)
	}
	for i, note := range []string{"Draw two discs", "Recall the pairs", "new rule", "the routine", "five pupils", "Filling the whole"} {
		desk.WantText(t, key(i+1), note)
		desk.WantNoText(t, paper.TextOf(t, sheets(i+1), 0, 0), note, "CAT", "BYTE")
	}
	desk.WantText(t, key(1), "· CAT", "· FOX", "3 = C", "20 = T", "A dot marks")
	desk.WantText(t, paper.TextOf(t, sheets(1), 2, 2), "Pairs", "Try a line", "Find the secret word", "The word is")
	desk.WantText(t, paper.TextOf(t, sheets(5), 3, 3), "Name", "A computer has only two symbols")
	desk.WantText(t, paper.TextOf(t, sheets(5), 4, 4), "Find the secret word")
	for _, r := range d.Records(spec) {
		if r.Set == "Lesson 5" && r.Page%2 != 0 {
			t.Errorf("%+v is on the teacher's own page", r)
		}
	}
}
