// Package languages holds the studio's own words in the languages other than English. They are model-written.
package languages

import (
	"cmp"
	"embed"

	"gopkg.in/yaml.v3"
)

// They are apart, since only the messages go into the studio's program.
var (
	//go:embed */messages.txt
	files embed.FS
	//go:embed */page.yaml
	phrasebooks embed.FS
)

// Codes lists the languages.
func Codes() (codes []string) {
	folders, _ := files.ReadDir(".") // an embedded folder always reads
	for _, folder := range folders {
		codes = append(codes, folder.Name())
	}
	return codes
}

// Messages returns a language's catalogue of problems, which is empty for any but [Codes].
func Messages(code string) string {
	text, _ := files.ReadFile(code + "/messages.txt")
	return string(text)
}

// Phrasebook has the words of the page, the form and the examples, by their English.
type Phrasebook map[string]string

// PhrasebookOf returns an empty one for any language but [Codes].
func PhrasebookOf(code string) (book Phrasebook) {
	text, _ := phrasebooks.ReadFile(code + "/page.yaml")
	if err := yaml.Unmarshal(text, &book); err != nil {
		panic("the built-in phrasebook is damaged: " + err.Error())
	}
	return book
}

// Say returns a phrase as it is if there is no translation.
func (b Phrasebook) Say(english string) string { return cmp.Or(b[english], english) }
