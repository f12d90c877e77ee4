package studio

import (
	"context"
	"encoding/json"
	"maps"

	"binarybook/books/spec"
	"binarybook/books/units"
	"binarybook/books/yamledit"
)

type keys = map[string]any

// largePrint returns the keys of a large-print edition, on the first paper on which the book builds.
// It keeps the book's printer if it can. A book that has a fault of its own gets the likeliest.
func (s *Studio) largePrint(ctx context.Context, r request) (answer, error) {
	tree, err := yamledit.Read(r.Text)
	if err != nil {
		return answer{}, err
	}
	folder, err := s.folderOf(r)
	if err != nil {
		return answer{}, err
	}
	usual, size := withoutSmallPrint(branch{value: tree}), "a4"
	if parsed, _ := spec.Parse(folder, r.specName(), r.Text); parsed != nil && parsed.Paper.Width > 0 &&
		units.Short(parsed.Paper.Width, parsed.Paper.Height).Code == "size-in-inches" {
		size = "letter"
	}
	atHome := func(size string) keys {
		return keys{"size": size, "printer": "home", "binding": "paperback", "ink": nil}
	}
	papers := []keys{{"size": size}, {"size": "8.25x11in"}, atHome(size), atHome("a3")}
	if printer, _ := (branch{value: tree}).member("page").member("printer").value.(string); spec.Normal(printer) == "booklet" {
		papers = papers[2:] // its sheets would be twice as large
	}
	var likeliest keys
	for _, paper := range papers {
		edition := maps.Clone(usual)
		edition["page"] = overlaid(branch{value: tree}.member("page"), paper)
		if likeliest == nil {
			likeliest = edition
		}
		if s.builds(ctx, r, edition) {
			return answer{Value: edition}, nil
		}
	}
	return answer{Value: likeliest}, nil
}

// overlaid leaves out what a printer at home needs only if the book says otherwise.
func overlaid(page branch, paper keys) keys {
	paper = maps.Clone(paper)
	ink, _ := page.member("ink").value.(string)
	if _, atHome := paper["ink"]; atHome && spec.Normal(ink) != "" && spec.Normal(ink) != "black" {
		paper["ink"] = "color"
	} else {
		delete(paper, "ink")
	}
	if page.member("binding").path == nil {
		delete(paper, "binding")
	}
	if _, atHome := paper["printer"]; atHome && page.member("flip").path != nil {
		paper["flip"] = nil
	}
	return paper
}

// withoutSmallPrint returns an edition that takes away all that fixes the size of a grid, and all that belongs to one ISBN.
func withoutSmallPrint(book branch) keys {
	removing := func(from branch, names ...string) keys {
		gone := keys{}
		for _, name := range names {
			if from.member(name).path != nil {
				gone[name] = nil
			}
		}
		return gone
	}
	edition := removing(book, "isbn")
	edition["style"] = keys{"theme": "clear"}
	var sections []keys
	for _, section := range book.member("sections").items() {
		sections = append(sections, removing(section, "per-page", "cell"))
		if len(sections[len(sections)-1]) > 0 {
			edition["sections"] = sections
		}
	}
	if gone := removing(book.member("answers"), "per-page"); len(gone) > 0 {
		edition["answers"] = gone
	}
	if cover := book.member("cover"); cover.path != nil && !spec.IsOff(cover.value) {
		own := removing(cover, "price", "barcode", "spine", "spine-pages")
		own["design"], edition["cover"] = "clear", own
	}
	return edition
}

func (s *Studio) builds(ctx context.Context, r request, edition keys) bool {
	value, _ := json.Marshal(edition) // plain values always encode
	text, err := yamledit.Apply(r.Text, []yamledit.Change{{Op: "set", Path: yamledit.Path{"editions", r.Edition}, Value: value}})
	if err != nil {
		return false
	}
	r.Text = text
	p, err := s.open(ctx, r)
	if err == nil {
		_, err = p.View(ctx, p.options(), r.words)
	}
	return err == nil
}
