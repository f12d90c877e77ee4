package layout

import "binarybook/layout/internal/newspaper"

// Newspaper describes a daily panel: its Style, Title, Author, Logo and Link, its Width and Height, the sections of its Week,
// and the Paper of its proof.
type Newspaper = newspaper.Newspaper

// Day is one Date's Puzzle, with its Number, its own Title if it has one, and the Previous day that appeared.
type Day = newspaper.Day

// NewspaperPlan is a panel whose Width and Height are settled, whatever the day. It has each weekday's Cells and AnswerCells.
//
//	p.Artwork(day)     // the panel, the bare puzzle and the bare solution; the answer is checked first
//	p.Proof(days)      // the panels of a run at their true size
//	p.WriteWeb(w, day) // a page to play that day's puzzle on
type NewspaperPlan = newspaper.Plan

// PlanNewspaper settles a panel. The plan is nil if any fault is more than a warning.
func PlanNewspaper(n Newspaper) (*NewspaperPlan, []Fault) { return newspaper.NewPlan(n) }
