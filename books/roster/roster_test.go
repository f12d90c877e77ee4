package roster

import (
	"strings"
	"testing"

	"binarybook/internal/problem"
)

func parseFile(path string, data []byte) ([]Pupil, problem.List, error) {
	r := Read(path, data, Request{Grouped: true})
	return r.Pupils, r.Notes, r.Err
}

func parse(path, text string) ([]Pupil, problem.List, error) { return parseFile(path, []byte(text)) }

func namesIn(text string) (names string, notes int) {
	pupils, remarks, err := parse("class.csv", text)
	if err != nil {
		return err.Error(), 0
	}
	for _, p := range pupils {
		names += p.Name + "|"
	}
	return names, len(remarks)
}

func TestClassListsAsPeopleSaveThem(t *testing.T) {
	const want = "Ana Silva|Ben Okoro|Zoë de Wit|Ana Silva|"
	for name, text := range map[string]string{
		"plain":            "Ana Silva\nBen Okoro\n\nZoë  de Wit \nAna Silva",
		"numbered":         "1. Ana Silva\n2. Ben Okoro\n3. Zoë de Wit\n4. Ana Silva\n",
		"header":           "Name\nAna Silva\nBen Okoro\nZoë de Wit\nAna Silva\n",
		"Polish":           "Nazwisko;Imię\nSilva;Ana\nOkoro;Ben\nde Wit;Zoë\nSilva;Ana\n",
		"last name first":  "Last name;First Name\nSilva;Ana\nOkoro;Ben\n;\nde Wit;Zoë\nSilva;Ana\n",
		"title and extras": "Class 5B,,\n,,\nID,Student name,Email\n1,Ana Silva,a@b\n2,\"Ben Okoro\",b@b\n3,Zoë de Wit,\n4,Ana Silva,\n",
		"Dutch":            "sep=;\nVoornaam;Tussenvoegsel;Achternaam\nAna;;Silva\nBen;;Okoro\nZoë;de;Wit\nAna;;Silva\n",
		"French":           "Nom;Prénom\nSilva;Ana\nOkoro;Ben\nde Wit;Zoë\nSilva;Ana\n",
		"German":           "Name;Vorname;Klasse\nSilva;Ana;5b\nOkoro;Ben;5b\nde Wit;Zoë;5b\nSilva;Ana;5b\n",
		"Spanish":          "Nombre,Apellidos\nAna,Silva\nBen,Okoro\nZoë,de Wit\nAna,Silva\n",
		"wordy header":     "Child's name,Parent name\nAna Silva,A\nBen Okoro,B\nZoë de Wit,C\nAna Silva,D\n",
		"a tutor":          "Student,Tutor name\nAna Silva,Mr Fox\nBen Okoro,Mr Fox\nZoë de Wit,Ms Orr\nAna Silva,Mr Lee\n",
		"legal names": "Name:,Mrs Fox\nClass:,5B\n\nLegal Surname,Legal First Name,Preferred " +
			"name\nSilva,Anabela,Ana\nOkoro,Ben,\nde Wit,Zoë,-\nSilva,Ana,N/A\n",
		"Dutch, wordy":     "Naam leerling;Geboortedatum\nAna Silva;1\nBen Okoro;2\nZoë de Wit;3\nAna Silva;4\n",
		"two surnames":     "Nombre;Apellido 1;Apellido 2\nAna;Silva;\nBen;Okoro;\nZoë;de;Wit\nAna;Silva;\n",
		"IDs with #":       "ID,Name\n#101,Ana Silva\n#N/A,Ben Okoro\n# a remark\n3,Zoë de Wit\n4,Ana Silva\n",
		"student is an ID": "Student,Name\n101,Ana Silva\n102,Ben Okoro\n103,Zoë de Wit\n104,Ana Silva\n",
	} {
		if got, notes := namesIn(text); got != want || notes != 0 {
			t.Errorf("%s: got %q with %d notes", name, got, notes)
		}
	}
}

