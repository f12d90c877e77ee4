package spec

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/internal/problem"
)

var (
	hardSpaces  = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u3000", " ", "\u2003", " ", "\u2002", " ")
	lineStart   = regexp.MustCompile(`^[\s\pZ]*(?:[-–—•][\s\pZ]+)?(?:[\pL\d_ <-]+[\pZ]*:(?:[\s\pZ]+|$))?`)
	wordBullet  = regexp.MustCompile(`^(\s*)[–—•]\s`)
	curlyQuoted = regexp.MustCompile(`^(?:[“„”]([^“„”"]*)[”“"]|‘([^‘]*)’)(\s+#.*|\s*)$`)
	curlyInFlow = regexp.MustCompile(`(\[|: |^| )[“„]([^“„”"]*)[”“](\s*[,\]}])`)
	flowSpaces  = strings.NewReplacer(":\u00a0", ": ", ",\u00a0", ", ")
	yamlVersion = regexp.MustCompile(`^%YAML[\s\pZ]+1\.\d+(\s+#.*|\s*)$`)
	blockStart  = regexp.MustCompile(`^[|>][-+\d]*(\s+#.*|\s*)$`)
)

// tidy undoes what a word processor does to the structure of YAML: no-break spaces, dashes for
// hyphens in a list, and curly quotes round a value. It leaves blocks of text as they are.
func (r *reader) tidy() string {
	lines := make([]string, len(r.lines))
	blockIndent, begun := -1, false
	for i, line := range r.lines {
		if !begun && yamlVersion.MatchString(line) { // the parser knows only 1.1, and values are read from their text anyway
			continue
		}
		begun = begun || !isRemark(line)
		rest := strings.TrimLeft(line, " \u00a0\u202f\u3000")
		indent := hardSpaces.Replace(line[:len(line)-len(rest)])
		if blockIndent >= 0 && (len(indent) > blockIndent || strings.TrimSpace(rest) == "") {
			lines[i] = indent + rest
			continue
		}
		start := lineStart.FindString(line)
		rest = strings.TrimRight(line[len(start):], " \t\u00a0")
		start = wordBullet.ReplaceAllString(hardSpaces.Replace(start), "$1- ")
		if (strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, "[")) && !strings.Contains(rest, `"`) {
			rest = curlyInFlow.ReplaceAllStringFunc(flowSpaces.Replace(rest), func(found string) string {
				m := curlyInFlow.FindStringSubmatch(found)
				r.unquoted[i+1] = true
				return m[1] + singleQuoted(m[2]) + m[3]
			})
		}
		if m := curlyQuoted.FindStringSubmatch(rest); m != nil && strings.TrimSpace(start) != "" {
			rest = singleQuoted(m[1]+m[2]) + m[3]
			r.unquoted[i+1] = true
		}
		blockIndent = -1
		if blockStart.MatchString(rest) {
			blockIndent = len(start) - len(strings.TrimLeft(start, " -"))
		}
		if tidied := start + strings.Replace(rest, "\u00a0#", " #", 1); strings.TrimSpace(tidied) != "" {
			lines[i] = tidied
		}
	}
	return strings.Join(lines, "\n")
}

func isRemark(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// parseYAML returns the root of the spec's one document, as it is written and expanded. Both are nil if there is a fault.
func (r *reader) parseYAML() (written, expanded *yaml.Node) {
	decoder := yaml.NewDecoder(strings.NewReader(r.tidy()))
	for r.problems == nil {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return r.checkRoot(written)
		case err != nil:
			r.syntaxError(err)
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case written != nil:
			r.report(problem.Fault("second-document").At(r.at(document.Line, 1)))
		default:
			written = document.Content[0]
		}
	}
	return nil, nil
}

func (r *reader) checkRoot(root *yaml.Node) (written, expanded *yaml.Node) {
	switch {
	case root == nil:
		r.report(problem.Fault("spec-is-empty").In(r.Path))
	case root.Kind == yaml.MappingNode:
		expanded = r.expand(root, 0)
	case !r.spotSlip(1, len(r.lines)):
		r.refuse(root, problem.Fault("spec-is-not-keys"))
	}
	if r.problems != nil {
		return nil, nil
	}
	return root, expanded
}

