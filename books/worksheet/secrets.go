package worksheet

import (
	"cmp"
	"slices"
	"strings"

	"binarybook/books/inputs"
	"binarybook/books/lock"
	"binarybook/books/spec"
	"binarybook/internal/problem"
	"binarybook/layout/model"
)

// checkSecrets returns those of a sheet in a set. Secrets in the set's own sections take the place of the usual one.
func checkSecrets(in *inputs.Inputs, s set, sections []*spec.Section) []spec.Secret {
	overall := s.own.Secret
	if spec.SetKey(sections[0].Key) == "" || spec.SetKey(overall.Key) != "" {
		return in.CheckSecrets(overall, sections)
	}
	if spec.SecretsOf(spec.Secret{}, sections) != nil {
		return in.CheckSecrets(spec.Secret{}, sections)
	}
	before := len(in.Problems)
	secrets := in.CheckSecrets(overall, sections)
	if len(in.Problems) > before {
		fault := in.Problems[before]
		in.Problems[before] = problem.Fault("usual-secret-unfit", "set", s.name, "problem", fault).At(fault.Place)
	}
	return secrets
}

// dealer gives out the words of lists. The lock keeps each, so that a change in the class changes nobody else's.
type dealer struct {
	lock  *lock.Lock
	words map[lock.Hand]string
	times map[lock.Deal]int // how often a holder has had a word of a list, in any set
}

func newDealer(l *lock.Lock) dealer {
	d := dealer{l, map[lock.Hand]string{}, map[lock.Deal]int{}}
	for _, deal := range l.Deals() {
		d.note(deal)
	}
	return d
}

func inAnySet(hand lock.Hand, word string) lock.Deal {
	hand.Set, hand.Again = "", 0
	return lock.Deal{Hand: hand, Word: word}
}

func (d dealer) note(deal lock.Deal) {
	d.words[deal.Hand] = deal.Word
	d.times[inAnySet(deal.Hand, deal.Word)]++
}

// wordFor returns the word that a hand has. Failing that, it takes one that neither neighbour has, then one that is new to
// the holder, and then the next in the list.
func (d dealer) wordFor(hand lock.Hand, list []string, before, after string) string {
	if len(list) == 1 {
		return list[0]
	}
	if slices.Contains(list, d.words[hand]) {
		return d.words[hand]
	}
	next := slices.Index(list, before) + 1
	inTurn := slices.Concat(list[next:], list[:next])
	wear := func(word string) []int {
		if word == before || word == after {
			return []int{1, d.times[inAnySet(hand, word)]}
		}
		return []int{0, d.times[inAnySet(hand, word)]}
	}
	deal := lock.Deal{Hand: hand, Word: slices.MinFunc(inTurn, func(a, b string) int { return slices.Compare(wear(a), wear(b)) })}
	d.lock.AddDeal(deal)
	d.note(deal)
	return deal.Word
}

// seat is a holder of puzzles, with a hand for each secret of their sheet.
type seat struct {
	holder  string
	secrets []spec.Secret
	hands   []lock.Hand
}

// seats returns the holders that have secrets, in the order of the class.
func (r *round) seats() (seats []seat) {
	for i, group := range r.groupOf {
		s := seat{holder: r.holders[i], secrets: r.groups[group].secrets}
		if s.secrets == nil || slices.Contains(r.holders[:i], s.holder) {
			continue
		}
		for _, secret := range s.secrets {
			hand := lock.Hand{Seed: r.src.Seed, Set: r.id, Pupil: s.holder, List: lock.ListName(secret.Texts)}
			for slices.Contains(s.hands, hand) {
				hand.Again++
			}
			s.hands = append(s.hands, hand)
		}
		seats = append(seats, s)
	}
	return seats
}

// dealSecrets returns each holder's secrets. Pupils who have the same puzzles have the same marks, and so the same word.
func (r *round) dealSecrets() map[string][]model.Secret {
	dealt, seats, d := map[string][]model.Secret{}, r.seats(), newDealer(r.src.Lock)
	wordAt := func(seat, secret int) string {
		if seat < 0 || seat == len(seats) || secret >= len(seats[seat].hands) {
			return ""
		}
		return d.words[seats[seat].hands[secret]]
	}
	for i, s := range seats {
		for j, secret := range s.secrets {
			word := d.wordFor(s.hands[j], secret.Texts, wordAt(i-1, j), wordAt(i+1, j))
			dealt[s.holder] = append(dealt[s.holder], model.Secret{Text: word, First: secret.First})
			if len(secret.Texts) > 1 && r.keys.Same && len(seats) == 1 && r.keys.Sets == nil {
				r.warnOnce(secret.Key, problem.Note("secret-list-with-same"))
			}
		}
	}
	return dealt
}

// totalAt returns what a holder's puzzle must add up to, or 0.
func (r *round) totalAt(group, section int, holder string, position int) int {
	index := position - 1
	for _, earlier := range r.groups[group].sections[:section] {
		index += earlier.Count
	}
	return model.TotalAt(r.secrets[holder], index)
}

// retireUnfit frees the places of the locked puzzles that cannot carry their letters. The sheets that had them stay in the lock.
func (r *round) retireUnfit() {
	for group, g := range r.groups {
		for _, holder := range r.holdersIn(group) {
			for index, section := range g.sections {
				for i := range section.Count {
					o := r.order(group, index, holder, i+1)
					if locked := r.src.Lock.Find(o.Key); locked != nil && !o.Fits(locked.Puzzle) {
						r.src.Lock.Retire(o.Key)
						r.warnOnce(section.Key, problem.Note("replaced-for-secret"))
					}
				}
			}
		}
	}
}

func (r *round) warnOnce(key string, note *problem.Problem) {
	if !slices.ContainsFunc(r.src.Notes, func(p *problem.Problem) bool { return p.Code == note.Code && p.Key == key }) {
		r.src.Warn(key, note)
	}
}

// pastSecrets returns all that were dealt to the sheets that had the same sections as one, so that it is laid out as it was.
func pastSecrets(all map[string]lock.PastSheet, one lock.PastSheet) (secrets []model.Secret) {
	alike := func(a, b lock.PastSection) bool { return a.Key == b.Key && len(a.Puzzles) == len(b.Puzzles) }
	for _, sheet := range all {
		if slices.EqualFunc(sheet.Sections, one.Sections, alike) {
			secrets = append(secrets, sheet.Secrets...)
		}
	}
	slices.SortFunc(secrets, func(a, b model.Secret) int { return cmp.Or(a.First-b.First, strings.Compare(a.Text, b.Text)) })
	return slices.Compact(secrets)
}
