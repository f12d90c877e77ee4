package studio

import (
	"strings"
	"testing"

	"binarybook/internal/problem"
	"binarybook/testdata/desk"
)

func TestAListThatIsCutShortSaysSo(t *testing.T) {
	t.Parallel()
	const puzzle = "...1/.11./..0./0..1\n"
	d := newDriver(t, "")
	d.add(Files{
		"repeats.txt": []byte(strings.Repeat(puzzle, 101)), "one.txt": []byte(puzzle),
		"open.txt": []byte(strings.Repeat("0.../..../..../....\n", 30)), "bad.txt": []byte(strings.Repeat("0k../..../..../....\n", 30)),
	})
	for text, want := range map[string]string{
		"sections: [{from: repeats.txt}]":                   "100 puzzles repeat an earlier one, on lines 2, 3, 4",
		"avoid: [one.txt]\nsections: [{from: repeats.txt}]": "101 puzzles are also in files",
		"sections: [{from: open.txt}]":                      "the rest of the file is not read",
		"sections: [{from: bad.txt}]":                       "the rest of the file is not read",
	} {
		problems := d.call("preview", fields{"text": text}, nil).Problems
		if len(problems) != 11 {
			t.Fatalf("%s: %+v", text, problems)
		}
		desk.WantText(t, problems[0].Message+problems[10].Message, want)
	}
	problems := d.call("preview", fields{"text": "sections:\n" + strings.Repeat("- {size: 99, count: 1}\n", 70)}, nil).Problems
	if last := problems[len(problems)-1]; len(problems) != problem.MostShown+1 || last.Message != "… and 20 more" || last.StandsFor != 20 {
		t.Errorf("the last of %d is %+v", len(problems), last)
	}
}
