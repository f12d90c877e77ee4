package worksheet

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/internal/lock"
	"binarybook/books/internal/source"
	"binarybook/books/internal/spec"
	"binarybook/layout"
)

// class is one set of sheets being given its puzzles.
type class struct {
	src      *source.Source
	sections []*spec.Section
	keys     []lock.Key      // of each section
	pupils   []string        // as the lock knows them, sorted, so that the order of the list changes nothing
	renewed  map[string]bool // the pupils who have a puzzle that is new
}

// pupilHashes returns what stands for each sheet's pupil in the lock: a hash of the name, salted with
// the seed, and of which pupil of that name it is.
func pupilHashes(seed string, names []string) []string {
	hashes, earlier := make([]string, len(names)), map[string]int{}
	for i, name := range names {
		name = strings.ToLower(strings.ReplaceAll(name, "’", "'"))
		earlier[name]++
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %d", seed, name, earlier[name]))
		hashes[i] = hex.EncodeToString(sum[:8])
	}
	return hashes
}

// handOut gives the sheets their puzzles and codes. The numbers in replace get a new puzzle on every sheet.
func (k *Plan) handOut(ctx context.Context, src *source.Source, replace []string) ([]layout.Sheet, error) {
	spots, err := source.SpotsToReplace(replace, k.sections)
	if err != nil {
		return nil, err
	}
	hashes := pupilHashes(src.Seed, k.known)
	var ownOnly *lock.Key
	if !slices.ContainsFunc(k.sections, func(section *spec.Section) bool { return section.From == "" }) {
		ownOnly = &lock.Key{Seed: src.Seed, Set: k.set}
	}
	src.Lock.AdoptVersion1Codes(hashes, ownOnly)
	c := class{src, k.sections, src.Keys(k.set, k.sections), slices.Sorted(slices.Values(hashes)), map[string]bool{}}
	// Earlier sets count too, so that next week's puzzles are new, unless the grid is so small that they would run out.
	src.BanLocked(func(e lock.Entry) bool {
		g := e.Puzzle.Givens
		return e.Seed == src.Seed && (e.Set == k.set || g.Width()*g.Height() >= 64)
	})
	if err := c.fill(ctx); err != nil {
		return nil, err
	}
	for _, spot := range spots {
		if err := c.replace(ctx, spot); err != nil {
			return nil, err
		}
	}
	sheets, uncoded := slices.Clone(k.sheets), make([]lock.Sheet, len(k.sheets))
	var printed []source.Printed
	for i, pupil := range hashes {
		sheet := &sheets[i]
		for index, section := range c.sections {
			sheet.Puzzles = append(sheet.Puzzles, src.Own(section)...)
			for position := 1; section.From == "" && position <= section.Count; position++ {
				p := src.Lock.Find(c.key(index, pupil, position)).Puzzle
				sheet.Puzzles = append(sheet.Puzzles, p)
				printed = append(printed, source.Printed{Name: strconv.Itoa(len(sheet.Puzzles)), Puzzle: p})
			}
		}
		uncoded[i] = lock.Sheet{Pupil: pupil, Puzzles: sheet.Puzzles, Reprint: !c.renewed[pupil]}
	}
	for i, code := range src.Lock.Codes(src.Seed, k.set, uncoded) {
		sheets[i].Code = code
	}
	src.WarnOfRepeats(printed)
	src.RecordOwn(c.sections)
	return sheets, nil
}

func (c class) key(section int, pupil string, position int) lock.Key {
	key := c.keys[section].At(position)
	key.Pupil = pupil
	return key
}

// fill locks the puzzles that the sheets lack, all close to the typical one of their recipe.
func (c class) fill(ctx context.Context) error {
	missing, total := make([][]source.Order, len(c.sections)), 0
	for i, section := range c.sections {
		for _, pupil := range c.pupils {
			for position := 1; section.From == "" && position <= section.Count; position++ {
				if key := c.key(i, pupil, position); c.src.Lock.Find(key) == nil {
					missing[i], total = append(missing[i], source.Order{Key: key, Recipe: section.Recipe}), total+1
					c.renewed[pupil] = true
				}
			}
		}
	}
	c.src.Expect(total)
	for i, section := range c.sections {
		if err := c.lockTypical(ctx, missing[i]); err != nil {
			return c.src.Shortage(err, section, 0)
		}
	}
	return nil
}

func (c class) lockTypical(ctx context.Context, orders []source.Order) error {
	if orders == nil {
		return nil
	}
	suits, err := c.src.Typical(ctx, orders[0].Recipe)
	if err != nil {
		return err
	}
	for i := range orders {
		orders[i].Suits = suits
	}
	fresh, err := c.src.Make(ctx, orders)
	for i, p := range fresh {
		c.src.Lock.Add(lock.Entry{Key: orders[i].Key, Puzzle: p})
	}
	return err
}

func (c class) replace(ctx context.Context, spot source.Spot) error {
	recipe := c.sections[spot.Section].Recipe
	suits, err := c.src.Typical(ctx, recipe)
	if err != nil {
		return err
	}
	for _, pupil := range c.pupils {
		if err := c.src.Replace(ctx,
			source.Order{Key: c.key(spot.Section, pupil, spot.Position), Recipe: recipe, Suits: suits}); err != nil {
			return err
		}
		c.renewed[pupil] = true
	}
	c.src.Note("replaced puzzle %d on every sheet; the sheets have new codes", spot.Number)
	return nil
}
