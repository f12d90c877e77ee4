package newspaper

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/lock"
	"binarybook/books/output"
	"binarybook/engine"
	"binarybook/internal/problem"
	layout "binarybook/layout/newspaper"
)

// dayFile is one of a day's files.
type dayFile struct {
	name   string
	kind   string        // panel, puzzle, solution, or webPage
	puzzle engine.Puzzle // of a bare grid
}

const webPage = "html"

// filesOf gives a prize's bare solution not to its own day, but to the day that prints it.
func (k *Plan) filesOf(d layout.Day) (files []dayFile) {
	if d.Parts == nil {
		return nil
	}
	n := k.calendar.spec.Newspaper
	stem := n.Filename.For(d.Date, d.Number)
	for _, format := range n.Formats {
		add := func(kind string, p engine.Puzzle, name ...string) {
			name = slices.DeleteFunc(name, func(word string) bool { return word == "" })
			if kind == webPage || format != webPage && slices.Contains(n.Files, kind) {
				files = append(files, dayFile{strings.Join(name, "-") + "." + format, kind, p})
			}
		}
		if format == webPage {
			add(webPage, engine.Puzzle{}, stem)
		}
		add("panel", engine.Puzzle{}, stem)
		for i, part := range d.Parts {
			add("puzzle", part.Puzzle, stem, d.Letter(i), "puzzle")
			if !part.Prize {
				add("solution", part.Puzzle, stem, d.Letter(i), "solution")
			}
		}
		for _, solved := range d.Solves {
			for i, part := range solved.Parts {
				if part.Prize {
					add("solution", part.Puzzle, stem, "prize", strconv.Itoa(solved.Number), solved.Letter(i))
				}
			}
		}
	}
	return files
}

func (k *Plan) entries(panel layout.Panel) (entries []output.Entry) {
	for _, file := range k.filesOf(panel.Day) {
		var item output.Item
		switch file.kind {
		case webPage:
			item.Web = panel.WriteWeb
		case "panel":
			item.Documents = []output.Document{{Pages: panel.Artwork()}}
		default:
			item.Documents = []output.Document{{Pages: k.plan.Bare(panel.Day, file.puzzle, file.kind == "solution")}}
		}
		entries = append(entries, output.Entry{Name: file.name, Item: item})
	}
	return entries
}

func (k *Plan) namesOf(days ...layout.Day) map[string]bool {
	names := map[string]bool{}
	for _, d := range days {
		for _, file := range k.filesOf(d) {
			names[file.name] = true
		}
	}
	return names
}

// daysLike returns an entry's day with one part and with several, since the lock does not say how many a replaced day had.
func daysLike(e lock.Entry) (days []layout.Day) {
	for _, count := range []int{1, max(2, e.Part+1)} {
		parts := make([]layout.Part, count)
		parts[min(e.Part, count-1)].Prize = e.Puzzle.Total() > 0
		days = append(days, layout.Day{Date: e.Day(), Number: e.Number, Parts: parts})
	}
	return days
}

// outdated names the files that days may have had before they were taken out, replaced or renumbered, unless a day has the name now.
func (k *Plan) outdated(f Feed) []string {
	var gone, standing []layout.Day
	for _, c := range f.changes {
		gone = append(gone, c.was)
	}
	prizes := map[string][]layout.Day{} // by date, also those that are replaced
	for _, e := range f.lock.Entries {
		if isPrize(&e) {
			prizes[e.Date] = append(prizes[e.Date], daysLike(e)...)
		}
	}
	for _, e := range f.lock.Entries {
		if e.Replaced && e.Date != "" {
			for _, d := range daysLike(e) {
				for _, solved := range e.Solved() {
					d.Solves = append(d.Solves, prizes[solved]...)
				}
				gone = append(gone, d)
			}
		}
	}
	if gone == nil {
		return nil
	}
	for _, e := range f.lock.Days() {
		standing = append(standing, dayIn(f.lock, e.Date))
	}
	names, inUse := k.namesOf(gone...), k.namesOf(standing...)
	maps.DeleteFunc(names, func(name string, _ bool) bool { return inUse[name] })
	return slices.Sorted(maps.Keys(names))
}

// resendNotes lists, a day a line, the files that --renumber has changed, and those that no day has any more.
func (k *Plan) resendNotes(folder string, f Feed) (notes problem.List) {
	var before []layout.Day
	changed := map[string]change{}
	for _, c := range f.changes {
		changed[iso(c.now.Date)], before = c, append(before, c.was)
	}
	var send, discard []string
	sent, inUse := k.namesOf(before...), k.namesOf(f.days...)
	for _, d := range f.days {
		files := k.filesOf(d)
		// A new day may take the number, and so the name, of an old one.
		if c, ok := changed[iso(d.Date)]; ok || slices.ContainsFunc(files, func(f dayFile) bool { return sent[f.name] }) {
			old := k.filesOf(c.was)
			send = withLine(send, slices.DeleteFunc(files, func(f dayFile) bool { return f.puzzle.Sound() && slices.Contains(old, f) }))
		}
	}
	for _, d := range before {
		discard = withLine(discard, slices.DeleteFunc(k.filesOf(d), func(f dayFile) bool { return inUse[f.name] }))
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
