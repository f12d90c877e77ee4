package spec

import "strings"

var inks = []string{"black", "color", "premium-color"}

func (r *reader) ink(v value) {
	word := normal(v.node.Value)
	if word != "colour" && word != "premium-colour" {
		word = r.word(v, inks...)
	}
	r.Paper.Color, r.Paper.Premium = strings.Contains(word, "colo"), strings.HasPrefix(word, "premium")
}

func (r *reader) checkInk() {
	if r.Paper.Premium && r.Paper.Printer != "kdp" && !r.Faulty("page.printer") {
		r.failAt("page.ink", "premium colour is only for a book that KDP prints", "set ink: color")
	}
}
