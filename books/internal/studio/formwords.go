package studio

// This file puts a problem into the words of the form, which has labels where a spec has keys.

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"binarybook/books/internal/spec"
)

var (
	// aboutYAML finds the faults that only typing in the text can cause. They are mended there, so they keep its words.
	aboutYAML = regexp.MustCompile(`^(unknown key|the key "|a key must|the curly quotes|the next line is)|YAML|its aliases|` +
		`needs (keys with values|a single value|a list)|starts a comment`)
	quoted   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|“[^”]*”`)
	fieldRef = regexp.MustCompile(`‹([a-z.-]+)›`)
	setting  = regexp.MustCompile(`\b(ink|paper|printer|binding|size): ([a-z\d][a-z\d.-]*[a-z\d])`)
	yearLast = regexp.MustCompile(`^a date with the year last, as in ((\d+)\D(\d+)\D(\d+)),`)
	tooMany  = regexp.MustCompile(`^at most (\d+) would fit(?:, and|;) (\d+) (?:would fit )?with (\w+) cells$`)
)

func (p *problem) useFormWords() {
	if syntax := p.Key == "" && p.File == "" && p.Line > 0; syntax || aboutYAML.MatchString(p.Message) {
		return
	}
	p.sayWhatDateToType()
	p.sayHowManyFit()
	p.nameField()
	for start, hint := range hintsByMessage {
		if strings.HasPrefix(p.Message, start) {
			p.Hint = strings.TrimSuffix(hint+"; "+p.Hint, "; ")
		}
	}
	if strings.Contains(p.Message, "shape of the whole cover") {
		p.Hint = frontOnly + "; for a whole cover, " + p.Hint
	}
	p.Message, p.Hint = inFormWords(p.Message), inFormWords(p.Hint)
}

func inFormWords(text string) string {
	text = rewritten(text, phrases())
	return outsideQuotes(text, func(ours string) string {
		ours = setting.ReplaceAllStringFunc(rewritten(ours, terms()), func(found string) string {
			name, choice, _ := strings.Cut(found, ": ")
			return "‹page." + name + "› to " + choiceLabel(described("page."+name).Type, choice)
		})
		return fieldRef.ReplaceAllStringFunc(ours, func(ref string) string { return "“" + labelOf(strings.Trim(ref, "‹›")) + "”" })
	})
}

// outsideQuotes leaves the user's own text as it is.
func outsideQuotes(text string, change func(string) string) string {
	changed, from := "", 0
	for _, at := range quoted.FindAllStringIndex(text, -1) {
		changed, from = changed+change(text[from:at[0]])+text[at[0]:at[1]], at[1]
	}
	return changed + change(text[from:])
}

func choiceLabel(t spec.Type, choice string) string {
	return "“" + cmp.Or(t.Labels[choice], strings.ToUpper(choice[:1])+choice[1:]) + "”"
}

// nameField puts the label in the place of the key that a message starts with.
func (p *problem) nameField() {
	k := described(p.Key)
	for _, verb := range []string{"cannot be", "must be", "has", "needs", "is empty"} {
		if rest, found := strings.CutPrefix(p.Message, strconv.Quote(k.Name)+" "+verb); found {
			p.Message = "“" + k.Label + "” " + verb + rest
		}
	}
}

func (p *problem) sayWhatDateToType() {
	m := yearLast.FindStringSubmatch(p.Message)
	if m == nil {
		return
	}
	var readings []string
	for _, order := range []string{"2 1 2006", "1 2 2006"} {
		if date, err := time.Parse(order, strings.Join(m[2:], " ")); err == nil {
			readings = append(readings, date.Format("2006-01-02 for 2 January"))
		}
	}
	if p.Message = "the date " + m[1] + " must be written with the year first"; readings != nil {
		p.Hint = "type " + strings.Join(slices.Compact(readings), ", or ")
	}
}

func (p *problem) sayHowManyFit() {
	if m := tooMany.FindStringSubmatch(p.Hint); m != nil {
		if p.Hint = fmt.Sprintf("set “%s” to %s or fewer", labelOf(p.Key), m[1]); m[1] != m[2] && m[2] != "0" {
			p.Hint += fmt.Sprintf(", or to %s for %s cells", m[2], m[3])
		}
	}
}

// quoteFileName keeps a file's name at the start of a message from getting the capital letter that the page gives it.
func (p *problem) quoteFileName(tree any, lockName string) {
	names := []string{lockName, p.File}
	eachText(tree, "", func(key, text string) {
		if key == p.Key || strings.HasPrefix(key, p.Key+".") || path.Ext(text) != "" {
			names = append(names, text, path.Clean(text), path.Base(text))
		}
	})
	isFile := func(name string) bool {
		t := described(p.Key).Type
		return fileEnding.MatchString(name) || name != "" && (t.Shape == spec.Path || slices.Contains(t.Or, spec.Path))
	}
	for _, name := range names {
		if rest, found := strings.CutPrefix(p.Message, name); found && isFile(name) && strings.IndexAny(rest, ": ") == 0 {
			p.Message = strconv.Quote(name) + rest
			return
		}
	}
	p.Message = leadingFile.ReplaceAllString(p.Message, `"$1"$2`) // one that a page's text shows
}

var (
	fileEnding  = regexp.MustCompile(`\.\pL\w+$`)
	leadingFile = regexp.MustCompile(`^([^\s"“]+\.\pL\w+)([: ])`)
)

const startAfresh = "if the earlier days were only a trial, choose “Start afresh” under “More…”"

// hintsByMessage go before the command's own hint, by how the message starts.
var hintsByMessage = map[string]string{"the days between": startAfresh, "first-number is not used": startAfresh}

// terms are the command's words for things, wherever they stand.
var terms = sync.OnceValue(func() []rewording {
	const end = `([ ,;:']|$)` // not the full stop of a file's name
	return compiled([][2]string{
		{`\b(the|this|a|no) spec` + end, "$1 project$2"},
		{`\b(the|The) lock` + end, "$1 record of puzzles$2"},
		{` is locked as `, " was made as "},
		{`\bis locked\b`, "has been made"},
		{`\blocked (days?|puzzle)\b`, "saved $1"},
		{`\bgivens` + end, "filled cells$1"},
		{`\bthe blurb` + end, "the text on the back$1"},
		{`\bthe last build` + end, "the last download$1"},
		{`\bbuild (them )?again\b`, "download ${1}again"},
		{`\bbinarybook (cannot|has|knows)`, "the studio $1"},
	})
})
