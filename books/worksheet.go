package books

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"strings"

	"binarybook/books/internal/lock"
	"binarybook/books/internal/spec"
	"binarybook/books/internal/supply"
	"binarybook/engine"
	"binarybook/layout"
)

type worksheet struct {
	spec   *spec.Spec
	plan   *layout.WorksheetPlan
	sheets []layout.Sheet // without their codes and puzzles
}

func (s *Spec) planWorksheet(ctx context.Context, sections []*spec.Section) {
	sheets := s.readPupils()
	if len(sections) == 0 {
		return
	}
	b := s.spec.Book
	description := layout.Worksheet{
		Style: b.Style, Paper: b.Paper, Title: b.Title, Subtitle: b.Subtitle, Author: b.Author, Set: s.spec.Set,
		Distinct: b.Distinct, Sections: s.layoutSections(sections),
	}
	each := 0
	for _, section := range sections {
		if needs := section.Recipe.Needs; needs != 0 && !slices.Contains(description.Practise, needs) {
			description.Practise = append(description.Practise, needs)
		}
		each += section.Count
	}
	if each*len(sheets) > spec.MostPuzzles {
		s.fail("sections", "ask for fewer", "%d sheets of %d puzzles are more than the limit of %d puzzles", len(sheets), each, spec.MostPuzzles)
		return
	}
	plan, faults := layout.PlanWorksheet(description)
	s.takeFaults(faults, sections)
	s.kind = worksheet{s.spec, plan, sheets}
	s.tryScarce(ctx, sections, len(sheets))
}

// owners returns what stands for each sheet's pupil in the lock: a hash of the name, salted with
// the seed, and of which pupil of that name it is.
func owners(seed string, sheets []layout.Sheet) []string {
	hashes, earlier := make([]string, len(sheets)), map[string]int{}
	for i, sheet := range sheets {
		name := strings.ToLower(strings.ReplaceAll(sheet.Pupil, "’", "'"))
		earlier[name]++
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %d", seed, name, earlier[name]))
		hashes[i] = hex.EncodeToString(sum[:8])
	}
	return hashes
}

// sheetCode is four characters that cannot be taken for each other on a photocopy, and spell no word.
func sheetCode(set, owner string, clash int) string {
	const consonants, digits = "BCDFGHJKLMNPRSTVWXZ", "234679"
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %s %d", set, owner, clash))
	return string([]byte{consonants[int(sum[0])%len(consonants)], consonants[int(sum[1])%len(consonants)], digits[int(sum[2])%len(digits)], consonants[int(sum[3])%len(consonants)]})
}

// fill gives the sheets their codes and puzzles. They are served in the order of their hashes, so that
// the order of the list changes nothing.
func (k worksheet) fill(ctx context.Context, b *build) ([]layout.Sheet, error) {
	sheets, hashes := slices.Clone(k.sheets), owners(b.seed, k.sheets)
	order := make([]int, len(sheets))
	for i := range order {
		order[i] = i
	}
	keys := sectionKeys(b.seed, k.spec.Sections)
	keyOf := func(section, sheet, index int) lock.Key {
		key := at(keys[section], index)
		key.Set, key.Pupil = k.spec.Set, hashes[sheet]
		return key
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(hashes[i], hashes[j]) })
	// Earlier sets count too, so that next week's puzzles are new, unless the grid is so small that they would run out.
	b.banLocked(func(e lock.Entry) bool {
		g := e.Puzzle.Givens
		return e.Seed == b.seed && (e.Set == k.spec.Set || g.Width()*g.Height() >= 64)
	})
	b.maker.Progress = counter(b.Progress, "puzzles", len(sheets)*len(k.plan.PageOf))
	var made []engine.Puzzle
	for s, section := range k.spec.Sections {
		var missing []lock.Key
		for _, sheet := range order {
			for i := 0; section.From == "" && i < section.Count; i++ {
				if key := keyOf(s, sheet, i); b.locked.find(key) == nil {
					missing = append(missing, key)
				}
			}
		}
		if err := b.makeMatched(ctx, section, missing); err != nil {
			return nil, err
		}
		for sheet := range sheets {
			sheets[sheet].Puzzles = append(sheets[sheet].Puzzles, b.own[section]...)
			for i := 0; section.From == "" && i < section.Count; i++ {
				p := b.locked.find(keyOf(s, sheet, i)).Puzzle
				sheets[sheet].Puzzles, made = append(sheets[sheet].Puzzles, p), append(made, p)
			}
		}
	}
	taken := map[string]bool{"": true}
	for _, sheet := range order {
		for clash := 0; taken[sheets[sheet].Code]; clash++ {
			sheets[sheet].Code = sheetCode(k.spec.Set, hashes[sheet], clash)
		}
		taken[sheets[sheet].Code] = true
	}
	return sheets, b.settleOwn(made)
}

// makeMatched makes and locks puzzles that are all close to the typical one of their recipe.
func (b *build) makeMatched(ctx context.Context, section *spec.Section, keys []lock.Key) error {
	if len(keys) == 0 {
		return nil
	}
	suits, err := supply.Typical(ctx, section.Recipe, b.Jobs)
	var fresh []engine.Puzzle
	if err == nil {
		fresh, err = b.maker.Collect(ctx, len(keys), func(i int) supply.Order {
			return supply.Order{Recipe: section.Recipe, Key: keys[i].String(), Suits: suits}
		})
	}
	if err != nil {
		return b.explainShortage(err, section, 0)
	}
	for i, p := range fresh {
		b.locked.add(lock.Entry{Key: keys[i], Puzzle: p})
	}
	return nil
}

func (k worksheet) build(ctx context.Context, b *build) error {
	out, err := b.target()
	if err != nil {
		return err
	}
	sheets, err := k.fill(ctx, b)
	if err != nil {
		return err
	}
	class, key, err := k.plan.Fill(sheets)
	if err != nil {
		return err
	}
	b.result.Puzzles = len(sheets) * len(k.plan.PageOf)
	switch out.format() {
	case "json":
		var records []Record
		for s, sheet := range sheets {
			for i, p := range sheet.Puzzles {
				r := NewRecord(p)
				r.Number, r.Page, r.Pupil, r.Code = i+1, s*k.plan.Pages+k.plan.PageOf[i], sheet.Pupil, sheet.Code
				records = append(records, r)
			}
		}
		return b.write(ctx, file{out.path(), writeRecords(records)})
	case "html":
		return b.write(ctx, file{out.path(), func(w io.Writer) error { return k.plan.WriteWeb(w, sheets) }})
	}
	b.result.Pages = class.Pages()
	return b.write(ctx, append(b.filesOf(ctx, class, out), b.filesOf(ctx, key, out.beside("key"))...)...)
}

func (k worksheet) describe(w *strings.Builder) {
	p := k.plan
	fmt.Fprintf(w, "%s, each with %s on %s of %s\n", plural(len(k.sheets), "sheet"), plural(len(p.PageOf), "puzzle"), plural(p.Pages, "page"), bothUnits(p.Width, p.Height))
	for i, section := range k.spec.Sections {
		fmt.Fprintf(w, "Section %d: %s, cells of %s\n", i+1, plural(section.Count, "puzzle"), millimetres(p.Cells[i]))
	}
	for i, sheet := range k.sheets {
		if sheet.Pupil != "" {
			fmt.Fprintf(w, "Pupil %d: %s\n", i+1, sheet.Pupil)
		}
	}
}
