package output

import (
	"binarybook/layout/parts"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// indexName is the table of an export, for a data merge.
const indexName = "puzzles.csv"

func writeIndex(w io.Writer, all []Exported, format string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil { // without it, Excel does not read UTF-8
		return err
	}
	rows := [][]string{{"number", "section", "level", "size", "puzzle", "answer"}}
	signed := slices.ContainsFunc(all, func(p Exported) bool { return p.Givens.HasSigns() })
	if signed {
		rows[0] = append(rows[0], "signs")
	}
	marked := slices.ContainsFunc(all, func(p Exported) bool { return p.Total > 0 })
	if marked {
		rows[0] = append(rows[0], "total", "letter")
	}
	for i, p := range all {
		row := []string{
			strconv.Itoa(i + 1), asText(p.Section), asText(p.Level), fmt.Sprintf("%dx%d", p.Givens.Width(), p.Givens.Height()),
			pictureName("puzzle", i+1, format), pictureName("answer", i+1, format),
		}
		if signed {
			row = append(row, strconv.Itoa(len(p.Givens.Signs())))
		}
		if p.Total > 0 {
			row = append(row, strconv.Itoa(p.Total), parts.Letter(p.Total))
		} else if marked {
			row = append(row, "", "")
		}
		rows = append(rows, row)
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	return table.WriteAll(rows)
}

const (
	figures = `[\d .,:/%$€£()+-]*`
	month   = `(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)`
)

// notText matches what a spreadsheet would take for a formula, a truth value, a number, a time or an English date.
var notText = regexp.MustCompile(`(?i)^([=+@＝＋＠－-].*|true|false|` +
	figures + `\d` + figures + `((e|am|pm|` + month + `)` + figures + `)?|` + month + figures + `\d)$`)

// asText puts the user's text on one line, and behind an apostrophe if a spreadsheet would not keep it as text.
func asText(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if notText.MatchString(text) {
		return "'" + text
	}
	return text
}
