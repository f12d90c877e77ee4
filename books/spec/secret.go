package spec

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// Secret is the value of a secret key. The zero Secret is none.
type Secret struct {
	Key   string
	Texts []string // folded to capitals; several are dealt round a class
	First int      // the index of its first puzzle in the book or on the sheet; see SecretsOf
}

// Choices returns each of its texts as layout takes it.
func (s Secret) Choices() (choices []model.Secret) {
	for _, text := range s.Texts {
		choices = append(choices, model.Secret{Text: text, First: s.First})
	}
	return choices
}

// Longest returns the choice that takes the most puzzles.
func (s Secret) Longest() (longest model.Secret) {
	for _, choice := range s.Choices() {
		if choice.Len() > longest.Len() {
			longest = choice
		}
	}
	return longest
}

// SecretsOf returns the secrets of a book or a sheet, each with its First: the one over all the sections, or else their own.
func SecretsOf(overall Secret, sections []*Section) (secrets []Secret) {
	if overall.Texts != nil {
		return []Secret{overall}
	}
	first := 0
	for _, section := range sections {
		if secret := section.Secret; secret.Texts != nil {
			secret.First = first
			secrets = append(secrets, secret)
		}
		first += section.Count
	}
	return secrets
}

// secretKey describes the key for one of the places where it may stand.
func secretKey(help string, set func(*reader, Secret)) Key {
	return Key{
		Name: "secret", Label: "Secret message", Kinds: withSections, ChoosesPuzzles: true,
		Type: Type{Shape: Text, Or: []Shape{List}, Most: mostTitle, read: func(r *reader, v value) { set(r, r.secret(v)) }},
		Help: help,
		More: "On a worksheet, a list such as `[cat, dog, owl]` is dealt round the class.",
	}
}

func (r *reader) secret(v value) Secret {
	s := Secret{Key: v.key}
	for _, item := range r.list(v, MostPupils) {
		typed := r.literal(item, mostTitle)
		switch text, fault := foldSecret(typed); {
		case typed == "":
		case fault != nil:
			r.fail(item, fault)
		case !slices.Contains(s.Texts, text):
			s.Texts = append(s.Texts, text)
		}
	}
	if r.Kind == KindBook && len(s.Texts) > 1 {
		r.fail(v, problem.Fault("secret-list-in-book"))
	}
	if r.Faulty(v.key) {
		return Secret{}
	}
	return s
}

const secretPunctuation = `.,:;!?¡¿'‘’‚"“”„«»()-–—…`

// plainLetters has the capitals that are no letter with an accent to Unicode.
var plainLetters = map[rune]string{'ß': "SS", 'ẞ': "SS", 'Œ': "OE", 'Æ': "AE", 'Ĳ': "IJ", 'Ø': "O", 'Ł': "L", 'Đ': "D", 'Ð': "D", 'Þ': "TH"}

// foldSecret returns a text in capitals without accents, with its spaces and punctuation in place.
func foldSecret(typed string) (string, *problem.Problem) {
	var text strings.Builder
	for _, c := range strings.Join(strings.Fields(typed), " ") {
		bare := []rune(norm.NFD.String(string(unicode.ToUpper(c))))[0]
		switch {
		case plainLetters[bare] != "":
			text.WriteString(plainLetters[bare])
		case model.IsLetter(bare):
			text.WriteRune(bare)
		case c == ' ' || strings.ContainsRune(secretPunctuation, c):
			text.WriteRune(c)
		default:
			return "", problem.Fault("secret-character", "character", string(c))
		}
	}
	if !strings.ContainsFunc(text.String(), model.IsLetter) {
		return "", problem.Fault("secret-without-letters")
	}
	return text.String(), nil
}

// countLetters gives a section with a secret a puzzle for each letter.
func (r *reader) countLetters(s *Section) {
	letters := s.Secret.Longest().Len()
	if letters == 0 {
		return
	}
	if s.Count != 0 && s.Count != letters {
		r.failAt(s.Key+".count", problem.Fault("count-unlike-secret", "count", s.Count, "letters", letters))
	}
	s.Count = letters
}
