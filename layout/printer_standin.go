package layout

// OnDemand reports whether the printer is a print-on-demand service: the book has a spine, and may have a cover.
func (p Paper) OnDemand() bool { return p.Printer == "kdp" || p.Printer == "lulu" }

// Folded reports whether the book is a booklet.
func (p Paper) Folded() bool { return p.Printer == "booklet" }

// Printers lists the names that Paper.Printer takes.
func Printers() []string { return []string{"home", "booklet", "kdp", "lulu"} }
