package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"binarybook/testdata/desk"
)

func TestCommandsMatchTheCasesWithSigns(t *testing.T) {
	t.Parallel()
	rows := strings.Split(strings.TrimSpace(desk.ReadText(t, "../../testdata/signs.tsv")), "\n")[1:]
	for _, distinct := range []string{"true", "false"} {
		cases := slices.DeleteFunc(slices.Clone(rows), func(row string) bool { return strings.Split(row, "\t")[1] != distinct })
		var puzzles string
		for _, row := range cases {
			puzzles += strings.Split(row, "\t")[0] + "\n"
		}
		for _, name := range []string{"grade", "solve", "explain"} {
			cmd := exec.CommandContext(t.Context(), "binarybook", name, "--json")
			if cmd.Stdin = strings.NewReader(puzzles); distinct == "true" {
				cmd.Args = append(cmd.Args, "--distinct")
			}
			output, _ := cmd.Output() // the faulty cases make it fail
			lines := slices.Collect(strings.Lines(string(output)))
			if len(lines) != len(cases) || len(cases) == 0 {
				t.Fatalf("%s gave %d results for %d cases", name, len(lines), len(cases))
			}
			for i, line := range lines {
				var f finding
				if err := json.Unmarshal([]byte(line), &f); err != nil {
					t.Fatal(err)
				}
				if got := caseOf(f); got != cases[i] || name == "explain" && f.Solution != nil && afterSteps(f) != *f.Solution {
					t.Errorf("%s gave %s, with steps to %s\nwant %s", name, got, afterSteps(f), cases[i])
				}
			}
		}
	}
}

// caseOf writes a finding as a row of the table.
func caseOf(f finding) string {
	solution := "-"
	if f.Solution != nil {
		solution = *f.Solution
	}
	return fmt.Sprintf("%s\t%t\t%s\t%d\t%d\t%s", f.Puzzle, f.Distinct, f.Level, f.Stalls, *f.Solutions, solution)
}

func afterSteps(f finding) string {
	givens, _, _ := strings.Cut(f.Puzzle, "+")
	cells, stride := []byte(givens), strings.Index(givens, "/")+1
	for _, step := range f.Steps {
		for _, fill := range step.Fills {
			cells[(fill.Row-1)*stride+fill.Column-1] = fill.Symbol[0]
		}
	}
	return string(cells)
}
