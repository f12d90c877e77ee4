package spec

// This file keeps from an edition what is true of the main book alone.

import "binarybook/internal/problem"

// Inherits reports whether an edition has a key from the main spec.
func (s *Spec) Inherits(key string) bool {
	return s.Main != nil && s.Has(key) && s.places[key] == s.Main.places[key]
}

// settleSpine drops a spine that was measured for other paper, and a page count that confirms another spine.
func (r *reader) settleSpine() {
	own, main := r.Paper, r.Main.Paper
	sameStock := own.Printer == main.Printer && own.Cream == main.Cream && own.Color == main.Color &&
		own.Premium == main.Premium && own.Hardcover == main.Hardcover
	if r.Inherits("cover.spine") && main.OnDemand() && !sameStock {
		r.Book.Cover.Spine = 0
	}
	if r.Inherits("cover.spine-pages") && !r.Inherits("cover.spine") {
		r.Book.SpinePages = 0
	}
}

// settleISBN keeps one ISBN from standing on two different books. The earlier ones are the main book and the editions above this one.
func (r *reader) settleISBN(earlier []*Spec) {
	for _, other := range earlier {
		if r.Book.ISBN == "" || isbnIdentity(r.Book.ISBN) != isbnIdentity(other.Book.ISBN) || !r.isOtherBookThan(other) {
			continue
		}
		switch {
		case r.Inherits("isbn"):
			r.Book.ISBN = ""
		case other.Edition == "":
			r.failAt("isbn", problem.Fault("isbn-of-main-book"))
		default:
			r.failAt("isbn", problem.Fault("isbn-of-other-edition", "edition", other.Edition))
		}
	}
	asksForBarcode := r.Has("cover.barcode") && !r.Inherits("cover.barcode") || r.Has("cover.price") && !r.Inherits("cover.price")
	if r.Book.ISBN == "" && r.Book.Cover != nil && !asksForBarcode {
		r.Book.Cover.Barcode, r.Book.Cover.Cents = false, 0
	}
}

// isOtherBookThan reports whether shops take the two for different books. Pages to print at home are one book on any paper.
func (s *Spec) isOtherBookThan(other *Spec) bool {
	if s.Style.Language != other.Style.Language || s.isLargePrint() != other.isLargePrint() {
		return true
	}
	a, b := s.Paper, other.Paper
	return a.OnDemand() && b.OnDemand() && (a.Width != b.Width || a.Height != b.Height || a.Hardcover != b.Hardcover)
}

func (s *Spec) isLargePrint() bool { return s.Style.LargePrint || s.Style.Theme == "clear" }
