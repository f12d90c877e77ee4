// Package naive is the tests' oracle: a slow solver that follows the definitions word for word,
// on strings, by listing. It shares no code with the engine.
package naive

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Levels lists the levels, and Techniques what each adds.
var (
	Levels     = []string{"beginner", "easy", "medium", "hard", "expert", "master"}
	Techniques = [][]string{
		{"sign", "pair", "gap"}, {"equal-pair", "count"}, {"last-one"}, {"two-left", "twin"}, {"runs", "twin-deep"}, {"what-if"},
	}
)

// Grid is a puzzle being solved.
type Grid struct {
	Rows     [][]byte
	Distinct bool
	Signs    []string // as written: "B1=C1" or "D2xD3", in grids of up to 26 columns
}

// Fill is a symbol, '0' or '1', in a cell.
type Fill struct {
	Row, Col int
	Symbol   byte
}

// Parse reads rows joined by slashes, and any signs after a plus.
func Parse(text string, distinct bool) Grid {
	g := Grid{Distinct: distinct}
	text, signs, signed := strings.Cut(text, "+")
	if signed {
		g.Signs = strings.Split(signs, ",")
	}
	for row := range strings.SplitSeq(text, "/") {
		g.Rows = append(g.Rows, []byte(row))
	}
	return g
}

// String returns the cells alone.
func (g Grid) String() string { return strings.Join(g.Lines(false), "/") }

// Clone returns a copy that can be changed.
func (g Grid) Clone() Grid {
	clone := Parse(g.String(), g.Distinct)
	clone.Signs = g.Signs
	return clone
}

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

// SignsOf returns the signs of a line: for each cell, the =, x or space between it and the next.
func (g Grid) SignsOf(column bool, index int) string {
	signs := []byte(strings.Repeat(" ", max(len(g.Rows), len(g.Rows[0]))))
	for _, sign := range g.Signs {
		at := strings.IndexAny(sign, "=x")
		row, _ := strconv.Atoi(sign[1:at])
		switch col, down := int(sign[0]-'A'), sign[0] == sign[at+1]; {
		case column && down && col == index:
			signs[row-1] = sign[at]
		case !column && !down && row-1 == index:
			signs[col] = sign[at]
		}
	}
	return strings.TrimRight(string(signs), " ")
}

func breaksSign(line, signs string) bool {
	for i, sign := range signs {
		if pair := line[i : i+2]; sign == '=' && (pair == "01" || pair == "10") || sign == 'x' && (pair == "00" || pair == "11") {
			return true
		}
	}
	return false
}

func left(line string) int {
	return (len(line)+1)/2 - max(strings.Count(line, "0"), strings.Count(line, "1"))
}

func legal(line string) bool {
	return !strings.Contains(line, "000") && !strings.Contains(line, "111") && left(line) >= 0
}

// Broken reports whether the filled cells break a rule.
func (g Grid) Broken() bool {
	for _, column := range []bool{false, true} {
		lines := g.Lines(column)
		for i, line := range lines {
			copied := g.Distinct && !strings.Contains(line, ".") && slices.Contains(lines[:i], line)
			if !legal(line) || copied || breaksSign(line, g.SignsOf(column, i)) {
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

// Keeping lists the completions of a line that keep its signs.
func Keeping(line, signs string) []string {
	if signs == "" {
		return Completions(line)
	}
	return slices.DeleteFunc(slices.Clone(Completions(line)), func(full string) bool { return breaksSign(full, signs) })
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
func Deduce(technique, line, signs string, parallel []string) string {
	if technique == "sign" || technique == "equal-pair" {
		return followSigns(technique, line, signs)
	}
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
		return Agreed(line, Keeping(line, signs))
	case technique == "twin" && empty > 0 && empty <= 2, technique == "twin-deep" && empty > 2:
		all := Keeping(line, signs)
		rest := slices.DeleteFunc(slices.Clone(all), func(c string) bool { return slices.Contains(parallel, c) })
		if len(rest) < len(all) {
			return Agreed(line, rest)
		}
	}
	return string(cells)
}

func followSigns(technique, line, signs string) string {
	cells := []byte(line)
	for i, sign := range signs {
		flip := map[rune]byte{'x': 1}[sign]
		switch first, second := line[i], line[i+1]; {
		case sign == ' ':
		case technique == "sign" && first != '.' && second == '.':
			cells[i+1] = first ^ flip
		case technique == "sign" && first == '.' && second != '.':
			cells[i] = second ^ flip
		case technique == "equal-pair" && sign == '=' && first == '.' && second == '.':
			for _, next := range []int{i - 1, i + 2} {
				if next >= 0 && next < len(line) && line[next] != '.' {
					cells[i], cells[i+1] = line[next]^1, line[next]^1
				}
			}
		}
	}
	return string(cells)
}
