package main

import (
	"context"
	"regexp"
	"strings"

	"binarybook/books/internal/files"
	"binarybook/books/internal/spec"
)

type example struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Title   string `json:"title"`
	About   string `json:"about"`
	Text    string `json:"text"`
	Picture string `json:"picture"`
}

// gallery is the examples, in the order in which a newcomer should meet them.
var gallery = []example{
	{Name: "classic", Title: "A book to print at home", About: "For anyone with a printer: 72 puzzles, easy to hard."},
	{Name: "classroom", Title: "Worksheets for a class", About: "For teachers: a different sheet each, and one answer key."},
	{Name: "paperback", Title: "A paperback to sell", About: "For self-publishers: pages and cover for Amazon KDP."},
	{Name: "children", Title: "A book for children", About: "For ages 6 to 9: suns and moons, in colour."},
	{Name: "daily", Title: "A daily newspaper puzzle", About: "For editors: a panel a day, cut to fit your slot."},
	{Name: "large-print", Title: "A large-print book", About: "For readers with weak eyes: big cells and clear type."},
	{Name: "booklet", Title: "A pocket booklet", About: "For a trip or a gift: print, fold and staple."},
	{Name: "signs", Title: "Puzzles with signs", About: "For solvers who want a twist: = and × between cells."},
	{Name: "course", Title: "A course in solving", About: "For learners: one technique at a time, with hints."},
}

var (
	seedValue = regexp.MustCompile(`(?m)^seed: \S+ *`)
	// terminalTalk is the remarks about commands and the files that they write.
	terminalTalk = regexp.MustCompile(`(?m)^# (Build it with|That writes|and a lock|Next month|Keep daily\.lock).*\n| Build (it|them) with: .*`)
)

func examples(_ context.Context) (all []example, err error) {
	for _, e := range gallery {
		text, err := sourceFile("binarybook/books", e.Name+".yaml")
		if err != nil {
			return nil, err
		}
		e.Text = terminalTalk.ReplaceAllString(strings.ReplaceAll(string(text), "\r\n", "\n"), "")
		parsed, problems := spec.Parse(new(files.Memory), e.Name+".yaml", e.Text)
		if err := problems.Err(); err != nil {
			return nil, err
		}
		e.Kind, e.Text = parsed.Kind, seedValue.ReplaceAllString(e.Text, "seed: SEED  ")
		all = append(all, e)
	}
	return all, nil
}
