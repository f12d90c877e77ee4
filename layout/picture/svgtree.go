package picture

import (
	"bytes"
	"encoding/xml"
	"io"
	"regexp"
	"slices"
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
	mostFills    = 300         // of the whole picture, if it is painted as pixels
	mostWork     = 100_000_000 // small steps, such as a look at one edge
)

var (
	errTooLarge        = problem.Fault("svg-too-large")
	errTooDeep         = problem.Fault("svg-too-deep")
	errTooManyElements = problem.Fault("svg-too-many-elements")
	errIntricate       = problem.Fault("svg-too-intricate")
)

func unsupported(feature *problem.Problem) error {
	return problem.Fault("svg-unsupported", "feature", feature)
}

func unknownElement(name string) error {
	return unsupported(problem.Phrase("svg-element", "text", name))
}
func unknownRule(text string) error {
	return unsupported(problem.Phrase("svg-style-rule", "text", text))
}
func unknownLink(text string) error { return unsupported(problem.Phrase("svg-link", "text", text)) }
func unknownSetting(name, value string) error {
	return unsupported(problem.Phrase("svg-setting", "text", name+": "+value))
}

// properties are attributes and styles, by name.
type properties map[string]string

// element is one of an SVG file. Once styles are applied, its attributes include them.
type element struct {
	name       string
	attributes properties
	parent     *element
	children   []*element
	hasText    bool // in it or in any element within it
}

// tree is an SVG file without what editors keep in it for themselves.
type tree struct {
	all   []*element // the root first
	byID  map[string]*element
	sheet []byte // the text of its style elements
}

func parseTree(data []byte) (*tree, error) {
	if len(data) > mostSVGBytes {
		return nil, errTooLarge
	}
	data, err := withoutEntities(data)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false // files from the web have the entities of HTML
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
			case token.Name.Space != space: // an editor's own
			case strings.HasPrefix(e.name, "animate") || e.name == "set" || e.name == "tref":
				return nil, unknownElement(e.name)
			case e.name == "style" && !slices.Contains([]string{"", "all", "screen"}, e.attributes["media"]):
				return nil, unknownRule(e.attributes["media"])
			default:
				e.parent = open[len(open)-1]
				e.parent.children = append(e.parent.children, e)
			}
			open = append(open, e)
		case xml.EndElement:
			if e := open[len(open)-1]; e.hasText && e.parent != nil && !slices.Contains(unprinted, e.name) {
				e.parent.hasText = true
			}
			open = open[:len(open)-1]
		case xml.ProcInst:
			if token.Target == "xml-stylesheet" {
				return nil, unknownElement(token.Target)
			}
		case xml.CharData:
			if len(open) == 0 || len(bytes.TrimSpace(token)) == 0 {
				continue
			}
			e := open[len(open)-1]
			e.hasText = true
			if e.name == "style" {
				t.sheet = append(t.sheet, token...)
			}
		}
	}
	return t, nil
}

var (
	xmlComment        = regexp.MustCompile(`(?s)<!--.*?-->`)
	entityDeclaration = regexp.MustCompile(`<!ENTITY\s+(\S+)\s+("[^"]*"|'[^']*'|SYSTEM|PUBLIC)`)
	quotesEscaped     = strings.NewReplacer(`"`, "&quot;", "'", "&apos;")
)

// withoutEntities writes out the entities that a file declares, in which Illustrator keeps styles and namespaces.
func withoutEntities(data []byte) ([]byte, error) {
	if !bytes.Contains(data, []byte("<!ENTITY")) {
		return data, nil
	}
	file := xmlComment.ReplaceAllString(string(data), "")
	entities := map[string]string{}
	for _, declared := range slices.Backward(entityDeclaration.FindAllStringSubmatch(file, mostElements)) { // the first holds
		name, value := declared[1], declared[2]
		if value == "SYSTEM" || value == "PUBLIC" {
			return nil, unknownLink(name)
		}
		value = value[1 : len(value)-1]
		if !strings.Contains(value, "<") {
			value = quotesEscaped.Replace(value)
		}
		entities[name] = value
	}
	var out []byte
	size := 0
	var write func(text string, depth int) bool
	write = func(text string, depth int) bool {
		size += len(text)
		if size > 2*mostSVGBytes || depth > mostDepth {
			return false
		}
		lead := ""
		for part := range strings.SplitSeq(text, "&") {
			name, rest, _ := strings.Cut(part, ";")
			if value, declared := entities[name]; declared && lead != "" {
				if !write(value, depth+1) {
					return false
				}
				lead, part = "", rest
			}
			out, lead = append(append(out, lead...), part...), "&"
		}
		return true
	}
	if !write(file, 0) {
		return nil, errTooLarge
	}
	return out, nil
}

func (t *tree) add(start xml.StartElement) *element {
	e := &element{name: start.Name.Local, attributes: properties{}}
	for _, a := range start.Attr {
		if a.Name.Space == "" || a.Name.Local == "href" && e.attributes["href"] == "" {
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
