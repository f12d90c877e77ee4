package studio

// This file puts a problem into the words of the form, which has labels where a spec has keys.

import (
	"cmp"
	"regexp"
	"strings"

	"binarybook/books/spec"
)

var (
	// aboutYAML finds the faults that only typing in the text can cause. They are mended there, so they keep its words.
	aboutYAML = regexp.MustCompile(`^(unknown key|the key "|a key must|the curly quotes|the next line is)|YAML|its aliases|` +
		`needs (keys with values|a single value|a list)|starts a comment`)
	quoted   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|“[^”]*”`)
	fieldRef = regexp.MustCompile(`‹([a-z.-]+)›`)
	setting  = regexp.MustCompile(`\b(ink|paper|printer|binding|size): ([a-z\d][a-z\d.-]*[a-z\d])`)
)

func (p *remark) useFormWords() {
	if syntax := p.Key == "" && p.File == "" && p.Line > 0; syntax || aboutYAML.MatchString(p.Message) {
		return
	}
	for start, hint := range hintsByMessage {
		if strings.HasPrefix(p.Message, start) {
			p.Hint = strings.TrimSuffix(hint+"; "+p.Hint, "; ")
		}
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

const startAfresh = "if the earlier days were only a trial, choose “Start afresh” under “More…”"

// hintsByMessage go before the command's own hint, by how the message starts.
var hintsByMessage = map[string]string{
	"the days between":         "to make those days, move ‹from› back to the first of them; or " + startAfresh,
	"first-number is not used": startAfresh,
}
