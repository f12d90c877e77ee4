package spec

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"binarybook/books/diag"
	"binarybook/internal/problem"
)

const (
	emptySpec = "the spec is empty"
	startHint = "start from an example: binarybook init"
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
	r.unquoted = map[int]bool{}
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
				return m[1] + "'" + strings.ReplaceAll(m[2], "'", "''") + "'" + m[3]
			})
		}
		if m := curlyQuoted.FindStringSubmatch(rest); m != nil && strings.TrimSpace(start) != "" {
			rest, r.unquoted[i+1] = "'"+strings.ReplaceAll(m[1]+m[2], "'", "''")+"'"+m[3], true
		}
		if blockIndent = -1; blockStart.MatchString(rest) {
			blockIndent = len(start) - len(strings.TrimLeft(start, " -"))
		}
		if lines[i] = start + strings.Replace(rest, "\u00a0#", " #", 1); strings.TrimSpace(lines[i]) == "" {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}

func isRemark(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// parseYAML returns the root of the spec's one document, or nil.
func (r *reader) parseYAML() *yaml.Node {
	decoder := yaml.NewDecoder(strings.NewReader(r.tidy()))
	var root *yaml.Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			r.report(problem.Place{File: r.Path}, emptySpec, startHint)
			return nil
		case errors.Is(err, io.EOF):
			return r.checkRoot(root)
		case err != nil:
			r.syntaxError(err)
			return nil
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case root != nil:
			r.report(r.at(document.Line, 1), "a second YAML document starts here",
				"remove the line with ---, or put each book in a file of its own")
			return nil
		default:
			root = document.Content[0]
		}
	}
}

func (r *reader) checkRoot(root *yaml.Node) *yaml.Node {
	if root.Kind == yaml.MappingNode {
		return root
	}
	if !r.spotSlip(1, len(r.lines)) {
		r.report(r.at(root.Line, root.Column), "a spec is a set of keys with their values, and this is not",
			"write a line such as \"title: My Book\" for each; or "+startHint)
	}
	return nil
}

// slips are the usual mistakes behind the YAML parser's cryptic errors. The first group marks the column.
var slips = []struct {
	pattern       *regexp.Regexp
	message, hint string
}{
	{regexp.MustCompile(`^ *(?:- *)?(\t)\s*[^\s#]`), "a tab is used to indent", "indent with spaces, two for each level"},
	{regexp.MustCompile(`(?i)^\s*(?:- )?(?:title|subtitle|author|seed|sections|page|style|size|level|count|language|kind)` +
		`((?:\s[^:=]*)?|：.*)$`), "a colon is missing after the key", `write "key: value"`},
	{regexp.MustCompile(`^\s*(?:[\w -]+:\s+)?\{(?:[^"']|"[^"]*"|'[^']*')*?[\w-]+:\s+[^"'{}\[,]*(\{(?:date|number|weekday|yyyy|mm|dd)\})`),
		"between braces, text with braces of its own needs quotes", `put the whole value in quotes, as in {title: "Binary {number}"}`},
	{regexp.MustCompile("^(```)"), "this line marks code on a web page, and is no part of a spec", "remove it"},
	{regexp.MustCompile(`^\s*(\*) `), "a list's items start with a hyphen, not a star", `start each item with "- "`},
	{regexp.MustCompile(`^\s*(?:- )?[\w-]+: [^\s"'{\[|>#][^:#]*(,) *[a-z-]+: `), "there are two keys on this line",
		"write one key a line, or put braces round them all"},
	{regexp.MustCompile(`^(\{"binarybook-lock")`), "this is a lock, not a spec", "name the .yaml file beside it"},
	{regexp.MustCompile(`^\s*(?:- )?[\w-]+(:)[^\s/\\]`), "a space is missing after the colon", `write "key: value"`},
	{regexp.MustCompile(`^\s*(-)[A-Za-z{]`), "a space is missing after the hyphen", `start each item of a list with "- "`},
	{regexp.MustCompile(`^\s*(?:- )?[\w -]+:\s+"[^"]*(\\)[^"n\\]`), "a backslash between double quotes starts a special character",
		"use single quotes, or write the path with /"},
	{regexp.MustCompile(`^\s*(?:- )?[\w -]+:\s+[^\s"'{\[|>#&][^#]*?(:)(?:\s|$)`), "a colon inside a value looks like another key",
		`put the whole value in double quotes, as in title: "Vol 1: Easy"`},
	{regexp.MustCompile(`^\s*(?:- )?[\w -]+:\s+((?:\[[^\]]*\]|"[^"]*"|'[^']*')\s*[^\s#']|[@%*!` + "`" + `]|- |\{[\w-]+\})`),
		"the value starts with a character that means something in YAML", "put the whole value in quotes"},
	{regexp.MustCompile(`^\s*(?:- )?[\w -]+:\s+("[^"]*|\[[^\]]*[^\],\s]|\{[^}]*[^},\s])\s*$`), "this quote or bracket is never closed",
		`close it with a straight ", ] or }`},
	{regexp.MustCompile(`^\s*(?:- )?[\w-]+\s*(=)`), "a key is followed by = instead of a colon", `write "key: value"`},
}

// spotSlip reports the first usual mistake in some lines, if there is one.
func (r *reader) spotSlip(from, to int) bool {
	for number := max(1, from); number <= min(to, len(r.lines)); number++ {
		line := r.lines[number-1]
		for _, slip := range slips {
			if m := slip.pattern.FindStringSubmatchIndex(line[:min(len(line), 2000)]); m != nil && !r.unquoted[number] {
				r.report(r.at(number, 1+len([]rune(line[:m[2]]))), slip.message, slip.hint)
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
		r.report(r.at(number, 0), "the spec is nested too deeply", "a spec needs no more than four levels")
		return
	}
	if strings.Contains(message, "control characters") {
		for i, line := range r.lines {
			if at := strings.IndexFunc(line,
				func(c rune) bool { return c < ' ' && c != '\t' || c >= 0x7f && c < 0xa0 || c == 0xfffe || c == 0xffff }); at >= 0 {
				r.report(r.at(i+1, 1+len([]rune(line[:at]))), "there is an invisible control character here", "type this line again")
				return
			}
		}
	}
	if r.spotOpenQuote() {
		return
	}
	if !r.spotSlip(number, number) && !r.spotSlip(number-1, len(r.lines)) && !r.spotSlip(1, number) {
		r.report(r.at(r.firstBadLine(number), 0), fmt.Sprintf("the spec is not valid YAML: %s", diag.Clip(message)),
			"check that this line reads \"key: value\" and is indented like its neighbours; text after a | must be indented")
	}
}

// firstBadLine finds the line at which a spec of ordinary length stops being YAML. The parser
// names the line where the enclosing block began.
func (r *reader) firstBadLine(named int) int {
	text := r.tidy()
	if lines := strings.Split(text, "\n"); len(text) < 20_000 {
		for n := named; n <= min(len(lines), named+200); n++ {
			if yaml.Unmarshal([]byte(strings.Join(lines[:n], "\n")), new(yaml.Node)) != nil {
				return n
			}
		}
	}
	return named
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }
