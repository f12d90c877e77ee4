package newspaper

import (
	"io"
	"slices"
	"strings"
	"time"

	"binarybook/books/internal/lock"
	"binarybook/books/internal/output"
	"binarybook/layout"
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
	artwork := map[string]*layout.Document{"panel": panel, "puzzle": puzzle, "solution": solution}
	for _, file := range k.filesOf(d.Date, d.Number) {
		item := output.Item{Web: func(w io.Writer) error { return k.plan.WriteWeb(w, d) }}
		if file.part != webPage {
			item = output.Item{Documents: []output.Document{{Pages: artwork[file.part]}}}
		}
		entries = append(entries, output.Entry{Name: file.name, Item: item})
	}
	return entries, nil
}

func (k *Plan) lockedFiles(e lock.Entry) []dayFile {
	if e.Date == "" {
		return nil
	}
	return k.filesOf(dateOf(e.Date), e.Number)
}

// resendNotes lists, a day a line, the files that --renumber has changed, and those that no day has any more.
func (k *Plan) resendNotes(folder string, changes []change) (notes []string) {
	inUse := map[dayFile]bool{}
	for _, c := range changes {
		for _, file := range k.lockedFiles(c.now) {
			inUse[file] = true
		}
	}
	var send, discard string
	for _, c := range changes {
		old := k.lockedFiles(c.was)
		sameBareGrid := func(f dayFile) bool { return (f.part == "puzzle" || f.part == "solution") && slices.Contains(old, f) }
		send += lineOf(slices.DeleteFunc(k.lockedFiles(c.now), sameBareGrid))
		discard += lineOf(slices.DeleteFunc(old, func(f dayFile) bool { return inUse[f] }))
	}
	if send != "" {
		notes = append(notes, "send these files in "+folder+" again:"+send)
	}
	if discard != "" {
		notes = append(notes, "discard these files in "+folder+", and wherever you have sent them:"+discard)
	}
	return notes
}

func lineOf(files []dayFile) string {
	if len(files) == 0 {
		return ""
	}
	var names []string
	for _, file := range files {
		names = append(names, file.name)
	}
	return "\n  " + strings.Join(names, ", ")
}
