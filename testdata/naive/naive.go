// Package naive is the tests' oracle: a slow solver that follows the definitions word for word,
// on strings, by listing. It shares no code with the engine.
package naive

import (
	"slices"
	"strings"
	"sync"
)

// Levels lists the levels, and Techniques what each adds.
var (
	Levels     = []string{"beginner", "easy", "medium", "hard", "expert", "master"}
	Techniques = [][]string{{"pair", "gap"}, {"count"}, {"last-one"}, {"two-left", "twin"}, {"runs", "twin-deep"}, {"what-if"}}
)

// Grid is a puzzle being solved.
type Grid struct {
	Rows     [][]byte
	Distinct bool
}

// Fill is a symbol, '0' or '1', in a cell.
type Fill struct {
	Row, Col int
	Symbol   byte
}

// Parse reads rows joined by slashes.
func Parse(text string, distinct bool) Grid {
	g := Grid{Distinct: distinct}
	for row := range strings.SplitSeq(text, "/") {
		g.Rows = append(g.Rows, []byte(row))
	}
	return g
}

func (g Grid) String() string { return strings.Join(g.Lines(false), "/") }

// Clone returns a copy that can be changed.
func (g Grid) Clone() Grid { return Parse(g.String(), g.Distinct) }

// Full reports whether no cell is empty.
func (g Grid) Full() bool { return !strings.Contains(g.String(), ".") }

// Lines returns the rows or the columns.
func (g Grid) Lines(columns bool) (lines []string) {
	if !columns {
		for _, row := range g.Rows {
			lines = append(lines, string(row))
		}
		return lines
	}
	for col := range g.Rows[0] {
		cells := make([]byte, len(g.Rows))
		for r, row := range g.Rows {
			cells[r] = row[col]
		}
		lines = append(lines, string(cells))
	}
	return lines
}

func left(line string) int {
	return (len(line)+1)/2 - max(strings.Count(line, "0"), strings.Count(line, "1"))
}

func legal(line string) bool {
	return !strings.Contains(line, "000") && !strings.Contains(line, "111") && left(line) >= 0
}

// Broken reports whether the filled cells break a rule.
func (g Grid) Broken() bool {
	for _, lines := range [][]string{g.Lines(false), g.Lines(true)} {
		for i, line := range lines {
			if !legal(line) || g.Distinct && !strings.Contains(line, ".") && slices.Contains(lines[:i], line) {
				return true
			}
		}
	}
	return false
}

var listed sync.Map

// Completions lists the ways to fill a line under rules 1 and 2.
func Completions(line string) []string {
	if known, ok := listed.Load(line); ok {
		return known.([]string)
	}
	all := list(line)
	listed.Store(line, all)
	return all
}

func list(line string) []string {
	if !legal(line) {
		return nil
	}
	if !strings.Contains(line, ".") {
		return []string{line}
	}
	return append(list(strings.Replace(line, ".", "0", 1)), list(strings.Replace(line, ".", "1", 1))...)
}

// Agreed returns the line with every cell filled on which the completions agree.
func Agreed(line string, completions []string) string {
	cells := []byte(line)
	for i := range cells {
		if len(completions) > 0 && !slices.ContainsFunc(completions, func(c string) bool { return c[i] != completions[0][i] }) {
			cells[i] = completions[0][i]
		}
	}
	return string(cells)
}

// Deduce returns a line after one look with one technique; parallel holds the lines that it must not copy.
func Deduce(technique, line string, parallel []string) string {
	cells, empty := []byte(line), strings.Count(line, ".")
	patterns := map[string][]string{"pair": {".xx", "xx."}, "gap": {"x.x"}}[technique]
	for _, symbol := range []string{"0", "1"} {
		for _, pattern := range patterns {
			pattern = strings.ReplaceAll(pattern, "x", symbol)
			for i := range line {
				if strings.HasPrefix(line[i:], pattern) {
					cells[i+strings.Index(pattern, ".")] = symbol[0] ^ 1
				}
			}
		}
		if technique == "count" && strings.Count(line, symbol) == (len(line)+1)/2 {
			return strings.ReplaceAll(line, ".", string(symbol[0]^1))
		}
	}
	switch {
	case technique == "last-one" && left(line) == 1, technique == "two-left" && left(line) == 2, technique == "runs":
		return Agreed(line, Completions(line))
	case technique == "twin" && empty > 0 && empty <= 2, technique == "twin-deep" && empty > 2:
		all := Completions(line)
		rest := slices.DeleteFunc(slices.Clone(all), func(c string) bool { return slices.Contains(parallel, c) })
		if len(rest) < len(all) {
			return Agreed(line, rest)
		}
	}
	return string(cells)
}
