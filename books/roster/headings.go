package roster

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// heading is what a header says of its column.
type heading int

const (
	none heading = iota
	whole
	first
	infix // the Dutch "van der"
	last
	person // may hold a name or a number
	other
)

var headings = func() map[string]heading {
	known := map[string]heading{}
	for h, words := range map[heading]string{
		whole: "name names fullname studentname studentsname pupilname pupilsname childname learnername displayname naam namen " +
			"volledigenaam leerlingnaam " +
			"nom noms nomcomplet nomdeleleve nometprenom nomprenom prenomnom prenometnom " +
			"schulername vollstandigername nombrecompleto nombreyapellidos apellidosynombre nombredelalumno " +
			"nome nomecompleto nomeecognome cognomeenome imieinazwisko nazwiskoiimie jmeno " +
			"namn navn adsoyad adısoyadı фио 姓名 氏名 성명",
		first: "first firstname firstnames forename forenames givenname preferredname " +
			"studentfirstname christianname voornaam voornamen roepnaam prenom prenoms " +
			"vorname rufname nombre nombres imie fornamn fornavn etunimi имя 名 이름",
		infix: "tussenvoegsel tussenvoegsels voorvoegsel",
		last: "last lastname surname familyname studentlastname achternaam familienaam nomdefamille nachname familienname " +
			"apellido apellidos primerapellido segundoapellido " +
			"cognome sobrenome apelido nazwisko prijmeni efternamn efternavn etternavn sukunimi фамилия 姓 姓氏 苗字 성",
		person: "pupil pupils student students child children learner leerling leerlingen eleve eleves schuler schulerin " +
			"schulerinnen alumno alumna alumnos alumnoa estudiante",
		other: "id no nr number class group grade year form age gender sex email mail dob birthday dateofbirth notes score " +
			"teacher parent " +
			"klas groep nummer classe groupe klasse gruppe clase grupo curso",
	} {
		for word := range strings.FieldsSeq(words) {
			known[letters(word)] = h
		}
	}
	return known
}()

// letters drops the case, accents, spaces and marks of a heading.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(text))
}

// headingOf knows a heading whole, or else by a word in it, as in "Legal first name" or "Naam leerling".
func headingOf(cell string) heading {
	if len(cell) > 60 {
		return none
	}
	if h := headings[letters(cell)]; h != none && (h == last || !strings.ContainsFunc(cell, unicode.IsDigit)) {
		return h
	}
	words, found := strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) }), none
	foreign := false
	for i := 0; i < len(words); i++ {
		h := headings[letters(words[i])]
		if i+1 < len(words) && headings[letters(words[i]+words[i+1])] != none {
			h, i = headings[letters(words[i]+words[i+1])], i+1
		}
		if h >= whole && h <= last && (found == none || found == whole) {
			found = h
		} else if h != person && !slices.Contains(fillers, letters(words[i])) {
			foreign = true
		}
	}
	if foreign && found != none {
		return other // someone else's name, such as "Tutor name"
	}
	return found
}

var (
	fillers = strings.Fields("s of the legal full preferred official van de der des du l d del la el y et en und and")
	// notNames fill the columns that a register has beside its names.
	notNames = strings.Fields("present absent late yes no true false male female boy girl aanwezig afwezig jongen meisje ja nee oui non")
)
