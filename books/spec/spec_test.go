package spec

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"binarybook/books/files"
	"binarybook/books/textfile"
	"binarybook/internal/problem"
)

const sections = "sections: [{size: 6}]\n"

func load(t *testing.T, typed string) (*Spec, problem.List) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "x.yaml")
	if err := os.WriteFile(path, []byte(typed), 0o644); err != nil {
		t.Fatal(err)
	}
	text, err := Read(files.Disk, path)
	if err != nil {
		t.Fatal(err)
	}
	return Parse(files.Disk, "x.yaml", text)
}

func TestAnOpenQuoteIsBlamedOnItsLineWithAFixThatWorks(t *testing.T) {
	for _, c := range []struct {
		before, value, after string
		line                 int
	}{
		{"title: ", "'Tis the Season", "\nseed: 1\n" + sections, 1},
		{"title: ", "'Tis the Season", "\nauthor: O'Brien\n" + sections, 1},
		{"title: ", `'Tis Bob's "Book"`, " # mine\n" + sections, 1},
		{"title: ", `"Winter`, "\nauthor: \"Me\"\n" + sections, 1},
		{"title: ", `"Winter" isn't over`, "\n" + sections, 1},
		{"introduction: |\n  'Tis: 'so\ncopyright: 'a\n  b'\n# it's\nauthor: Me, 'n\n  'im\ntitle: ", "'Tis", "\n" + sections, 8},
		{"sections:\n  - size: 6\n    title: ", "'80s", "\n", 3},
		{"sections: [\n  {title: 'a'},\n  {title: ", "'80s", ", size: 6}]\n", 3},
		{"kind: worksheet\npupils:\n  - Ana\n  - ", "'t Hart", "\n" + sections, 4},
	} {
		_, problems := load(t, c.before+c.value+c.after)
		if len(problems) != 1 || problems[0].Line != c.line {
			t.Errorf("%s: got %v, want one fault on line %d", c.value, problems, c.line)
			continue
		}
		_, fix, _ := strings.Cut(problem.Terminal().Hint(problems[0]), ": ")
		if _, left := load(t, c.before+fix+c.after); left.Err() != nil || !strings.Contains(fix, c.value[1:4]) {
			t.Errorf("%q leaves %v", problem.Terminal().Hint(problems[0]), left)
		}
	}
}

func TestAQuoteThatSwallowsAKeyIsRefused(t *testing.T) {
	for text, mayBeMeant := range map[string]bool{"title: 'Tis\nsubtitle: For the kids'\n": false, "copyright: 'Mine.\n  Art: Ana'\n": true} {
		_, problems := load(t, text+sections)
		if len(problems) != 1 || !strings.Contains(problem.Terminal().Message(problems[0]), "closed on a later line") ||
			problems[0].Stops() == mayBeMeant {
			t.Errorf("%q gives %v", text, problems)
		}
	}
}

func TestNoFaultLiesPastTheEnd(t *testing.T) {
	const whole = "%YAML 1.2\n---\ntitle: 'a\u2028 b'\nauthor: \"b\\\\\"\n" +
		"page: {size: a5,\n  margins: 1cm}\nsections: [\n  {size: 6},\n  ]\n"
	for end := range whole {
		text := strings.TrimSpace(whole[:end])
		_, problems := load(t, text+"\n")
		for _, p := range problems {
			if p.Line > 1+strings.Count(text, "\n") {
				t.Errorf("%q: %v", text, p)
			}
		}
	}
}

func TestNullIsNoText(t *testing.T) {
	const spec = "title: ?\nsubtitle: ?\nauthor: ?\ncopyright: ?\nisbn: ?\nintroduction: ?\n" +
		"page: {printer: kdp}\ncover:\n  blurb: ?\nsections:\n- title: ?\n"
	want, _ := load(t, strings.ReplaceAll(spec, "?", `""`))
	for _, null := range []string{"null", "Null", "NULL", "~"} {
		got, problems := load(t, strings.ReplaceAll(spec, "?", null))
		if problems != nil || !reflect.DeepEqual(got.Book, want.Book) || got.Title+got.Subtitle+got.Author != "" ||
			got.Sections[0].Title != "" {
			t.Errorf("%s gives %+v, %v", null, got.Book, problems)
		}
	}
	got, problems := load(t, "kind: worksheet\ntitle: 'null'\nseed: null\nset: ~\npupils: [Null]\ntext: {answers: null}\n"+sections)
	if got.Title != "null" || got.Seed != "null" || got.Worksheet.Set != "~" || got.Worksheet.Pupils[0] != "Null" ||
		len(got.Style.Text) != 0 {
		t.Errorf("got %+v", got)
	}
	if len(problems) != 4 || problems.Err() != nil {
		t.Errorf("got %v, want four warnings", problems)
	}
}

func TestVersionLinesAndPastedBreaks(t *testing.T) {
	specs := []string{"%YAML 1.2\n---\ntitle: A B\n", "# mine\n%YAML 1.1\n---\ntitle: A B\n", "%YAML 1.2\ntitle: A B\n"}
	for _, soft := range textfile.SoftBreaks {
		for _, spec := range []string{
			"title: A?B\n", "title: 'A?B'\n", "seed: 1?title: A B?", "seed: 1?title: A?B\n", "title: >\n  A?B\n",
		} {
			specs = append(specs, strings.ReplaceAll(spec, "?", string(soft)))
		}
	}
	for _, spec := range specs {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(spec + sections)
		for _, saved := range []string{spec + sections, wide} {
			if got, problems := load(t, saved); problems != nil || got.Title != "A B" {
				t.Errorf("%q: %v", saved, problems)
			}
		}
	}
	if got, _ := load(t, "introduction: |\n  A\u2028  B\n"+sections); got.Book.Introduction != "A\nB" {
		t.Errorf("a break that works as a line end gives %q", got.Book.Introduction)
	}
	if _, problems := load(t, "title: A\u2028B\ndpi: x\n"+sections); len(problems) != 1 || problems[0].Line != 2 {
		t.Errorf("got %v, want one fault on line 2", problems)
	}
}
