package roster

import (
	"regexp"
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
	calling   // the one of the first names that is used, and often the only one listed
	preferred // in the place of the first name, or of the whole
	infix     // the Dutch "van der"
	last
	preferredLast
	person // may hold a name or a number
	other
)

func (h heading) isName() bool { return h != none && h != infix && h != other }

var headings = func() map[string]heading {
	known := map[string]heading{}
	for h, words := range map[heading]string{
		whole: "name names fullname studentname studentsname pupilname pupilsname childname learnername displayname naam namen " +
			"volledigenaam leerlingnaam " +
			"nom noms nomcomplet nomdeleleve nometprenom nomprenom prenomnom prenometnom " +
			"schulername kindname kindnaam vollstandigername nombrecompleto nombreyapellidos apellidosynombre nombredelalumno " +
			"nome nomecompleto nomeecognome cognomeenome imieinazwisko nazwiskoiimie jmeno " +
			"namn navn adsoyad adısoyadı фио 姓名 氏名 성명",
		first: "first firstname firstnames forename forenames given givenname " +
			"studentfirstname christianname voornaam voornamen prenom prenoms " +
			"vorname vornamen nombre nombres imie fornamn fornavn etunimi имя 名 이름",
		calling: "roepnaam rufname prenomusuel",
		preferred: "preferred preferredname knownas goesby nickname chosenname voorkeursnaam wunschname prenomdusage " +
			"nombrepreferido nombreusual nombredeuso nombreelegido nombresocial",
		preferredLast: "nomdusage nomusuel",
		infix:         "tussenvoegsel tussenvoegsels voorvoegsel",
		last: "last lastname surname familyname studentlastname achternaam familienaam nomdefamille nachname familienname " +
			"apellido apellidos primerapellido segundoapellido erapellido ºapellido doapellido apellidopaterno apellidomaterno " +
			"firstsurname secondsurname ndsurname stsurname " +
			"cognome sobrenome apelido nazwisko prijmeni efternamn efternavn etternavn sukunimi фамилия 姓 姓氏 苗字 성",
		person: "pupil pupils student students child children learner leerling leerlingen eleve eleves schuler schulerin " +
			"schulerinnen alumno alumna alumnos alumnoa estudiante kid kind kinder kindes kinderen schulers enfant enfants " +
			"nino nina ninoa hijo hija hijoa",
		other: "id no nr number class group grade year form age gender sex email mail dob birthday dateofbirth notes score " +
			"teacher parent parents guardian carer mother father contact phone address allergies allergy medical remarks comments " +
			"ouder ouders verzorger moeder vader telefoon opmerkingen eltern erziehungsberechtigte erziehungsberechtigter mutter vater " +
			"telefon bemerkungen responsable mere pere telephone remarques padre madre padres tutor telefono observaciones " +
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
	foreign, wished := false, false
	for i := 0; i < len(words); i++ {
		h := headings[letters(words[i])]
		if slices.Contains(wishes, letters(words[i])) {
			wished = true
			continue
		}
		for n := min(3, len(words)-i); n > 1; n-- {
			if longer := headings[letters(strings.Join(words[i:i+n], ""))]; longer != none {
				h, i = longer, i+n-1
				break
			}
		}
		if h >= whole && h < person && (found == none || found == whole) {
			found = h
		} else if h != person && !slices.Contains(fillers, letters(words[i])) {
			foreign = true
		}
	}
	switch {
	case foreign && found != none:
		return other // someone else's name, such as "Tutor name"
	case wished && found == last:
		return preferredLast
	case wished && found != none:
		return preferred
	}
	return found
}

// childWords are in a heading such as "Child's name", "Schülername" or "Nombre del niño", as letters spells it.
var childWords = regexp.MustCompile(`pupil|student|child|kid|learner|leerling|kind|schuler|eleve|enfant|alumn|estudiante|nin[oa]|hij[oa]`)

func namesChild(heading string) bool { return childWords.MatchString(letters(heading)) }

var (
	fillers = strings.Fields("s of the legal full official " +
		"van het de der des du l d del la el a y et en und and in your uw je ihres votre su tu")
	wishes = strings.Fields("preferred chosen bevorzugter prefere preferido")
	// notNames fill the columns that a register has beside its names.
	notNames = strings.Fields("present absent late yes no true false male female boy girl aanwezig afwezig jongen meisje ja nee oui non")
)