// slips are the usual mistakes behind the YAML parser's cryptic errors. The first group marks the column.
var slips = []struct {
	fault   *problem.Problem
	pattern *regexp.Regexp
}{
	{problem.Fault("slip-tab"), regexp.MustCompile(`^ *(?:- *)?(\t)\s*[^\s#]`)},
	{problem.Fault("slip-no-colon"), regexp.MustCompile(
		`(?i)^\s*(?:- )?(?:title|subtitle|author|seed|sections|page|style|size|level|count|language|kind)((?:\s[^:=]*)?|：.*)$`)},
	{problem.Fault("slip-braces-in-braces"), regexp.MustCompile(
		`^\s*(?:[\w -]+:\s+)?\{(?:[^"']|"[^"]*"|'[^']*')*?[\w-]+:\s+[^"'{}\[,]*(\{(?:date|number|weekday|yyyy|mm|dd)\})`)},
	{problem.Fault("slip-question-in-braces"), regexp.MustCompile(`^[^"'#]*[{\[](?:[^"'?#]|"[^"]*"|'[^']*')*(\?)`)},
	{problem.Fault("slip-code-fence"), regexp.MustCompile("^(```)")},
	{problem.Fault("slip-star"), regexp.MustCompile(`^\s*(\*) `)},
	{problem.Fault("slip-two-keys"), regexp.MustCompile(`^\s*(?:- )?[\w-]+: [^\s"'{\[|>#][^:#]*(,) *[a-z-]+: `)},
	{problem.Fault("slip-lock"), regexp.MustCompile(`^(\{"binarybook-lock")`)},
	{problem.Fault("slip-tight-colon"), regexp.MustCompile(`^\s*(?:- )?[\w-]+(:)[^\s/\\]`)},
	{problem.Fault("slip-tight-hyphen"), regexp.MustCompile(`^\s*(-)[A-Za-z{]`)},
	{problem.Fault("slip-backslash"), regexp.MustCompile(beforeSlip + `"[^"]*(\\)[^"n\\]`)},
	{problem.Fault("slip-colon-in-value"), regexp.MustCompile(beforeSlip + `[^\s"'{\[|>#&][^#]*?(:)(?:\s|$)`)},
	{problem.Fault("slip-marker"), regexp.MustCompile(beforeSlip + `((?:\[[^\]]*\]|"[^"]*"|'[^']*')\s*[^\s#']|[@%*!\x60]|- |\{[\w-]+\})`)},
	{problem.Fault("slip-unclosed"), regexp.MustCompile(beforeSlip + `("[^"]*|\[[^\]]*[^\],\s]|\{[^}]*[^},\s])\s*$`)},
	{problem.Fault("slip-equals"), regexp.MustCompile(`^\s*(?:- )?[\w-]+\s*(=)`)},
}

// beforeSlip matches the key of a value that holds a slip.
const beforeSlip = `^\s*(?:- )?[\w -]+:\s+`

// spotSlip reports the first usual mistake in some lines, if there is one.
func (r *reader) spotSlip(from, to int) bool {
	for number := max(1, from); number <= min(to, len(r.lines)); number++ {
		line := r.lines[number-1]
		for _, slip := range slips {
			if m := slip.pattern.FindStringSubmatchIndex(line[:min(len(line), mostSearched)]); m != nil && !r.unquoted[number] {
				r.report(slip.fault.At(r.at(number, 1+len([]rune(line[:m[2]])))))
				return true
			}
		}
	}
	return false
}

var yamlError = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// syntaxError looks for the cause near the line that the parser names, which is often a little off.
func (r *reader) syntaxError(err error) {
	message, number := err.Error(), 1
	if m := yamlError.FindStringSubmatch(message); m != nil {
		message = message[len(m[0]):]
		if named, err := strconv.Atoi(m[1]); err == nil {
			number = named
		}
	}
	if strings.Contains(message, "max depth") {
		r.report(problem.Fault("spec-too-deep").At(r.at(number, 0)))
		return
	}
	if strings.Contains(message, "control characters") {
		for i, line := range r.lines {
			if at := strings.IndexFunc(line, isBannedInYAML); at >= 0 {
				r.report(problem.Fault("control-character-in-spec").At(r.at(i+1, 1+len([]rune(line[:at])))))
				return
			}
		}
	}
	if !r.spotOpenQuote() && !r.spotSlip(number, number) && !r.spotSlip(number-1, len(r.lines)) && !r.spotSlip(1, number) {
		r.report(problem.Fault("not-yaml", "cause", message).At(r.at(r.firstBadLine(number), 0)))
	}
}

func isBannedInYAML(c rune) bool {
	return c < ' ' && c != '\t' || c >= 0x7f && c < 0xa0 || c == 0xfffe || c == 0xffff
}

// firstBadLine finds the line at which a spec of ordinary length stops being YAML. The parser
// names the line where the enclosing block began.
func (r *reader) firstBadLine(named int) int {
	const mostBytes, mostTries = 20_000, 200 // each try parses the text again
	text := r.tidy()
	if lines := strings.Split(text, "\n"); len(text) < mostBytes {
		for n := named; n <= min(len(lines), named+mostTries); n++ {
			if yaml.Unmarshal([]byte(strings.Join(lines[:n], "\n")), new(yaml.Node)) != nil {
				return n
			}
		}
	}
	return named
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }
