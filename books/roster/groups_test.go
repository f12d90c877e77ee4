package roster

import (
	"fmt"
	"strings"
	"testing"

	"binarybook/internal/problem"
)

// told gives each pupil as line:name/group, and then the warnings; or else the error.
func told(pupils []Pupil, notes problem.List, err error) string {
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, p := range pupils {
		parts = append(parts, fmt.Sprintf("%d:%s/%s", p.Line, p.Name, p.Group))
	}
	for _, note := range notes {
		parts = append(parts, fmt.Sprintf("(%d: %s)", note.Line, problem.Terminal().Message(note)))
	}
	return strings.Join(parts, " ")
}

func TestHeadingsForAGroup(t *testing.T) {
	for want, headings := range map[string]string{
		"2:Ana/Red 3:Ben/": "Group|GROUP:|Groep|Groupe|Gruppe|Grupo|Group name|Maths set|Niveaugroep|Nom du groupe|Équipe|Team",
		"2:Ana/ 3:Ben/":    "Class|Klas|Classe|Klasse|Clase|Year group|Tutor group|Group 2",
	} {
		for heading := range strings.SplitSeq(headings, "|") {
			if got := told(parse("class.csv", "Name;"+heading+"\nAna; Red \nBen\n")); got != want {
				t.Errorf("%s: got %q", heading, got)
			}
		}
	}
}

func TestGroupsAmongOtherColumns(t *testing.T) {
	for text, want := range map[string]string{
		"Group,Class,Surname,First name\n1,5B,Lee,Ana\n": "2:Ana Lee/1",
		"Team,Name,Group\nOwls,Ana,Red\n":                "2:Ana/Red",
		"Pupil,Team\nAna,Red\nBen,Blue\n":                "2:Ana/Red 3:Ben/Blue",
		"Group,Red\n\nName,Class\nAna,5B\n":              "4:Ana/",
		"Name,Group,Groep\nAna,Red,5\n":                  "2:Ana/Red (1: several columns are headed as groups",
		"ID,Vardas,Group\n1,Ana,Red\n2,Ben,Blue\n":       "2:Ana/Red 3:Ben/Blue (2: no heading",
		"No,Group\n1,Owls\n2,Bees\n":                     "2:Owls/Owls 3:Bees/Bees (2: no heading",
		"Vardas,Group\nAna,1\nBen,2\n":                   "2:Ana/1 3:Ben/2 (1: ",
	} {
		if got := told(parse("class.csv", text)); got != want && (!strings.Contains(want, "(") || !strings.HasPrefix(got, want)) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
