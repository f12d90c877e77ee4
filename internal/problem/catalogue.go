package problem

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"text/tabwriter"
	"time"
)

//go:embed messages/*/*.txt
var messages embed.FS

// Catalogue is the words that one front has for problems.
type Catalogue struct {
	texts map[string]string       // by code; a hint's key is its code and hintSuffix
	label func(key string) string // what the front calls a key of the spec
}

const hintSuffix = ".hint"

// Terminal returns the command's catalogue.
var Terminal = sync.OnceValue(func() Catalogue {
	return Catalogue{read("terminal"), func(key string) string { return key[strings.LastIndex(key, ".")+1:] }}
})

// Studio returns the studio's catalogue, which says some things in other words than the terminal.
func Studio(label func(key string) string) Catalogue {
	return Catalogue{read("terminal", "studio"), label}
}

// Translated returns the studio's catalogue in the words of a file like those in messages.
func Translated(file string, label func(key string) string) Catalogue {
	c := Studio(label)
	for _, e := range entriesOf(file) {
		c.texts[e.key] = e.text
	}
	return c
}

// read joins the files of some folders. A later folder's texts take the place of an earlier one's.
func read(folders ...string) map[string]string {
	texts := map[string]string{}
	for _, folder := range folders {
		paths, _ := fs.Glob(messages, "messages/"+folder+"/*.txt") // embedded files always read
		for _, path := range paths {
			data, _ := messages.ReadFile(path)
			for _, e := range entriesOf(string(data)) {
				texts[e.key] = e.text
			}
		}
	}
	return texts
}

type entry struct{ key, text string }

func entriesOf(file string) (entries []entry) {
	code := ""
	for line := range strings.Lines(file) {
		key, text, isEntry := strings.Cut(strings.TrimSpace(line), " =")
		switch {
		case key == "" || strings.HasPrefix(key, "#"):
			continue
		case key == hintSuffix:
			key = code + hintSuffix
		default:
			code = key
		}
		if isEntry { // a code alone keeps its message, and only gets a hint
			entries = append(entries, entry{key, strings.TrimSpace(text)})
		}
	}
	return entries
}

// Message says what is wrong, without the place.
func (c Catalogue) Message(p *Problem) string {
	if p.Edition != "" {
		return c.Message(Phrase("in-edition", "edition", p.Edition, "problem", p.InEdition("")))
	}
	return c.fill(c.texts[p.Code], p.Values)
}

// Hint says what to do about it, if anything.
func (c Catalogue) Hint(p *Problem) string {
	if p.Advice != nil {
		return c.Message(p.Advice)
	}
	return c.fill(c.texts[p.Code+hintSuffix], p.Values)
}

// Lines words some phrases, one on each line. Neighbours that have tabs in them become a table.
func (c Catalogue) Lines(phrases List) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, p := range phrases {
		_, _ = fmt.Fprintln(table, c.Message(p)) // a strings.Builder cannot fail
	}
	_ = table.Flush()
	return text.String()
}

// placeholder finds {name}, {name:form}, {@code} and ‹key›. YAML in a message has a space after its colon, and so is left alone.
var placeholder = regexp.MustCompile(`\\\{|\{(@?[a-z][a-z0-9-]*)(?::([^ {}][^{}]*))?\}|‹([a-z.-]+)›`)

func (c Catalogue) fill(text string, values map[string]any) string {
	return placeholder.ReplaceAllStringFunc(text, func(found string) string {
		parts := placeholder.FindStringSubmatch(found)
		name, form, key := parts[1], parts[2], parts[3]
		switch {
		case found == `\{`:
			return "{"
		case key != "":
			return c.label(key)
		case strings.HasPrefix(name, "@"):
			return c.fill(c.texts[name[1:]], values)
		}
		return c.word(values[name], form)
	})
}

var vowelSound = regexp.MustCompile(`^([AEIO8]|1[18]$)`)

func (c Catalogue) word(value any, form string) string {
	switch value := value.(type) {
	case nil:
		return ""
	case *Problem:
		if value == nil {
			return ""
		} else if form == "hint" {
			return c.Hint(value)
		} else if form == "spaced" {
			return " " + c.Message(value)
		} else if form == "indented" {
			return "  " + c.Message(value)
		}
		return c.Message(value)
	case time.Time:
		if form == "typed" {
			return value.Format(time.DateOnly)
		}
		return c.date(value, form)
	case []string:
		return listed(c, value, form)
	case []*Problem:
		return listed(c, value, form)
	}
	text := printable(fmt.Sprint(value))
	one, several, counted := strings.Cut(form, "|")
	date, notDate := time.Parse(time.DateOnly, text)
	_, isNamed := value.(fmt.Stringer)
	_, isMeasure := value.(float64)
	switch {
	case counted && text == "1":
		return strings.ReplaceAll(one, "#", text)
	case counted:
		return strings.ReplaceAll(several, "#", text)
	case form == "quoted":
		return c.quoted(Clipped(fmt.Sprint(value)))
	case form == "clipped":
		return Clipped(text)
	case form == "a" && vowelSound.MatchString(text):
		return "an " + text
	case form == "a":
		return "a " + text
	case strings.HasPrefix(form, "%"):
		return c.decimal(fmt.Sprintf(form, value))
	case form == "braced":
		return "{" + text + "}"
	case form == "label":
		return c.label(text)
	case form == "typed":
		return text
	case notDate == nil:
		return c.date(date, form)
	case form == "term" || isNamed:
		return c.terms(text)
	case isMeasure:
		return c.decimal(text)
	}
	return text
}

// listed joins items with commas. A form such as "or" or "and quoted" gives the last joint, and the form of each item.
func listed[T any](c Catalogue, items []T, form string) string {
	joint, each, _ := strings.Cut(form, " ")
	if strings.HasPrefix(form, "/") {
		each = ""
	}
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = c.word(item, each)
	}
	if strings.HasPrefix(form, "/") {
		return strings.Join(words, strings.Trim(form, "/"))
	}
	if joint == "lines" {
		return "\n  " + strings.Join(words, "\n  ")
	}
	last := len(words) - 1
	if joint == "" || joint == "," || last < 1 {
		return strings.Join(words, ", ")
	}
	return strings.Join(words[:last], ", ") + " " + joint + " " + words[last]
}

// Clipped shortens the user's text for a message.
func Clipped(text string) string {
	const mostLetters = 50
	if letters := []rune(text); len(letters) > mostLetters {
		return string(letters[:mostLetters]) + "…"
	}
	return text
}
