package newspaper

import (
	"io"
	"slices"
	"strings"
	"time"

	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	layout "binarybook/layout/newspaper"
)

// dayFile is one of a day's files.
type dayFile struct {
	name string
	part string // panel, puzzle, solution, or webPage
}

const webPage = "html"

func (k *Plan) filesOf(date time.Time, number int) (files []dayFile) {
	n := k.calendar.spec.Newspaper
	stem := n.Filename.For(date, number)
	for _, format := range n.Formats {
		if format == webPage {
			files = append(files, dayFile{stem + ".html", webPage})
			continue
		}
		for _, part := range n.Files {
			name := stem
			if part != "panel" {
				name += "-" + part
			}
			files = append(files, dayFile{name + "." + format, part})
		}
	}
	return files
}

func (k *Plan) entries(d layout.Day) (entries []output.Entry, err error) {
	panel, puzzle, solution, err := k.plan.Artwork(d)
	if err != nil {
		return nil, err
	}
	artwork := map[string]*model.Document{"panel": panel, "puzzle": puzzle, "solution": solution}
	for _, file := range k.filesOf(d.Date, d.Number) {
		item := output.Item{Web: func(w io.Writer) error { return k.plan.WriteWeb(w, d) }}
		if file.part != webPage {
			item = output.Item{Documents: []output.Document{{Pages: artwork[file.part]}}}
		}
		entries = append(entries, output.Entry{Name: file.name, Item: item})
	}
	return entries, nil
}

// lockedFiles lists the files of the entries that are days.
func (k *Plan) lockedFiles(entries ...lock.Entry) (files []dayFile) {
	for _, e := range entries {
		if e.Date != "" {
			files = append(files, k.filesOf(e.Day(), e.Number)...)
		}
	}
	return files
}

// outdated names the files of days that have been taken out or renumbered, unless another day has the name.
func (k *Plan) outdated(f Feed) (names []string) {
	gone := slices.DeleteFunc(slices.Clone(f.lock.Entries), func(e lock.Entry) bool { return !e.Replaced })
	for _, c := range f.changes {
		gone = append(gone, c.was)
	}
	inUse := map[dayFile]bool{}
	for _, file := range k.lockedFiles(f.lock.Days()...) {
		inUse[file] = true
	}
	for _, file := range k.lockedFiles(gone...) {
		if !inUse[file] {
			names = append(names, file.name)
		}
	}
	return names
}

// resendNotes lists, a day a line, the files that --renumber has changed, and those that no day has any more.
func (k *Plan) resendNotes(folder string, f Feed) (notes problem.List) {
	sent, changed := map[dayFile]bool{}, map[string]change{}
	for _, c := range f.changes {
		changed[c.now.Date] = c
		for _, file := range k.lockedFiles(c.was) {
			sent[file] = true
		}
	}
	var send, discard []string
	inUse := map[dayFile]bool{}
	for _, d := range f.days {
		files := k.filesOf(d.Date, d.Number)
		for _, file := range files {
			inUse[file] = true
		}
		if c, ok := changed[iso(d.Date)]; ok || sent[files[0]] { // a new day may take the number, and so the name, of an old one
			old := k.lockedFiles(c.was)
			sameBareGrid := func(f dayFile) bool {
				return (f.part == "puzzle" || f.part == "solution") && slices.Contains(old, f) && c.was.Puzzle.Givens == d.Puzzle.Givens
			}
			send = withLine(send, slices.DeleteFunc(files, sameBareGrid))
		}
	}
	for _, c := range f.changes {
		discard = withLine(discard, slices.DeleteFunc(k.lockedFiles(c.was), func(f dayFile) bool { return inUse[f] }))
	}
	if name := k.calendar.spec.Edition; send != nil && name != "" {
		notes = append(notes, problem.Note("send-edition-again", "folder", folder, "edition", name, "files", send))
	} else if send != nil {
		notes = append(notes, problem.Note("send-again", "folder", folder, "files", send))
	}
	if discard != nil {
		notes = append(notes, problem.Note("discard-sent", "files", discard))
	}
	return notes
}

func withLine(lines []string, files []dayFile) []string {
	if len(files) == 0 {
		return lines
	}
	var names []string
	for _, file := range files {
		names = append(names, file.name)
	}
	return append(lines, strings.Join(names, ", "))
}
