package book_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"binarybook/books/output"
	"binarybook/layout/theme"
	"binarybook/testdata/desk"
	"binarybook/testdata/paper"
)

func TestThePlayfulThemeSpeaksSimplyUnlessTheSpecSaysOtherwise(t *testing.T) {
	t.Parallel()
	const simple, full = "Two together are fine", "Never put three"
	for keys, want := range map[string]string{
		"style: {theme: playful}": simple, "style: {theme: playful, wording: full}": full, "style: {wording: simple}": simple,
		"style: {theme: modern}": full, "style: {theme: playful}, text: {rule-1: Mine. My own rule.}": "My own rule",
	} {
		path := desk.New(t).Build("{seed: 1, front: [rules], sections: [{size: 6, count: 1}], "+keys+"}", "b.pdf")
		desk.WantText(t, paper.TextOf(t, path, 1, 1), want)
	}
}

func TestACertificateNamesTheBookUnlessTheUserHasTheirOwn(t *testing.T) {
	t.Parallel()
	const spec = "{title: Moons, seed: 1, front: [], back: [certificate], sections: [{exercise: lines}, {size: 6, count: 3}], %s}"
	for _, theme := range theme.Names() {
		path := desk.New(t).Build(fmt.Sprintf(spec, "style: {theme: "+theme+"}"), "b.pdf")
		desk.WantText(t, paper.TextOf(t, path, 0, 0), "Certificate", "Name", "has solved all 3 puzzles", "Moons", "Date", "Signed")
	}
	text := paper.TextOf(t, desk.New(t).Build(fmt.Sprintf(spec, "pages: {certificate: {text: My own}}"), "b.pdf"), 0, 0)
	desk.WantText(t, text, "My own")
	desk.WantNoText(t, text, "Signed")
}

func TestTheRulesShowTheBooksFirstSizeAndNoneOfItsAnswers(t *testing.T) {
	t.Parallel()
	for seed := range 4 {
		d := desk.New(t)
		spec := fmt.Sprintf("{seed: %d, front: [rules], style: {shade: no}, sections: [{size: 4, level: beginner, count: 40}]}", seed)
		var solved []string
		for _, g := range paper.GridsOn(paper.Render(t, d.Build(spec, "b.pdf"), 1, 100), 100) {
			if strings.Count(g.Pieces, "/") == 3 && !strings.Contains(g.Pieces, ".") {
				solved = append(solved, g.Pieces)
			}
		}
		shows := func(r output.Record) bool { return slices.Contains(solved, *r.Solution) }
		if len(solved) != 1 || slices.ContainsFunc(d.Records(spec), shows) {
			t.Errorf("seed %d: the rules show %q", seed, solved)
		}
	}
}
