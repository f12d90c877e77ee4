package roster

import (
	"slices"
	"strings"
	"unicode"

	"binarybook/internal/problem"
)

const noColumn = -1

// groupHeadings are spelt as letters spells them, the surest first. A class, a year group or a tutor group is not among them.
var groupHeadings = [][]string{
	strings.Fields("group groups groep groepen groupe groupes gruppe gruppen grupo grupos"),
	strings.Fields("groupname groupno groupnumber subgroup abilitygroup levelgroup mathgroup mathsgroup workgroup tablegroup " +
		"groepsnaam groepsnummer groepje subgroep niveaugroep rekengroep werkgroep " +
		"nomdugroupe sousgroupe groupedeniveau groupedebesoin groupedebesoins groupedetravail " +
		"gruppenname gruppennummer untergruppe lerngruppe niveaugruppe leistungsgruppe arbeitsgruppe " +
		"nombredelgrupo subgrupo grupodenivel grupodetrabajo"),
	strings.Fields("set mathset mathsset team ploeg equipe equipo"),
}

// groupColumns returns the columns that have the surest of a header's words for a group.
func (r row) groupColumns() (columns []int) {
	for _, words := range groupHeadings {
		for column, cell := range r.cells {
			// "Group 2" is one group, not a column of them.
			if slices.Contains(words, letters(cell)) && !strings.ContainsFunc(cell, unicode.IsDigit) {
				columns = append(columns, column)
			}
		}
		if columns != nil {
			break
		}
	}
	return columns
}

func (l *list) findGroups() {
	columns := l.header.groupColumns()
	if columns == nil || l.asked.Columns[group] != nil {
		return
	}
	l.columns[group] = columns[:1]
	if len(columns) > 1 {
		l.note(l.header.line, problem.Warning("several-group-columns", "heading", l.header.cell(columns[0]), "column", columns[0]+1))
	}
}

// position is a cell's line, and its column counted from 0.
type position struct{ line, column int }
