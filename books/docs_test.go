package books_test

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"binarybook/books"
	"binarybook/books/source"
	"binarybook/books/spec"
	"binarybook/layout/model"
	"binarybook/testdata/desk"
	"binarybook/testdata/need"
)

const schemaPath = "../docs/spec.schema.json"

func manual(t *testing.T) []string {
	t.Helper()
	top, _ := filepath.Glob("../*.md")
	pages, _ := filepath.Glob("../docs/*.md")
	return append(top, pages...)
}

func TestEverySpecInTheManualAndTheExamplesBuilds(t *testing.T) {
	t.Parallel()
	specs := map[string]string{}
	for _, name := range books.Examples() {
		path, err := books.Init(name, desk.New(t).Path("x.yaml"))
		if err != nil {
			t.Fatal(err)
		}
		if specs[name] = desk.ReadText(t, path); specs[name] == desk.ReadText(t, name+".yaml") {
			t.Errorf("%s has no fresh seed", name)
		}
	}
	for _, page := range manual(t) {
		for i, m := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(desk.ReadText(t, page), -1) {
			specs[filepath.Base(page)+string(rune('a'+i))] = m[1]
		}
	}
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil || len(specs) < 17 {
		t.Fatalf("%d specs, %v", len(specs), err)
	}
	for name, text := range specs {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var value any
			quotedDates := regexp.MustCompile(`\d{4}-\d\d-\d\d( to [\d-]+)?`).ReplaceAllString(text, `"$0"`)
			if err := yaml.Unmarshal([]byte(quotedDates), &value); err != nil || schema.Validate(value) != nil {
				t.Errorf("the schema refuses it: %v %v", err, schema.Validate(value))
			}
			d := desk.New(t)
			d.Put("class.csv", "Ana\nBen\n")
			d.Put("my-puzzles.txt", "...1/.11./..0./0..1\n")
			d.Put("volume-1.lock", desk.ReadText(t, "../testdata/locked/book.lock"))
			for i, name := range regexp.MustCompile(`[\w-]+\.svg`).FindAllString(text, -1) {
				d.Put(name, strings.Replace(desk.Drawing, "M5", "M"+strconv.Itoa(5*i%11), 1)) // two symbols must differ
			}
			for _, name := range regexp.MustCompile(`[\w-]+\.png`).FindAllString(text, -1) {
				d.Put(name, desk.Photograph(2600, 3600))
			}
			for name, path := range map[string]string{
				"house.otf": need.PostScriptFont, "display.ttf": need.VariableFont, "arabic.ttf": need.ArabicFont, "cjk.ttc": need.CJKFonts,
			} {
				if strings.Contains(text, name) {
					d.Put(name, desk.ReadText(t, need.File(t, path)))
				}
			}
			output := map[bool]string{false: "out.pdf", true: "out"}[strings.Contains(text, "kind: newspaper")]
			desk.WantNoText(t, strings.Join(d.BuildWith(text, output, source.Request{}).Notes.Texts(), "\n"), "warning")
		})
	}
}

func TestTheSchemaHasTheParsersKeys(t *testing.T) {
	t.Parallel()
	var schema map[string]any
	if err := yaml.Unmarshal([]byte(desk.ReadText(t, schemaPath)), &schema); err != nil {
		t.Fatal(err)
	}
	found := map[string]bool{}
	var walk func(prefix string, node any)
	walk = func(prefix string, node any) {
		object, _ := node.(map[string]any)
		properties, _ := object["properties"].(map[string]any)
		for key, inner := range properties {
			if prefix != "week." { // the days share one definition
				found[prefix+key] = true
				walk(prefix+key+".", inner)
			}
		}
		if items, ok := object["items"]; ok {
			walk(prefix, items)
		}
		if prefix == "pages." || strings.HasSuffix(prefix, "groups.") { // their names are the user's
			if each, ok := object["additionalProperties"].(map[string]any); ok {
				walk(prefix, each)
			}
		}
	}
	walk("", schema)
	for key, inner := range schema["definitions"].(map[string]any)["day"].(map[string]any)["properties"].(map[string]any) {
		found["week."+key] = true
		walk("week."+key+".", inner)
	}
	want, reference := spec.Keys(),
		desk.ReadText(t, "../docs/spec.md")+desk.ReadText(t, "../docs/design.md")+desk.ReadText(t, "../docs/weekend.md")+
			desk.ReadText(t, "../docs/newspapers.md")+desk.ReadText(t, "../docs/classrooms.md")
	for _, key := range want {
		if !regexp.MustCompile("[`{ ]" + key[strings.LastIndexByte(key, '.')+1:] + "[`,}:]").MatchString(reference) {
			t.Errorf("the manual does not name %s", key)
		}
	}
	for _, key := range model.TextKeys() {
		want = append(want, "text."+key)
	}
	if got := slices.Sorted(maps.Keys(found)); !slices.Equal(got, slices.Compact(slices.Sorted(slices.Values(want)))) {
		t.Errorf("only the schema has %q; only the parser has %q",
			slices.DeleteFunc(got, func(key string) bool { return slices.Contains(want, key) }),
			slices.DeleteFunc(slices.Clone(want), func(key string) bool { return found[key] }))
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	t.Parallel()
	for _, page := range manual(t) {
		prose := regexp.MustCompile("(?s)```.*?```").ReplaceAllString(desk.ReadText(t, page), "")
		for _, m := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(prose, -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			data, err := os.ReadFile(target)
			headings := strings.NewReplacer(" ", "-", ",", "").Replace(strings.ToLower(string(data)))
			if err != nil || m[2] != "" && !strings.Contains(headings, "#-"+m[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", page, m[0])
			}
		}
	}
}
