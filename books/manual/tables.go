package manual

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"binarybook/books/spec"
)

// A marker names a kind of spec, or a key whose inner keys have a table to themselves.
var marked = regexp.MustCompile(`(?s)(<!-- keys: (\S+) -->\n).*?(<!-- end of keys -->)`)

// refresh returns a page with the tables between its markers written afresh.
func refresh(page string) string {
	return marked.ReplaceAllStringFunc(page, func(old string) string {
		m := marked.FindStringSubmatch(old)
		return m[1] + "| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n" + rows(page, "", keysOf(m[2])) + m[3]
	})
}

// keysOf gives a book all its keys, and another kind only those that a book lacks.
func keysOf(name string) (keys []spec.Key) {
	for _, k := range spec.TopKeys() {
		if k.Name == name {
			return k.Inner()
		}
		if k.IsFor(name) && (name == spec.KindBook || !k.IsFor(spec.KindBook)) {
			keys = append(keys, k)
		}
	}
	return keys
}

func rows(page, prefix string, keys []spec.Key) (text string) {
	for _, k := range keys {
		usual := cmp.Or(k.Otherwise, "none")
		if k.Default != "" {
			usual = code(k.Default)
		}
		text += fmt.Sprintf("| %s%s | %s | %s | %s |\n", prefix, code(k.Name), takes(k.Type), usual,
			strings.ReplaceAll(strings.TrimSpace(k.Help+" "+k.More), "|", `\|`))
		if k.Type.Shape == spec.Mapping && !strings.Contains(page, "<!-- keys: "+k.Name+" -->") {
			text += rows(page, code(k.Name)+": ", k.Inner())
		}
	}
	return text
}

var shapeWords = map[spec.Shape]string{
	spec.Text: "text", spec.Code: "text", spec.Number: "a number", spec.Length: "a length", spec.Flag: "true or false", spec.Date: "a date",
	spec.Path: "a file", spec.Pair: "two characters or pictures", spec.List: "a list", spec.Mapping: "keys", spec.Wording: "texts",
	spec.Named: "names, each with keys", spec.Editions: "names, each with keys of the spec", spec.Nothing: "nothing",
}

func takes(t spec.Type) string {
	text := shapeWords[t.Shape]
	switch {
	case t.Open && t.Choices == nil:
		text = "your own pages"
	case t.Shape == spec.Word:
		text, t.Or = code(t.Choices...), slices.DeleteFunc(slices.Clone(t.Or), func(s spec.Shape) bool { return s == spec.Number })
		if t.Open {
			text += " and your own pages"
		}
	case t.Examples != nil:
		text = "as in " + code(t.Examples...)
	case t.Shape == spec.Number && t.Most > 0:
		text = fmt.Sprintf("%d to %d", t.Least, t.Most)
	case t.Shape == spec.Length:
		text = fmt.Sprintf("%d to %d mm", t.Least, t.Most)
	case t.Shape == spec.Week:
		text = "for `mon` to `sun`: [a day's keys](weekend.md#keys)"
	case t.Item != nil && t.Item.Shape == spec.Word:
		text = "a list of " + takes(*t.Item)
	}
	for _, shape := range t.Or {
		text += ", or " + shapeWords[shape]
	}
	return text
}

func code(words ...string) string { return "`" + strings.Join(words, "`, `") + "`" }
