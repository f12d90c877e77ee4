package lock

import (
	"encoding/json"
	"fmt"
	"slices"

	"binarybook/internal/problem"
)

// factKinds lists the kinds of line that hold no puzzle, in the order in which they are written.
func (l *Lock) factKinds() []factKind {
	return []factKind{
		kindOf("section", &l.sections, func(s Section) bool { return s.Number > 0 }, func(s Section) any { return [2]any{s.Key(), s.Group} }),
		kindOf("member", &l.members, func(m Member) bool { return m.ID != "" }, nil),
		kindOf("exercises", &l.drills, drill.isSound, func(d drill) any { return d.Key }),
		kindOf("marks", &l.markings, l.indexMarking, func(m marking) any { return [2]int{m.Of, m.Total} }),
		kindOf("deal", &l.deals, func(d Deal) bool { return d.Word != "" }, func(d Deal) any { return d.Hand }),
		kindOf("sheet", &l.sheets, l.isWhole, nil),
		kindOf("panel", &l.panels, func(p Panel) bool { return p.Width > 0 && p.Height > 0 },
			func(p Panel) any { return [2]string{p.Edition, p.Day} }),
		kindOf("week", &l.weeks, func(w Week) bool { return isDate(w.From) }, nil),
		kindOf("binding", &l.bindings, func(b Binding) bool { return b.Pages > 0 }, func(b Binding) any { return b.Edition }),
	}
}

// factKind reads and writes one of a lock's lists.
type factKind struct {
	name  string
	read  func(fields string) error
	lines func() [][]byte
}

// kindOf takes a test for a fact that has been read and, if no two may be about the same thing, what each is about.
func kindOf[T any](name string, list *[]T, isSound func(T) bool, subject func(T) any) factKind {
	described := map[any]bool{}
	read := func(fields string) error {
		var fact T
		if decodeStrictly(fields, &fact) != nil || !isSound(fact) {
			return errGarbled
		}
		if subject != nil {
			if described[subject(fact)] {
				return problem.Phrase("lock-fact-twice", "fact", name)
			}
			described[subject(fact)] = true
		}
		*list = append(*list, fact)
		return nil
	}
	lines := func() (lines [][]byte) {
		for _, fact := range *list {
			lines = append(lines, fmt.Appendf(nil, `{"fact":%q,%s`, name, encoded(fact)[len("{"):]))
		}
		return lines
	}
	return factKind{name, read, lines}
}

func readFact(kinds []factKind, line string) error {
	var fields map[string]json.RawMessage
	if err := decodeStrictly(line, &fields); err != nil {
		return err
	}
	at := slices.IndexFunc(kinds, func(kind factKind) bool { return string(fields["fact"]) == `"`+kind.name+`"` })
	if at < 0 {
		return errGarbled
	}
	delete(fields, "fact")
	return kinds[at].read(string(encoded(fields)))
}
