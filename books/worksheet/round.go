package worksheet

import (
	"context"
	"slices"

	"binarybook/books/lock"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/books/supply"
	"binarybook/engine"
	"binarybook/layout/model"
)

// round is one set being given its puzzles. It goes by the lock alone, so sets come out the same together or one by one.
type round struct {
	*term
	set
	id          string                    // the set's, in the lock
	holders     []string                  // whose puzzles each pupil has: their own, or their group's if all have the same
	sectionKeys [][]lock.Key              // by group
	secrets     map[string][]model.Secret // by holder
	history     history
	holderOf    map[uint64]string // who has each small puzzle, by its fingerprint
}

func newRound(t *term, s set) *round {
	r := &round{term: t, set: s, id: t.setIDs[s.name], holders: slices.Clone(t.pupilIDs), holderOf: map[uint64]string{}}
	ids := t.groupIDsIn(s)
	var examples []engine.Puzzle
	for i, g := range s.groups {
		id := ""
		if g.name != "" {
			id = ids[i]
		}
		r.sectionKeys = append(r.sectionKeys, t.src.SheetKeys(r.id, id, g.sections))
		if g.plan != nil {
			examples = append(examples, g.plan.Example)
		}
	}
	if t.src.ShowExamples(examples) {
		clear(t.variety)
	}
	if t.keys.Same {
		for i, group := range s.groupOf {
			r.holders[i] = ids[group]
		}
	}
	r.secrets = r.dealSecrets()
	return r
}

func (r *round) order(group, section int, holder string, position int) source.Order {
	key := r.sectionKeys[group][section].At(position)
	key.Pupil = holder
	return source.Order{Key: key, Recipe: r.groups[group].sections[section].Recipe, Total: r.totalAt(group, section, holder, position)}
}

// missing returns an order for each puzzle of a group's section that the lock lacks.
func (r *round) missing(group, index int) (orders []source.Order) {
	section := r.groups[group].sections[index]
	if section.Kind() == spec.OwnPuzzles {
		return nil
	}
	for _, holder := range r.holdersIn(group) {
		for i := range section.Count {
			if o := r.order(group, index, holder, i+1); r.src.Lock.Find(o.Key) == nil {
				orders = append(orders, o)
			}
		}
	}
	return orders
}

// fill locks the puzzles that the sheets lack.
func (r *round) fill(ctx context.Context, willReplace bool) error {
	r.retireUnfit()
	total := 0
	for group, g := range r.groups {
		for index := range g.sections {
			total += len(r.missing(group, index))
		}
	}
	if total == 0 && !willReplace {
		return nil
	}
	r.src.ForgetBans()
	r.src.BanLocked(func(e lock.Entry) bool { return e.Seed == r.src.Seed && (e.Set == r.id || !supply.IsSmall(e.Puzzle)) })
	r.history = historyOf(r.src, r.id)
	r.src.Expect(total)
	for group, g := range r.groups {
		for index, section := range g.sections {
			if err := r.lockPuzzles(ctx, section, r.missing(group, index)); err != nil {
				return err
			}
		}
	}
	r.src.EndProgress()
	return nil
}

// lockPuzzles meets the orders of one section: with new puzzles close to the typical one while they last, and then by sharing.
func (r *round) lockPuzzles(ctx context.Context, section *spec.Section, orders []source.Order) error {
	if orders == nil {
		return nil
	}
	typical, err := r.src.Supplier.Typical(ctx, section.Recipe)
	if err != nil {
		return r.src.Shortage(err, section, 0)
	}
	for i, o := range orders {
		orders[i].Suits = typical
		orders[i].Shun = func(p engine.Puzzle) bool { return r.history.mayHaveHad(o.Key.Pupil, p.Fingerprint()) }
	}
	fresh, err := r.src.Make(ctx, orders)
	for i, p := range fresh {
		r.add(orders[i].Key, p)
	}
	if _, short := supply.AsExhausted(err); short {
		err = r.share(ctx, orders[len(fresh):])
	}
	return r.src.Shortage(err, section, 0)
}

func (r *round) add(key lock.Key, p engine.Puzzle) {
	entry := lock.Entry{Key: key, Puzzle: p}
	r.src.Lock.Add(entry)
	r.history.add(entry, r.id)
}
