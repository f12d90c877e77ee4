package spec

import (
	"regexp"
	"slices"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
	"binarybook/layout/theme"
)

const (
	mostEditions    = 50
	mostEditionName = 40 // characters
)

var editionKeys = []Key{
	{
		Name: "editions", Label: "Editions", Kinds: []string{KindBook, KindNewspaper},
		Type: Type{Shape: Editions, read: (*reader).listEditions},
		Help: "[Further versions](editions.md) with the same puzzles, such as large print, another language or another size.",
		More: "Each has a name, for its files or for a newspaper's folder, and takes any key that leaves the puzzles as they are.",
	},
}

// EditionKeys describes the keys that an edition may hold.
func EditionKeys() []Key {
	keys := Revised(topKeys, func(k Key) (Key, bool) { return k, !k.ChoosesPuzzles })
	return slices.DeleteFunc(keys, func(k Key) bool {
		return k.Type.Shape == Editions || !slices.ContainsFunc(editionKeys[0].Kinds, k.IsFor)
	})
}

var (
	editionName = regexp.MustCompile(`^[\pL\d]+(-[\pL\d]+)*$`)
	// companions end the names of the files that are written beside a publication's main one.
	companions = []string{"cover", "front", "key"}
)

// listEditions checks the names. The keys wait until the spec's own have been read.
func (r *reader) listEditions(v value) {
	example := problem.Phrase("editions-example")
	if !r.isMapping(v, example) {
		return
	}
	entries := r.entries(v)
	if len(entries) > mostEditions {
		r.fail(v, problem.Fault("too-many-editions", "count", len(entries), "limit", mostEditions))
		return
	}
	taken := map[string]*problem.Problem{}
	for _, suffix := range companions {
		taken[suffix] = problem.Phrase("companion-file", "suffix", suffix)
		for _, e := range entries {
			taken[e.word()+"-"+suffix] = problem.Phrase("companion-file-of-edition", "suffix", suffix, "edition", e.word())
		}
	}
	for _, e := range entries {
		switch name := e.word(); {
		case !editionName.MatchString(name) || len([]rune(name)) > mostEditionName:
			r.failKey(e, problem.Fault("bad-edition-name", "name", e.keyNode.Value, "limit", mostEditionName))
		case r.Kind == KindNewspaper && windowsDevice.MatchString(name):
			r.failKey(e, problem.Fault("edition-named-as-device", "name", name))
		case r.Kind != KindNewspaper && taken[name] != nil:
			r.failKey(e, problem.Fault("edition-name-taken", "file", r.Name()+"-"+name, "holder", taken[name]))
		case r.isMapping(e, example) || isNull(e.node):
			r.editions = append(r.editions, e)
		}
	}
}

// readEditions reads the spec again for each edition, with the edition's keys laid over its own.
// It needs a spec without faults, or each would be reported once more for every edition.
func (r *reader) readEditions(root *yaml.Node) {
	for _, e := range r.editions {
		layer, edition := r.afresh(), r.afresh()
		edition.Edition, edition.Main = e.word(), r.Spec
		merged := layer.overlay("", root, e.node)
		edition.setKind(r.Kind)
		edition.readKeys(edition.entries(value{node: merged}), topKeys)
		if r.Kind == KindBook {
			edition.settleSpine()
			edition.settleISBN(append([]*Spec{r.Spec}, r.Editions...))
		}
		edition.finish()
		edition.Avoid = nil // the spec itself chooses the puzzles
		r.problems = r.problems.WithEdition(edition.Edition, slices.Concat(layer.problems, edition.problems))
		r.Editions = append(r.Editions, edition.Spec)
	}
}

// afresh returns a reader of the same text that has read nothing yet.
func (r *reader) afresh() *reader {
	return &reader{Spec: blank(r.Path), typed: r.typed, system: r.system}
}

// IsEdition reports whether a name, as typed, is this edition's.
func (s *Spec) IsEdition(typed string) bool { return s.Edition != "" && s.Edition == Normal(typed) }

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

func (s *Spec) isLargePrint() bool {
	return s.Style.LargePrint || theme.Named(s.Style.Theme).LargePrint
}