func TestEachGuessHasItsNote(t *testing.T) {
	const four = "Ana Silva|Ben Okoro|Zoë de Wit|Ana Silva|"
	for _, c := range []struct {
		text, names string
		notes       []string
	}{
		{"1\tAna Silva\t5B\tF\n2\tBen Okoro\t5B\tM\n3\tZoë de Wit\t5B\tF\n4\tAna Silva\t5B\tF\n", four, []string{"column 2"}},
		{"Ana Silva,Present\nBen Okoro,Absent\nZoë de Wit,Late\nAna Silva,Present\n", four, []string{"column 1"}},
		{"Teacher,Mrs Fox\nAna,7\nBen,8\nCy,9\n", "Ana|Ben|Cy|", []string{"a title", "column 1"}},
		{"Vardas\nAna Lee\nBen Roy\n", "Vardas|Ana Lee|Ben Roy|", []string{`"Vardas" is taken for a pupil`}},
		{"Vardas;Balas\nAna;7\nBen;8\n", "Ana|Ben|", []string{"taken for a header", "column 1"}},
		{"Name\nMax\nClass average\nBen\nPage 1 of 2\n", "Max|Ben|", []string{`"Class average"`, `"Page 1 of 2"`}},
	} {
		_, notes, _ := parse("class.csv", c.text)
		if got, n := namesIn(c.text); got != c.names || n != len(c.notes) {
			t.Errorf("%q: got %q with %q", c.text, got, notes.Texts())
			continue
		}
		for i, want := range c.notes {
			if !strings.Contains(problem.Terminal().Message(notes[i]), want) {
				t.Errorf("%q: note %q lacks %q", c.text, problem.Terminal().Message(notes[i]), want)
			}
		}
	}
}

func TestDoubtsAreSaid(t *testing.T) {
	for text, want := range map[string]string{
		"Name\n-\n7\n12\n":                    "7|12|",
		"Name\nNan\n#N/A\nNaN Lee\n":          "Nan|NaN Lee|",
		"Class 5B\nAna\nBen\nCas\n":           "Ana|Ben|Cas|",
		"Ana Lee\nNaam\nCy Fox\n":             "Cy Fox|",
		"Name\nAna\nChild\n\n2 pupils\n":      "Ana|Child|",
		"Name,Mark\nAna,7\n,8\nBen,6\n":       "Ana|Ben|",
		"Robins\n\nAna\nBen\nCas\n":           "Robins|Ana|Ben|Cas|",
		"Name,Mark\nAna,7\nBen,6\nTotal,13\n": "Ana|Ben|",
	} {
		if got, notes := namesIn(text); got != want || notes != 1 {
			t.Errorf("%q: got %q with %d notes", text, got, notes)
		}
	}
	for text, want := range map[string]string{
		"Ana,Silva,Lisbon\nBen,Okoro,Lagos\nCas,Berg,Oslo\n": "unclear which column",
		"Ana Silva,Rui Silva\nBen Okoro,Ada Okoro\n":         "unclear which column",
		"Name,Name\nAna,Rui\n":                               "several are headed",
		"Ana, Ben, Cas, Dee\n":                               "one pupil or several",
		"Ana Lee\nBen Roy\nCy Orr;Di Fox\n":                  "class.csv:3: this line has more columns",
		"Name,Class\nAna,5B\nLee, Ben,5B\n":                  "class.csv:3: the row has more columns",
		"Name\n":                                             "no names",
		"\"Ana\nBen\nCas\n":                                  "quote",
	} {
		if got, _ := namesIn(text); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheFamilyNameStaysFirstInEastAsia(t *testing.T) {
	for text, want := range map[string]string{
		"Last name,First name\n王,小明\nSilva,Ana\n김,민준\n山田,さくら\n": "王小明|Ana Silva|김민준|山田 さくら|",
		"名,姓\n太郎,山田\n": "山田太郎|", "성,이름\n김,민준\n": "김민준|",
	} {
		if got, _ := namesIn(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	for text, known := range map[string]string{"Last name,First name\n山田,太郎\n": "太郎 山田", "姓,名\n山田,太郎\n": "山田 太郎"} {
		if pupils, _, _ := parse("class.csv", text); pupils[0].Known != known {
			t.Errorf("%q: a version 1 lock knows the pupil as %q, not %q", text, known, pupils[0].Known)
		}
	}
}
