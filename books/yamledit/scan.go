package yamledit

import (
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// node is the place of a value.
type node struct {
	*yaml.Node
	start, end int
	entries    []*entry
}

// entry is a key with its value, or an item of a list.
type entry struct {
	start int // of the key, of the hyphen, or of an item between brackets
	mark  int // after the colon or the hyphen
	key   *node
	value *node
}

func (n *node) isFlow() bool { return n.Style&yaml.FlowStyle != 0 }

func (n *node) isBlockText() bool { return n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 }

// scanner walks the text in step with the parser's nodes, which do not say where they end.
type scanner struct {
	*document
	i int
}

func (d *document) scan(root *yaml.Node) {
	s := &scanner{document: d}
	if root == nil {
		for s.i < len(d.text) && !strings.HasPrefix(d.source(s.i, d.endOfLine(s.i)), "...") { // keys go before the document's end
			s.i = d.nextLine(s.i)
		}
		d.root = &node{Node: &yaml.Node{Kind: yaml.MappingNode}, start: s.i, end: s.i}
		return
	}
	for range root.Line - 1 {
		s.i = d.skipSpaces(s.i)
		if d.at(s.i) == '#' {
			d.comments = append(d.comments, s.i)
		}
		s.i = d.nextLine(s.i)
	}
	if strings.HasPrefix(string(d.shadow[s.i:d.endOfLine(s.i)]), "--- ") {
		s.i += len("---")
	}
	d.root = s.node(root)
	s.skipGaps()
}

func (s *scanner) step() { s.i = min(s.i+1, len(s.text)) }

// skipGaps passes spaces, line ends and comments, and notes the comments.
func (s *scanner) skipGaps() {
	for s.i < len(s.text) {
		switch c := s.at(s.i); {
		case c == '#':
			if len(s.comments) == 0 || s.comments[len(s.comments)-1] < s.i {
				s.comments = append(s.comments, s.i)
			}
			s.i = s.nextLine(s.i)
		case isSpace(c) || c == '\n':
			s.i++
		default:
			return
		}
	}
}

// take passes a character if it comes next.
func (s *scanner) take(c rune) bool {
	before := s.i
	s.skipGaps()
	if s.at(s.i) != c {
		s.i = before
		return false
	}
	s.step()
	return true
}

func (s *scanner) skipUntil(ends string) {
	for !strings.ContainsRune(ends+" \t\n", s.at(s.i)) {
		s.i++
	}
}

func (s *scanner) node(y *yaml.Node) *node {
	n := &node{Node: y, start: s.i}
	if y.Kind != yaml.ScalarNode || y.Value != "" || y.Style != 0 || y.Anchor != "" {
		s.skipGaps()
		n.start = s.i
	}
	anchor, tag := y.Anchor != "", y.Style&yaml.TaggedStyle != 0 || y.Kind == yaml.ScalarNode && s.at(s.i) == '!'
	for range 2 { // they come in either order
		if anchor && s.take('&') {
			s.i = min(s.i+len(y.Anchor), len(s.text))
			anchor = false
		} else if tag && s.take('!') {
			s.skipUntil("")
			tag = false
		}
	}
	switch y.Kind {
	case yaml.AliasNode:
		s.i = min(s.i+len("*"+y.Value), len(s.text))
	case yaml.ScalarNode:
		s.scalar(n)
	default:
		s.collection(n)
	}
	n.end = s.i
	return n
}

func (s *scanner) scalar(n *node) {
	switch {
	case n.Style&yaml.DoubleQuotedStyle != 0 && s.take('"'):
		for ; s.i < len(s.text) && s.at(s.i) != '"'; s.step() {
			if s.at(s.i) == '\\' {
				s.step()
			}
		}
		s.step()
	case n.Style&yaml.SingleQuotedStyle != 0 && s.take('\''):
		for ; s.i < len(s.text) && (s.at(s.i) != '\'' || s.at(s.i+1) == '\''); s.step() {
			if s.at(s.i) == '\'' {
				s.step()
			}
		}
		s.step()
	case n.isBlockText():
		s.skipGaps()
		s.skipUntil("#")
		if comment := s.skipSpaces(s.i); s.at(comment) == '#' {
			s.comments = append(s.comments, comment)
			s.i = s.endOfLine(comment)
		}
		s.letters(n.Value)
	case n.Value != "":
		s.skipGaps()
		s.letters(n.Value)
	}
}

// letters passes a text that is written without escapes, however it is folded and indented.
func (s *scanner) letters(text string) {
	for _, c := range text {
		if !unicode.IsSpace(c) {
			for s.i < len(s.text) && unicode.IsSpace(s.at(s.i)) {
				s.i++
			}
			s.step()
		}
	}
}

func (s *scanner) collection(n *node) {
	brackets := []rune("[]")
	if n.Kind == yaml.MappingNode {
		brackets = []rune("{}")
	}
	opened := n.isFlow() && s.take(brackets[0]) // the mapping in [a: b] has no braces
	for i := 0; i < len(n.Content); i++ {
		s.skipGaps()
		e := &entry{start: s.i}
		if n.Kind == yaml.MappingNode {
			if s.at(s.i) == '?' && unicode.IsSpace(s.at(s.i+1)) {
				s.step()
			}
			e.key = s.node(n.Content[i])
			s.take(':')
			i++
		} else if !n.isFlow() {
			s.take('-')
		}
		e.mark = s.i
		e.value = s.node(n.Content[i])
		n.entries = append(n.entries, e)
		if opened {
			s.take(',')
		}
	}
	if opened {
		s.take(brackets[1])
	}
}
