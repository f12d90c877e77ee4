package yamledit

import (
	"encoding/json"
	"strings"
	"testing"

	"binarybook/books/files"
	"binarybook/books/spec"
	"binarybook/internal/problem"
)

// changeOf reads "op a.b.0 argument".
func changeOf(t testing.TB, short string) (c Change) {
	t.Helper()
	parts := append(strings.SplitN(short, " ", 3), "")
	path, _ := json.Marshal(strings.Split(parts[1], "."))
	text := `{"op": "` + parts[0] + `", "path": ` + string(path)
	if field := map[string]string{"set": "value", "insert": "value", "move": "to", "rename": "name"}[parts[0]]; field != "" && parts[2] != "" {
		text += `, "` + field + `": ` + parts[2]
	}
	if err := json.Unmarshal([]byte(text+"}"), &c); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAChangeAltersOnlyItsValue(t *testing.T) {
	const sections = "sections:\n  # first\n  - size: 6   # small\n    # count: 2\n\n  - {size: 8} # b\n\nback: []\n"
	for _, c := range [][3]string{
		{"Per Page:   é    # c\n", `set per-page 12`, "Per Page:   12   # c\n"},
		{"title: a  # c\n", `set title "long one"`, "title: long one # c\n"},
		{"title: \"a\"\n", `set title "a"`, "title: \"a\"\n"},
		{"\ufeff---\r\ntitle: a\r\nseed: b", `set author "x\ny"`, "\ufeff---\r\ntitle: a\r\nauthor: |\r\n  x\r\n  y\r\nseed: b"},
		{"", `set page.size "a5"`, "page:\n  size: a5\n"},
		{"# only this", `set title "null"`, "# only this\ntitle: \"null\""},
		{"title:      # c\n", `set title "#1"`, "title: \"#1\" # c\n"},
		{"title: one\n  two\nseed: 1\n", `set title "a: b"`, "title: \"a: b\"\nseed: 1\n"},
		{"title: |   # c\n  # no comment\n\n  b\n\nseed: 1\n", `set title "x"`, "title: |   # c\n  x\n\nseed: 1\n"},
		{"title: “Tom's”     # c\n", `set title " a"`, "title: \" a\"        # c\n"},
		{"style: {a: “b, it's”, color: red}\n", `set style.color "#123"`, "style: {a: “b, it's”, color: '#123'}\n"},
		{"sections:\n\u00a0\u00a0– size:\u00a06\n", `set sections.0.size "10x14"`, "sections:\n\u00a0\u00a0– size:\u00a010x14\n"},
		{"cover: true   # c\n", `set cover.badge "No"`, "cover:        # c\n  badge: \"No\"\n"},
		{"page: {ink: , size}\n", `set page.size "a, b"`, "page: {ink: , size: \"a, b\"}\n"},
		{"title: a\n# the seed\nseed: b\n", `set author "c"`, "title: a\nauthor: c\n# the seed\nseed: b\n"},
		{"# mine\ntitle: a\n", `set kind "book"`, "# mine\ntitle: a\nkind: book\n"},
		{"week:\n  Monday: {size: 6}\n  fri: {}\n", `set week.tue.size 8`, "week:\n  Monday: {size: 6}\n  tue: {size: 8}\n  fri: {}\n"},
		{"sections:\n- size: 6\n", `set sections.0.title "A"`, "sections:\n- title: A\n  size: 6\n"},
		{"", `set editions.nl.sections.1.title "B"`, "editions:\n  nl:\n    sections:\n      - {}\n      - {title: B}\n"},
		{"", `set groups.1 {"sections": [{"size": 6, "count": 2}], "pupils": ["A; B"]}`,
			"groups:\n  1:\n    sections:\n      - {size: 6, count: 2}\n    pupils: [\"A; B\"]\n"},
		{"front:\n  - title # a\n  - rules\n", `set front ["tips"]`, "# a\nfront:\n  - tips\n"},
		{"a: &x {size: 6}\nb: {<<: *x}\n", `set b.size 8`, "a: &x {size: 6}\nb: {<<: *x, size: 8}\n"},
		{"a: &x 1\nb: *x\n", `set b 2`, "a: &x 1\nb: 2\n"},

		{"title: a\n\npage:\n  size: a4 # c\n\nseed: 1\n", `remove page.size`, "title: a\n\n  # c\n\nseed: 1\n"},
		{"title: a\n\nauthor: b\n\nseed: 1\n", `remove author`, "title: a\n\nseed: 1\n"},
		{"title: a   # c\nseed: 1\n", `remove title`, "# c\nseed: 1\n"},
		{"sections:\n  - title: A # c\n    size: 6\n", `remove sections.0.title`, "sections:\n  # c\n  - size: 6\n"},
		{"a: [\n  x,  # 1\n  y   # 2\n]\n", `remove a.0`, "a: [\n  # 1\n  y   # 2\n]\n"},
		{"a: [[x, # 1\n  y], z]\n", `remove a.0`, "# 1\na: [z]\n"},
		{"title: |\n  a\npage:\n  size: a4\n  # ink: color\n", `remove page.size`, "title: |\n  a\n# ink: color\n"},
		{"cover:        # c\n  badge: x\n", `remove cover.badge`, "cover: true   # c\n"},
		{"sections:\n  - size: 6\n", `remove sections.0.size`, "sections:\n  - {}\n"},
		{"sections:\n  - title: A\n    size: 6\n", `remove sections.0.title`, "sections:\n  - size: 6\n"},
		{"pages:\n  My Page:\n    text: a\n", `remove pages.my-page.text`, "pages:\n  My Page: {}\n"},
		{"week: {mon: {size: 6}}\n", `remove week.mon.size`, "week: {mon: {}}\n"},
		{"back:\n- hints\n", `remove back.0`, "back: []\n"},
		{"back: [hints, answers]  # c\n", `remove back.1`, "back: [hints]           # c\n"},
		{"cover: true\n", `remove cover.badge`, "cover: true\n"},
		{sections, `remove sections.0`, "sections:\n  # first\n  # small\n    # count: 2\n\n  - {size: 8} # b\n\nback: []\n"},

		{sections, `move sections.0 1`, "sections:\n  - {size: 8} # b\n\n  # first\n  - size: 6   # small\n    # count: 2\n\nback: []\n"},
		{"a: [x, 'y', z]\n", `move a.2 0`, "a: [z, x, 'y']\n"},
		{"a: [\n  x,  # 1\n  y   # 2\n]\n", `move a.1 0`, "a: [\n  y,  # 2\n  x,  # 1\n]\n"},
		{sections, `insert sections.2 {"size": 10, "level": "hard"}`,
			strings.Replace(sections, "back", "  - {size: 10, level: hard}\n\nback", 1)},
		{"back: answers\n", `insert back.0 "hints"`, "back: [hints, answers]\n"},
		{"", `insert skip.0 "every 12-25"`, "skip: [every 12-25]\n"},
		{"groups:\n  red: {}    # c\n", `rename groups.red "Blue"`, "groups:\n  Blue: {}   # c\n"},
	} {
		if got, err := Apply(c[0], []Change{changeOf(t, c[1])}); err != nil || got != c[2] {
			t.Errorf("%s in %q\n got %q, %v\nwant %q", c[1], c[0], got, err, c[2])
		}
	}
}

func TestARefusalLeavesTheTextAlone(t *testing.T) {
	const shared = "a: &x {size: 6}\nb: *x\nc: {<<: *x}\n"
	for _, c := range [][3]string{
		{shared, `set a.size 8`, "alias"}, {shared, `set b.size 8`, "alias"}, {shared, `remove a`, "alias"}, {shared, `remove c.size`, "alias"},
		{"a: 1\na: 2\n", `remove a`, "something else"},
		{"a: [1\n", `set a 1`, "never closed"},
		{"a: &x [*x]\n", `set a 1`, "too deeply"},
		{"a: [1]\n", `set a.2 1`, "no item"}, {"a: [1]\n", `insert a.2 1`, "no item"}, {"a: [1]\n", `move a.0 1`, "no item"},
		{"a: 1\nb: 2\n", `rename a "B"`, "taken"}, {"a: 1\n", `rename a " "`, "empty"}, {"a: 1\n", `rename b "c"`, "no key"},
		{"a: 1\n", `set a`, "no value"}, {"a: 1\n", `paint a`, "no change called"},
	} {
		got, err := Apply(c[0], []Change{changeOf(t, `set title "T"`), changeOf(t, c[1])})
		if list := problem.Of(err); got != c[0] || len(list) != 1 || !strings.Contains(problem.Terminal().Message(list[0]), c[2]) {
			t.Errorf("%s in %q: got %q, %v", c[1], c[0], got, err)
		}
	}
}

func TestReadSpellsKeysTheUsualWayAndKeepsTheirOrder(t *testing.T) {
	tree, err := Read("Title: “A”\nseed: 010\nlogo:\nauthor: ~\nisbn: 'null'\nWeek: {Friday: {}}\n" +
		"groups: {Red Team: &x {Sections: [{Per_Page: 2}]}, Blue: *x}\ncopyright: |\n  a\n  b\n")
	got, _ := json.Marshal(tree)
	const group = `{"sections":[{"per-page":"2"}]}`
	if err != nil || string(got) != `{"title":"A","seed":"010","logo":null,"author":null,"isbn":"null","week":{"fri":{}},`+
		`"groups":{"Red Team":`+group+`,"Blue":`+group+`},"copyright":"a\nb"}` {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAPathTakesNumbers(t *testing.T) {
	var c Change
	if err := json.Unmarshal([]byte(`{"path": ["sections", 1, "size"]}`), &c); err != nil || strings.Join(c.Path, ".") != "sections.1.size" {
		t.Errorf("got %v, %v", c.Path, err)
	}
	if json.Unmarshal([]byte(`{"path": [["a"]]}`), &c) == nil {
		t.Error("a list was taken for a key")
	}
}

var awkwardTexts = []string{
	"plain", "12", "10x14", "null", "~", "#1d4e89", "a: b", "a, b", "Book #1", " lead", "trail ", `"q"`, "'tis", "“curly”", "say “hi”, then",
	"‘a’", "{date}", "[x]", "a?", "*", "&a", "!", "%", "- a", "– a", "-5", "---", "|", ">", "a:", `back\slash`,
	"é👩‍🏫", "a\u00a0#b", "a:\u00a0b",
	"https://example.com/a?b#c", "one\ntwo", "# Head\n\n- a\n  b: c\n• d \n", "a\n\u00a0b", "a\u2028b", "", "true",
}

func TestTheSpecReaderReadsTextAsItWasSet(t *testing.T) {
	for _, start := range []string{"sections:\n  - title: a  # c\n", "sections: [{title: a, size: 6}]\n", "sections:\n  - size: 6"} {
		for _, text := range awkwardTexts {
			value, _ := json.Marshal(text)
			edited, err := Apply(start, []Change{{Op: "set", Path: Path{"sections", "0", "title"}, Value: value}})
			parsed, problems := spec.Parse(new(files.Memory), "x.yaml", edited)
			if err != nil || len(problems) > 0 || parsed.Sections[0].Title != spec.Clean(text) {
				t.Errorf("%q became %q: %v, %v", text, edited, err, problems)
			}
		}
	}
}

func TestABadgeMeansTheSameWhenItsCoverIsReadAndSetAgain(t *testing.T) {
	const book = "sections: [{size: 6}]\ncover: "
	for _, badge := range []string{"no", "Off", "none", "false", "yes", "ON", "New", `"no"`, `'Yes'`, `"none"`} {
		typed := book + "{badge: " + badge + "}\n"
		tree, err := Read(typed)
		if err != nil {
			t.Fatal(err)
		}
		cover, _ := json.Marshal(tree.(Object)[1].Value)
		edited, err := Apply(book+"false\n", []Change{{Op: "set", Path: Path{"cover"}, Value: cover}})
		before, _ := spec.Parse(new(files.Memory), "x.yaml", typed)
		after, problems := spec.Parse(new(files.Memory), "x.yaml", edited)
		if err != nil || len(problems) > 0 {
			t.Fatal(err, problems)
		}
		if was, is := before.Book.Cover, after.Book.Cover; is.Badge != was.Badge || is.NoBadge != was.NoBadge {
			t.Errorf("badge: %s came back as %q", badge, edited)
		}
	}
}
