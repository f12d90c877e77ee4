package spec

import (
	"strings"

	"binarybook/internal/problem"
	spelt "binarybook/layout/words"
)

const mostListColumns = 200

var columnKeys = []Key{
	columnKey("name", "Name", 1, "The first name, or the whole name."),
	columnKey("surname", "Surname", 3, "Printed after the name; several columns are joined."),
	columnKey("preferred-name", "Preferred name", 1, "Takes the place of the name wherever it is filled in."),
	columnKey("preferred-surname", "Preferred surname", 1, "Takes the place of the surname wherever it is filled in."),
	columnKey("group", "Group", 1, "The pupil's group, which is not printed on the sheet."),
	{
		Name: "first-row", Label: "First pupil's row", Otherwise: "below the header",
		Type: number(1, MostPupils, func(r *reader, n int) { r.Worksheet.FirstRow = n }),
		Help: "The rows above it get no sheet.",
	},
}

func columnKey(name, label string, most int, help string) Key {
	read := func(r *reader, v value) {
		for _, item := range r.list(v, most) {
			r.Worksheet.Columns[name] = append(r.Worksheet.Columns[name], r.column(item))
		}
	}
	key := Key{Name: name, Label: label, Help: help, Type: Type{Shape: Text, read: read}}
	if most > 1 {
		key.Type.Shape, key.Type.Most = List, most
	}
	return key
}

func (r *reader) columns(v value) {
	r.Worksheet.Columns = map[string][]int{}
	r.mapping(v, columnKeys, problem.Phrase("columns-example"))
}

// column reads a column's letter, as a spreadsheet shows it.
func (r *reader) column(v value) int {
	text, ok := r.scalar(v)
	for column := range mostListColumns {
		if strings.EqualFold(spelt.Column(column), text) {
			return column
		}
	}
	if ok {
		r.fail(v, problem.Fault("not-a-column", "text", text))
	}
	return 0
}
