package preview

// Curve is the work of a book's puzzles.
type Curve struct {
	Document int       `json:"document"` // the index of the one that has their pages
	Sections []Stretch `json:"sections"`
	Dots     []Dot     `json:"dots"` // section by section; with several puzzles on a page, one place after the other
	Locked   Locked    `json:"locked"`
}

// Stretch is a section's part of a curve.
type Stretch struct {
	Title string `json:"title"`
	Count int    `json:"count"`
}

// Dot is one puzzle.
type Dot struct {
	Number int  `json:"number"`
	Work   int  `json:"work"` // 0 for a user's puzzle that is beyond every level
	Page   int  `json:"page"`
	Falls  bool `json:"falls,omitzero"` // by more than a tenth, where the curve is meant to rise
}

// Locked says whether a book has puzzles from the lock, and whether they can be made afresh.
type Locked string

// The values of Locked.
const (
	NoneLocked Locked = "none"
	Draft      Locked = "draft" // nothing has been printed
	Kept       Locked = "kept"  // they may be in print
)
