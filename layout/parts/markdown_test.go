package parts

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"binarybook/layout/flow"
	"binarybook/layout/page"
	"binarybook/layout/words"
)

func markdownIn(language string, w float64) Markdown {
	t := testTheme()
	t.Words = words.New(language, [2]words.Symbol{}, nil)
	return Markdown{Theme: t, Column: Column{W: w, H: 400}, Use: Introduction, Pen: t.Body()}
}

// shown returns a line for each block, with its styles as tags, ~ after struck text, and [_] for any other line.
func shown(blocks []flow.Block) string {
	var lines []string
	for _, b := range blocks {
		line, items := "", b.Page(nil).Items
		for i, item := range items {
			if text, ok := item.(page.Text); ok {
				line += fmt.Sprintf([]string{"%s", "<b>%s</b>", "<i>%s</i>", "<h>%s</h>"}[text.Style], text.Text)
			} else if text, ok := items[max(0, i-1)].(page.Text); ok && item.Bounds().X == text.X && item.Bounds().Y < text.Y {
				line += "~"
			} else {
				line += "[_]"
			}
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestRunningText(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "a **bold**, *slanted* or _this_", "a <b>bold</b>, <i>slanted</i> or <i>this</i>"},
		{"en", "2 * 3 * 4, 2*3*4 and snake_case_name", "2 * 3 * 4, 2*3*4 and snake_case_name"},
		{"en", "One.\n\nTwo goes\non here.", "One.\nTwo goes on here."},
		{"en", "Puzzle Press\nHigh Street\nwww.example.com\n- item", "Puzzle Press\nHigh Street\nwww.example.com\n•item"},
		{"en", "One.\n\n      An **indented** one.", "One.\nAn <b>indented</b> one."},
		{"en", "~~Never~~ in ~5 or~6 minutes\n\n~~~~~\n\n*so*", "Never~ in ~5 or~6 minutes\n~~~~~\n<i>so</i>"},
		{"en", "un___ and ___ing, __ + 1\n\n______\nName: ____\n___", "un[_] and [_]ing, [_] + 1\n[_]\nName: [_]\n[_]"},
		{"en", "<!-- a\n\nb --> One <!-- c -->, two<!-- ![](d.png) -->\n<!— e —>\nthree `<!-- f -->`", "One, two three <!-- f -->"},
		{"en", `"Don't," he said, "say 'tea' in the '90s." 'Tis the boys' "**own**".`,
			"“Don’t,” he said, “say ‘tea’ in the ’90s.” ’Tis the boys’ “<b>own</b>”."},
		{"en", `"'Go,' I said--'now'" rock 'n' roll, '1' or '10', 6" by 5'9", \"so\"`,
			`“‘Go,’ I said—‘now’” rock ’n’ roll, ‘1’ or ‘10’, 6" by 5'9", "so"`},
		{"en", "3--5 -- or - well---no, 5 - 3, a --> b", "3–5 – or – well—no, 5 - 3, a --> b"},
		{"en", "`\"a\" --b ___` \"https://a.org/_x_/b--c's?d&copy=1\" o'b--c@d.ie",
			"\"a\" --b ___ “https://a.org/_x_/b--c's?d&copy=1” o'b--c@d.ie"},
		{"en", "[It's](http://a.org/It's--b) [a.org](https://a.org/) <http://b--c.org>", "It’s (http://a.org/It's--b) a.org http://b--c.org"},
		{"en", "[a][1]<br>&copy; \\<b> \\&amp; x < y\n\n[1]: http://a.org\n[Hint]: pencil",
			"a (http://a.org)\n© <b> &amp; x < y\n[Hint]: pencil"},
		{"en", "1. a\n1. b\n7. c\n\nSo\n\n2027.\n\n- [ ] do", "1.a\n2.b\n7.c\nSo\n2027.\n[_]do"},
		{"en", "> 3. a\n>\n> \t9) b\n\n- c\n\n\t*", "<i>3.</i><i>a</i>\n<i>9)</i><i>b</i>\n•c\n•"},
		{"de", `"Geht's 'gut'?" -- Hans' Schüler*innen, Lehrer*innen`, "„Geht’s ‚gut‘?“ – Hans’ Schüler*innen, Lehrer*innen"},
		{"es", `"¿Es 'así'?" --dijo--, 3--5`, "«¿Es “así”?» —dijo—, 3–5"},
		{"fr", "\"L'eau\" et \" l'air \", l'\"île\"\n! «\nOui »", "«\u00a0L’eau\u00a0» et «\u00a0l’air\u00a0», l’«\u00a0île\u00a0» ! « Oui »"},
		{"nl", `'s Avonds "foto's" in 't 'spel'`, "’s Avonds “foto’s” in ’t ‘spel’"},
		{"en", "a | b\n-|-\n`c\\|d` | ~~e~~\nf", "<b>a</b><b>b</b>[_]c|de~[_]\nf[_]"},
	} {
		blocks, fault := markdownIn(c[0], 900).Set(c[1])
		if got := shown(blocks); got != c[2] || fault != nil {
			t.Errorf("%q:\n got %q, %+v\nwant %q", c[1], got, fault, c[2])
		}
	}
	for _, language := range words.Languages() {
		if blocks, _ := markdownIn(language, 900).Set(`"a"`); len(shown(blocks)) < len("«a»") {
			t.Errorf("%s has no quotes", language)
		}
	}
}

func TestWhatCannotBeSetIsRefused(t *testing.T) {
	const table = "| a | b |\n|---|---|\n"
	for code, texts := range map[string][]string{
		"html-in-text":         {"a <b>b</b>", "<div>\n\na\n\n</div>", "<script>a</script>", "<!DOCTYPE html>", table + "| <u>c</u> |"},
		"remark-not-closed":    {"a <!-- b\n\nc"},
		"footnote-in-text":     {"a[^1]\n\n[^1]: b c", "a[^1]\n\n[^1]: b"},
		"markup-read-as-text":  {"**a **b", "**Note:**b", "~~a ~~", "[a](www.b.org/c d)", strings.Repeat("[a](", 60)},
		"picture-out-of-place": {"![](a.png)"},
		"list-too-deep":        {strings.Repeat("- ", 7) + "a", strings.Repeat(">", 9000) + "a"},
		"table-read-as-text":   {"| a | b |\n| c | d |", "a | b | c\n--- | ---\nd | e"},
		"table-row-too-long":   {table + "| c | d | e |"},
		"table-row-too-high":   {table + "| c | " + strings.Repeat("word ", 900)},
		"table-too-wide":       {table + "| c | " + strings.Repeat("W", 60), strings.Repeat("|a", 40) + "\n" + strings.Repeat("|-", 40)},
	} {
		for _, text := range texts {
			if blocks, fault := markdownIn("en", 300).Set(text); fault == nil || fault.Code != code {
				t.Errorf("%.50q: got %+v and %.50q, want %s", text, fault, shown(blocks), code)
			}
		}
	}
}

func TestALongTableRepeatsItsHeaderAndKeepsItsColumns(t *testing.T) {
	text := "> | Left | Mid | Right |\n> |:--|:-:|--:|\n"
	for i := range 60 {
		text += fmt.Sprintf("> | %s | m | %d |\n", strings.Repeat("word ", 1+i%20), i)
	}
	blocks, _ := markdownIn("en", 300).Set(text)
	columns, next := flow.Pour(blocks, func(int) float64 { return 400 }), 0
	for _, column := range columns {
		stack := flow.Stack(flow.Start, column...)
		if got := shown([]flow.Block{stack}); !strings.HasPrefix(got, "<b>Left") || strings.Count(got, "Left") != 1 || stack.H > 400 {
			t.Fatalf("a column of %g points holds %q", stack.H, got)
		}
		var middles []string
		for _, item := range stack.Page(nil).Items {
			text, _ := item.(page.Text)
			if text.Text == fmt.Sprint(next) && text.X+text.Width > 299.99 && text.X+text.Width < 300.01 {
				next++
			} else if text.Text == "m" || text.Text == "Mid" {
				middles = append(middles, fmt.Sprintf("%.2f", text.X+text.Width/2))
			}
		}
		if len(slices.Compact(middles)) != 1 {
			t.Errorf("the middle column is at %v", middles)
		}
	}
	if next != 60 || len(columns) < 3 {
		t.Errorf("%d rows end at the right edge, in %d columns", next, len(columns))
	}
}

func TestALongBlankEndsWithItsLine(t *testing.T) {
	for n := 3; n < 200; n += 7 {
		blocks, _ := markdownIn("en", 200).Set("Name: " + strings.Repeat("_", n) + ".\n\n" + strings.Repeat("_", n))
		if got := shown(blocks); got != "Name: [_].\n[_]" || blocks[0].W > 200.01 || blocks[1].Page(nil).Items[0].Bounds().W != 200 {
			t.Errorf("%d underscores: %q, %g wide", n, got, blocks[0].W)
		}
	}
}

func BenchmarkRunningText(b *testing.B) {
	for _, kind := range []struct{ name, start, each string }{
		{"paragraph", "", "It's \"word%d\" and *so* on, "}, {"lines", "", "A typed line %d\n"}, {"paragraphs", "", "Short %d.\n\n"},
		{"word", "", "w%d"}, {"table", "a|b\n-|-\n", "Row %d|some words\n"}, {"list", "", "1. Item %d\n"},
	} {
		for _, size := range []int{9000, 90_000, 100_000} {
			text := []byte(kind.start)
			for i := 0; len(text) < size; i++ {
				text = fmt.Appendf(text, kind.each, i)
			}
			b.Run(fmt.Sprint(kind.name, "/", size), func(b *testing.B) {
				for b.Loop() {
					blocks, fault := markdownIn("en", 300).Set(string(text)) // new fonts, so nothing is kept from the last run
					if len(flow.Pour(blocks, func(int) float64 { return 400 })) == 0 {
						b.Fatal(fault)
					}
				}
			})
		}
	}
}
