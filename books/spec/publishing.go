package spec

import (
	"maps"
	"regexp"
	"slices"

	"binarybook/internal/problem"
)

// This file finds the words that should not go on sale.

var trademark = regexp.MustCompile(`(?i)\b(takuzu|binairo|binero|tango)s?\b`)

func (r *reader) spotTrademarks() {
	titles := map[string]string{"title": r.Title, "subtitle": r.Subtitle}
	for _, day := range r.Sections {
		if r.Kind == KindNewspaper {
			titles[day.Key+".title"] = day.Title
		}
	}
	for _, key := range slices.Sorted(maps.Keys(titles)) {
		if found := trademark.FindStringSubmatch(titles[key]); found != nil {
			r.warn(key, problem.Warning("trademark-in-title", "name", found[1]))
		}
	}
}

const placeholders = `(?:your|my|author'?s?|pen) name(?: here)?|your (?:shop|title|subtitle|text|publisher)(?: name)?(?: here)?|` +
	`book title|title here|untitled|j(?:ohn|ane) doe|tbd|x{3,}|(?:for|für|para|à|voor)[ \x{a0}]?(?:…|\.\.\.)|` +
	`ihr text|tu texto|votre texte|je tekst|` +
	`(?:uw|je|jouw) naam|(?:ihr|dein) name|(?:votre|ton) nom|(?:su|tu) nombre`

// A placeholder is all of a text, or follows a © sign. So "Write your name here" is none.
var placeholder = regexp.MustCompile(`(?i)^[\s\[<(]*(?:by )?(` + placeholders + `)[\s\]>).]*$|` +
	`(?:©|\(c\)|copyright)[\s\d,\[<]*(?:by )?(` + placeholders + `)(?:[\].,>]|\s*$)|(lorem ipsum)`)

// Placeholders returns a warning for each one in a book.
func (s *Spec) Placeholders() (found problem.List) {
	if s.Book == nil {
		return nil
	}
	texts := map[string]string{
		"title": s.Title, "subtitle": s.Subtitle, "author": s.Author, "footer": s.Style.Footer,
		"copyright": s.Book.Copyright, "introduction": s.Book.Introduction,
	}
	if cover := s.Book.Cover; cover != nil {
		texts["cover.blurb"], texts["cover.badge"] = cover.Blurb, cover.Badge
	}
	for name, page := range s.Pages {
		texts["pages."+name+".title"], texts["pages."+name+".text"] = page.Title, page.Text
	}
	for _, section := range s.Sections {
		texts[section.Key+".title"] = section.Title
	}
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		if match := placeholder.FindStringSubmatch(texts[key]); match != nil {
			found.Add(problem.Warning("placeholder-left", "key", key, "text", match[1]+match[2]+match[3]).At(s.Place(key)))
		}
	}
	return found
}
