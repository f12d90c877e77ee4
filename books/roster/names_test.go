package roster

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestOnlyTheChildsNameIsRead(t *testing.T) {
	for want, lists := range map[string][]string{
		"Bobby Smith|Kim Lee|": {
			"Preferred name,First name,Surname\nBobby,Robert,Smith\n,Kim,Lee",
			"First name,Surname,Known as\nRobert,Smith,Bobby Smith\nKim,Lee,",
			"Legal forename,Legal surname,Preferred forename,Preferred surname\nRobert,Jones,Bobby,Smith\nKim,Lee,,",
			"Voornamen;Roepnaam;Achternaam\nRobert Jan;Bobby;Smith\nKim;;Lee",
			"Name;Vorname;Rufname\nSmith;Robert;Bobby\nLee;Kim;", "Name;Rufname\nSmith;Bobby\nLee;Kim",
			"Nom;Prénom;Prénom d'usage;Nom d'usage\nJones;Robert;Bobby;Smith\nLee;Kim;;",
			"Nombre;Apellidos;Nombre preferido\nRoberto;Smith;Bobby\nKim;Lee;",
			"Bobby Smith <b1@example.com>;\nKim Lee <k@example.com>", "\"Bobby Smith\" <b@example.com>\n\"Kim Lee\" <k@example.com>",
			"Name\nBobby Smith (b@example.com)\nKim Lee k@example.com", "Name,Notes\nBobby Smith\nKim Lee",
			"Student,First name,Last name\n\"Smith, Bobby\",Bobby,Smith\n\"Lee, Kim\",Kim,Lee",
			"First name,Surname,Child's first name,Child's surname\nEva,Orr,Bobby,Smith\nJo,Fox,Kim,Lee",
			"\"First\nname\",Surname\nBobby,Smith\nKim,Lee",
			"Name,First name\nBobby Smith,Bobby\nKim Lee,Kim", "Name,Student\nBobby Smith,Day\nKim Lee,Day",
		},
		"Ana 5B|Ben 5B|": {"Name,Child\nEva Orr,Ana 5B\nJo Fox,Ben 5B"},
		"Bobby|Kim Lee|": {"Name,Preferred name\nRobert Smith,Bobby\nKim Lee,", "Naam;Roepnaam\nRobert Smith;Bobby\nKim Lee;"},
		"Ana|Ben|": {
			"Name,Child's name\nEva Orr,Ana\nJo Fox,Ben", "First name,Last name,Child\nEva,Orr,Ana\nJo,Fox,Ben", "Mother,Child\nEva,Ana\nJo,Ben",
			"Name,Child 1\nEva Orr,Ana\nJo Fox,Ben", "Name,Name of your child\nEva Orr,Ana\nJo Fox,Ben",
			"Naam;Naam van het kind\nEva Orr;Ana\nJo Fox;Ben", "Naam ouder;Kind\nEva Orr;Ana\nJo Fox;Ben",
			"Name;Vorname;Vorname des Kindes\nOrr;Eva;Ana\nFox;Jo;Ben", "Name;Schüler/in\nEva Orr;Ana\nJo Fox;Ben",
			"Nom;Prénom de l'enfant\nEva Orr;Ana\nJo Fox;Ben", "Nom du parent;Élève\nEva Orr;Ana\nJo Fox;Ben",
			"Nombre;Nombre del niño/a\nEva Orr;Ana\nJo Fox;Ben", "Nombre;Apellidos;Alumno/a\nEva;Orr;Ana\nJo;Fox;Ben",
		},
		"Ana García López|Ben Ruiz Ruiz|": {
			"Nombre;Apellido paterno;Apellido materno\nAna;García;López\nBen;Ruiz;Ruiz",
			"Segundo apellido;Primer apellido;Nombre\nLópez;García;Ana\nRuiz;Ruiz;Ben",
			"Nombre;1er apellido;2º apellido\nAna;García;López\nBen;Ruiz;Ruiz",
			"First name,First surname,Second surname\nAna,García,López\nBen,Ruiz,Ruiz",
			"Nombre del alumno;Apellido1;Apellido2\nAna;García;López\nBen;Ruiz;Ruiz",
		},
		"Ana|Ben Carter, Jr|Robert (Bobby) Orr|Ana (B)|": {"Name\nAna\nBen Carter, Jr\nRobert (Bobby) Orr\nAna (B)"},
	} {
		for _, list := range lists {
			if got, notes := namesIn(list); got != want || notes != 0 {
				t.Errorf("%q: got %q with %d notes", list, got, notes)
			}
		}
	}
}

