package picture

import (
	"bytes"
	"encoding/xml"
	"io"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"binarybook/internal/problem"
)

// The limits of an SVG file.
const (
	mostSVGBytes = 10_000_000
	mostDepth    = 100
	mostElements = 50_000 // with each use counted again
	mostPoints   = 1_000_000
	mostWork     = 100_000_000 // small steps, such as a look at one edge
)

var (
	errTooDeep         = problem.Fault("svg-too-deep")
	errTooManyElements = problem.Fault("svg-too-many-elements")
	errIntricate       = problem.Fault("svg-too-intricate")
)

func unsupported(feature *problem.Problem) error {
	return problem.Fault("svg-unsupported", "feature", feature)
}

// element is one of an SVG file. Once styles are applied, its attributes include them.
type element struct {
	name       string
	attributes map[string]string
	children   []*element
}

// tree is an SVG file without what editors keep in it for themselves.
type tree struct {
	all   []*element // the root first
	byID  map[string]*element
	sheet []byte // the text of its style elements
}

func parseTree(data []byte) (*tree, error) {
	if len(data) > mostSVGBytes {
		return nil, problem.Fault("svg-too-large")
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false // Illustrator names its namespaces by entities of its own
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return charmap.ISO8859_1.NewDecoder().Reader(r), nil }
	t := &tree{byID: map[string]*element{}}
	var open []*element
	var space string
	for t.all == nil || len(open) > 0 {
		token, err := decoder.Token()
		if err != nil {
			return nil, damaged("SVG")
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := t.add(token)
			switch {
			case len(open) == 0 && e.name != "svg":
				return nil, problem.Fault("svg-is-other-text")
			case len(open) == 0:
				space = token.Name.Space
			case len(open) == mostDepth:
				return nil, errTooDeep
			case len(t.all) > mostElements:
				return nil, errTooManyElements
			case token.Name.Space == space:
				open[len(open)-1].children = append(open[len(open)-1].children, e)
			}
			open = append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(open) > 0 && open[len(open)-1].name == "style" {
				t.sheet = append(t.sheet, token...)
			}
		}
	}
	return t, nil
}

func (t *tree) add(start xml.StartElement) *element {
	e := &element{name: start.Name.Local, attributes: map[string]string{}}
	for _, a := range start.Attr {
		if a.Name.Space == "" || a.Name.Local == "href" {
			e.attributes[a.Name.Local] = strings.TrimSpace(a.Value)
		}
	}
	if id := e.attributes["id"]; id != "" && t.byID[id] == nil {
		t.byID[id] = e
	}
	t.all = append(t.all, e)
	return e
}

// find returns the element meant by "#id" or "url(#id)", or nil.
func (t *tree) find(reference string) *element {
	reference, _, _ = strings.Cut(strings.TrimPrefix(reference, "url("), ")")
	if id, local := strings.CutPrefix(strings.Trim(reference, `"' `), "#"); local {
		return t.byID[id]
	}
	return nil
}
