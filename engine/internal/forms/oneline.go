package forms

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/internal/problem"
)

var (
	unrulyPattern = regexp.MustCompile(`^(\d{1,3})x(\d{1,3})(u?)(?:d[a-z])?(u?):(\S*)$`)
	taskPattern   = regexp.MustCompile(`^[01a-z]*[01][01a-z]*$`)
)

// oneLiner reads the forms in which a line is plainly a whole puzzle.
func (r Reader) oneLiner(number int, text string) (draft, bool) {
	if strings.HasPrefix(text, "{") {
		return fromJSON(number, text), true
	}
	if strings.Contains(text, ":") {
		if m := unrulyPattern.FindStringSubmatch(text); m != nil {
			return fromUnruly(number, m), true
		}
	}
	parts := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \t,;\"", c) })
	if d, ok := r.fromSolvedTask(number, parts); ok {
		return d, true
	}
	if strings.Count(text, "/") >= 3 {
		if cells := []rune(strings.NewReplacer("/", "", " ", "").Replace(text)); 10*r.foreign(cells) > 3*len(cells) {
			return draft{}, false
		}
		if len(parts) == 2 && strings.Count(parts[0], "/") >= 3 {
			d := draft{Puzzle{Line: number}, slashed(number, parts[0]), slashed(number, parts[1])}
			if len(d.solution) == 1 {
				d.solution = chop(d.solution[0], len(d.rows[0].cells))
			}
			return d, true
		}
		if len(parts) > 1 && slices.ContainsFunc(parts, func(part string) bool { return strings.Count(part, "/") >= 3 }) {
			return faulty(number, problem.Fault("puzzle-among-columns")), true
		}
		return draft{Puzzle: Puzzle{Line: number}, rows: slashed(number, strings.Join(parts, ""))}, true
	}
	if len(parts) == 2 {
		givens, solution := row{number: number, cells: []rune(parts[0])}, row{number: number, cells: []rune(parts[1])}
		if n := side(len(givens.cells)); n > 0 && r.foreign(givens.cells) == 0 && r.Form != "grid" {
			return draft{Puzzle{Line: number}, chop(givens, n), chop(solution, n)}, true
		}
	}
	return draft{}, false
}

func slashed(number int, text string) (rows []row) {
	for part := range strings.SplitSeq(strings.TrimSuffix(text, "/"), "/") {
		rows = append(rows, row{number: number, cells: []rune(part)})
	}
	return rows
}

func chop(long row, width int) (rows []row) {
	for cells := range slices.Chunk(long.cells, max(1, width)) {
		rows = append(rows, row{number: long.number, cells: cells})
	}
	return rows
}

// spelt returns a draft of cells that already are 0, 1 and dots.
func spelt(number int, cells string, width int) draft {
	var rows []string
	for row := range slices.Chunk([]byte(cells), width) {
		rows = append(rows, string(row))
	}
	return draft{Puzzle: Puzzle{Line: number, Givens: strings.Join(rows, "/")}}
}

func fromJSON(number int, text string) draft {
	var record struct {
		Puzzle, Solution string
		Distinct         *bool
		Signs            any
	}
	if err := json.Unmarshal([]byte(text), &record); err != nil || record.Puzzle == "" {
		return faulty(number, problem.Fault("json-without-puzzle"))
	}
	if record.Signs != nil && !strings.Contains(record.Puzzle, "+") && signPattern.MatchString(fmt.Sprint(record.Signs)) {
		return faulty(number, problem.Fault("json-signs-apart"))
	}
	return draft{Puzzle: Puzzle{Line: number, Givens: record.Puzzle, Solution: record.Solution, Distinct: record.Distinct}}
}

// fromUnruly reads a game ID: each letter skips cells and then puts a symbol, the last of them one past the grid.
func fromUnruly(number int, m []string) draft {
	width, _ := strconv.Atoi(m[1])
	height, _ := strconv.Atoi(m[2])
	if min(width, height) < minSide || max(width, height) > maxSide {
		return faulty(number, problem.Fault("game-id-size", "width", width, "height", height))
	}
	var cells strings.Builder
	for _, c := range m[5] {
		switch {
		case c == 'z' || c == 'Z':
			cells.WriteString(strings.Repeat(".", 25))
		case c >= 'a' && c < 'z':
			cells.WriteString(strings.Repeat(".", int(c-'a')) + "0")
		case c >= 'A' && c < 'Z':
			cells.WriteString(strings.Repeat(".", int(c-'A')) + "1")
		default:
			return faulty(number, problem.Fault("game-id-character", "character", string(c)))
		}
	}
	if cells.Len() != width*height+1 {
		return faulty(number, problem.Fault("game-id-length",
			"count", max(0, cells.Len()-1), "width", width, "height", height, "cells", width*height))
	}
	d := spelt(number, cells.String()[:width*height], width)
	d.Distinct = new(m[3]+m[4] != "")
	return d
}

func digitCount(text string) int { return strings.Count(text, "0") + strings.Count(text, "1") }

// fromSolvedTask reads a run-length task with its solution after it.
func (r Reader) fromSolvedTask(number int, parts []string) (draft, bool) {
	if len(parts) != 2 || digitCount(parts[1]) < 3*minSide || r.foreign([]rune(parts[0])) == 0 {
		return draft{}, false
	}
	d, ok := fromTask(line{row: row{number: number}, text: parts[0]})
	if ok && d.Fault == nil {
		d.Solution = spelt(number, strings.ReplaceAll(parts[1], "/", ""), strings.Index(d.Givens, "/")).Givens
	}
	return d, ok
}

// fromTask reads a run-length task, in which a to z are 1 to 26 empty cells. It reports false for a line that is more like a word.
func fromTask(l line) (draft, bool) {
	digits := digitCount(l.text)
	if digits < 2 || !taskPattern.MatchString(l.text) {
		return draft{}, false
	}
	var cells strings.Builder
	for _, c := range l.text {
		if c <= '1' {
			cells.WriteRune(c)
		} else {
			cells.WriteString(strings.Repeat(".", int(c-'a')+1))
		}
	}
	if n := side(cells.Len()); n > 0 {
		return spelt(l.number, cells.String(), n), true
	}
	return faulty(l.number, problem.Fault("task-not-square", "count", cells.Len())), digits >= 4
}