func TestWhatCouldBeMoreThanANameIsRefused(t *testing.T) {
	for want, lists := range map[string][]string{
		"unclear which column": {
			"Ana,Silva\nBen,Okoro\nZoë,de Wit", "Vardas;Pavardė\nAna;Lee\nBen;Roy", "山田,太郎\n佐藤,花子\n鈴木,一郎",
			"Ana 5B,Asthma\nBen 5B,Inhaler", "Name,Child 1,Child 2\nEva,Ana,Al\nJo,Ben,Bo",
			"Parent,Phone\nEva,1\nJo,2", "First name,Surname,First name,Surname\nEva,Orr,Ana,Lee", "Ana     Asthma\nBen     Inhaler",
			"0007,Dyslexia\n0008,Asthma", "0007,Dyslexia\n0008,None", "ana@example.com;Nut allergy\nben@example.com;Needs glasses",
			"S12,Dyslexia\nS12,Asthma\nS31,Epilepsy\nS40,Diabetes",
		},
		"more columns":              {"Ana Lopez\nBen Okafor, dyslexia\nCas Meyer"},
		`only the column "Surname"`: {"Vardas,Surname\nAna,Lee\nBen,Roy"},
		"not just a name": {
			"Ana\nBen (dyslexia)", "Ana\nBen - Inhaler", "Ana\nBen 555-0100",
			"Name,Mark\n\"Ana\nAsthma\",7\nBen,8", "Ana\nben@example.com", "kind: worksheet\ntitle: Ours",
			"Dear all\nPlease find below the names of those who will come on the trip",
		},
		"no spreadsheet or list": {`["Ana", "Ben"]`, "{\n\"name\": \"Ana\"\n}", "<html><p>Ana", "BEGIN:VCARD\nFN:Ana", "%!PS\nAna"},
		"a PDF":                  {"%PDF-1.4\nAna"},
		"RTF":                    {`{\rtf1 Ana}`},
		"not text":               {"\x89PNG\r\n\x1a\n\x00", "GIF89a\x01\x00", "\xff\xd8\xff\xe0\x00\x10JFIF"},
		"come out wrong":         {"JosÃ©", "£ukasz", "Ð˜Ð²Ð°Ð½"},
	} {
		for _, list := range lists {
			if got, _ := namesIn(list); !strings.Contains(got, want) || !strings.Contains(got, "hint: ") {
				t.Errorf("%q: got %q, want %q", list, got, want)
			}
		}
	}
}

func TestANameInAnOldEncodingIsRightOrRefused(t *testing.T) {
	for encoding, names := range map[*charmap.Charmap]string{
		charmap.Windows1252: "José Zoë Núñez Søren Bjørn João Simões Niccolò François Mª Jürgen Groß Šime O’Neill Lætitia Cœur Väinö Åsa Ömer",
		charmap.Windows1254: "Ayşe Yılmaz Erdoğan İbrahim Şule",
		charmap.Windows1250: "Łukasz Michał Wiśniewski Kamiński Bożena Dąbrowski Jiří Dvořák Zdeněk Petrović Gergő Ionuţ Čapek",
		charmap.Windows1251: "Иван", charmap.Windows1253: "Νίκος", charmap.Macintosh: "Léa Zoë López Müller Émile",
	} {
		for name := range strings.FieldsSeq(names) {
			saved, err := encoding.NewEncoder().String(name)
			got, notes := namesIn(saved)
			isRight, isRefused := got == name+"|" && notes == 0, strings.Contains(got, "CSV UTF-8")
			if err != nil || !isRight && (encoding == charmap.Windows1252 || !isRefused) {
				t.Errorf("%s in %s: got %q, %v", name, encoding, got, err)
			}
			if got, _ := namesIn(name); got != name+"|" {
				t.Errorf("%s in UTF-8: got %q", name, got)
			}
		}
	}
	if got, _ := namesIn("Hafþór\nGuðrún"); got != "Hafþór|Guðrún|" {
		t.Errorf("Icelandic in UTF-8: got %q", got)
	}
}

func TestPointingAtColumns(t *testing.T) {
	const list = "Pavardė;Vardas;Pastabos;Būrys\nLee;Ana;Asthma;Red\nRoy;Ben;Inhaler;Blue\n"
	for want, asked := range map[string]Request{
		"2:Ana Lee/Red 3:Ben Roy/Blue": {Columns: Columns{givenName: {1}, surname: {0}, group: {3}}, FirstRow: 2},
		"3:Ben/":                       {Columns: Columns{givenName: {1}}, FirstRow: 3},
		"x: column F of the class":     {Columns: Columns{givenName: {5}}},
		"x:1: it is unclear":           {Columns: Columns{group: {3}}},
	} {
		r := Read("x", []byte(list), asked)
		if got := told(r.Pupils, r.Notes, r.Err); got != want && (r.Err == nil || !strings.HasPrefix(got, want)) || len(r.Top.Rows) != 3 {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
