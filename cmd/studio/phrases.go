package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"binarybook/books/studio/catalogue"
	"binarybook/books/studio/languages"
	"binarybook/web"
)

// This file finds all that the studio's page says, and gathers it in every language.

const tooOld = "This browser is too old for the studio. It needs Safari 16.4, Chrome or Edge 105, or Firefox 121, or a later one."

// quotes go round a field's label in a message.
const quotes = "“{0}”"

var (
	inScript = regexp.MustCompile("\\bt`([^`]*)`") // such a template holds no other
	value    = regexp.MustCompile(`\$\{[^{}]*\}`)
	notShown = regexp.MustCompile(`(?s)<head>.*</head>|<script.*?</script>|<noscript>.*?</noscript>|\{\{.*?\}\}`)
	inPage   = regexp.MustCompile(`aria-label="([^"]+)"|>\s*([^<>]*\pL\pL[^<>]*?)\s*<`)
)

// phrases returns each once, in the order in which they are met.
func phrases() (all []string, err error) {
	page, _ := web.Files.ReadFile("studio/page.html") // embedded files always read
	for _, found := range inPage.FindAllStringSubmatch(notShown.ReplaceAllString(string(page), ""), -1) {
		all = append(all, found[1]+found[2])
	}
	modules, _ := fs.Glob(web.Files, "studio/*.js")
	for _, module := range modules {
		script, _ := web.Files.ReadFile(module)
		for _, found := range inScript.FindAllStringSubmatch(string(script), -1) {
			count := -1
			all = append(all, value.ReplaceAllStringFunc(found[1], func(string) string {
				count++
				return fmt.Sprintf("{%d}", count)
			}))
		}
	}
	known, err := catalogue.Phrases()
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(all, []string{tooOld, quotes}, known), func(phrase string) (again bool) {
		again, seen[phrase] = seen[phrase], true
		return again
	}), err
}

// phrasebooks is what web/studio/language.js reads.
type phrasebooks struct {
	English []string            `json:"english"`
	Others  map[string][]string `json:"others"`
	Names   map[string]string   `json:"names"`
}

func allPhrasebooks() (phrasebooks, error) {
	english, err := phrases()
	// The long ones are in the examples' texts, which come translated.
	english = slices.DeleteFunc(english, func(phrase string) bool { return strings.Contains(phrase, "\n") })
	books := phrasebooks{english, map[string][]string{}, map[string]string{
		"de": "Deutsch", "en": "English", "es": "Español", "fr": "Français", "nl": "Nederlands",
	}}
	for _, code := range languages.Codes() {
		book := languages.PhrasebookOf(code)
		for _, phrase := range english {
			books.Others[code] = append(books.Others[code], book.Say(phrase))
		}
	}
	return books, err
}

func inAllLanguages(english string) map[string]string {
	said := map[string]string{"en": english}
	for _, code := range languages.Codes() {
		said[code] = languages.PhrasebookOf(code).Say(english)
	}
	return said
}
