package lock

import (
	"fmt"
	"slices"

	"binarybook/engine"
	"binarybook/layout/model"
)

// marking is the marks that a puzzle has whenever it is to make a total.
type marking struct {
	Of    int      `json:"of"` // the puzzle, by its place in the lock, from 1
	Total int      `json:"total"`
	Cells []string `json:"cells"`
}

type puzzleTotal struct {
	identity
	total int
}

// indexMarking reports whether a marking is sound, and if so lets Spell find it.
func (l *Lock) indexMarking(m marking) bool {
	if m.Of < 1 || m.Of > len(l.Entries) || len(m.Cells) != engine.LetterMarks {
		return false
	}
	p, err := l.Entries[m.Of-1].Puzzle.WithMarks(m.Cells, m.Total)
	if err != nil {
		return false
	}
	l.rememberMarks(p)
	return true
}

func (l *Lock) rememberMarks(p engine.Puzzle) {
	if l.marks == nil {
		l.marks = map[puzzleTotal]engine.Marks{}
	}
	l.marks[puzzleTotal{identityOf(p), p.Total()}] = p.Marks
}

// Spell returns the puzzles of a book or a sheet, which must be in the lock, with the marks that spell its secrets.
// A puzzle that has stood for its letter before has the same marks again.
func (l *Lock) Spell(puzzles []engine.Puzzle, secrets []model.Secret) ([]engine.Puzzle, error) {
	puzzles = slices.Clone(puzzles)
	for _, secret := range secrets {
		for i, total := range secret.Totals() {
			if at := secret.First + i; secret.First < 0 || secret.First >= len(puzzles)-i || !l.mark(&puzzles[at], total) {
				return nil, fmt.Errorf("puzzle %d cannot spell its letter of the secret", at+1)
			}
		}
	}
	return puzzles, nil
}

func (l *Lock) mark(p *engine.Puzzle, total int) (ok bool) {
	p.Marks, ok = l.marks[puzzleTotal{identityOf(*p), total}]
	if ok {
		return true
	}
	*p, ok = p.Marked(engine.LetterMarks, total)
	if ok {
		l.markings = append(l.markings, marking{l.places[identityOf(*p)], total, p.Marks.Names()})
		l.rememberMarks(*p)
		l.changed = true
	}
	return ok
}

// printedOn returns a sheet's puzzles with their marks. They were checked when the sheet was read or coded.
func (l *Lock) printedOn(s sheet, places []int) []engine.Puzzle {
	puzzles, _ := l.Spell(l.puzzlesAt(places), s.Secrets)
	return puzzles
}

// Hand says who is dealt a word of a list, and for which sheet.
type Hand struct {
	Seed  string `json:"seed"`
	Set   string `json:"set,omitempty"`
	Pupil string `json:"pupil"`
	List  string `json:"list"`            // from ListName
	Again int    `json:"again,omitempty"` // how often the list stands earlier on the sheet
}

// Deal is a word that has been dealt.
type Deal struct {
	Hand
	Word string `json:"word"`
}

// ListName returns a hash of a list of secrets, in any order.
func ListName(words []string) string {
	return shortSum(fmt.Appendf(nil, "%q", slices.Sorted(slices.Values(words))))
}

// Deals returns every word that has been dealt. The caller must not change them.
func (l *Lock) Deals() []Deal { return l.deals }

// AddDeal records the word of a hand that has none yet.
func (l *Lock) AddDeal(d Deal) {
	l.deals = append(l.deals, d)
	l.changed = true
}
