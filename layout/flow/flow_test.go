package flow

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"binarybook/fonts"
	"binarybook/layout/page"
)

var pen = Pen{Fonts: fonts.Faces{}.Family(), Setting: fonts.Setting{Size: 10}}

// printed returns each line, with its runs marked by style.
func printed(blocks []Block) (lines []string) {
	for _, b := range blocks {
		var p page.Page
		b.Draw(&p, 0, 0)
		line := ""
		for _, item := range p.Items {
			text := item.(page.Text)
			line += fmt.Sprintf([]string{"%s", "<b>%s</b>", "<i>%s</i>"}[text.Style], text.Text)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestFrenchMarksStayWithTheirWords(t *testing.T) {
	for _, space := range []string{" ", "  ", "\u00a0", "\u202f", "\u2009", " \u00a0", "\u00a0 "} {
		text := strings.ReplaceAll("Il dit_: «_oui_» ou l’«_eau_», non_? Si_! Un_; deux («_a b_!_»).", "_", space)
		for width := 55.0; width < 300; width++ {
			for _, line := range printed(pen.Lines(text, width)) {
				if line = strings.TrimSpace(line); strings.IndexAny(line, ";:!?»") == 0 || strings.HasSuffix(line, "«") {
					t.Fatalf("with %q at width %g: %q", space, width, line)
				}
			}
		}
	}
	want := []string{"sagte", "»Hallo!«", "und", "ging—", "heim"}
	if got := printed(pen.Lines("sagte »Hallo!« und ging—heim", 38)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLinesLoseNothingAndStayInside(t *testing.T) {
	text := "A well-known\u00a0phrase, then " + strings.Repeat("W", 40) + " and more."
	for width := 12.0; width < 300; width += 7 {
		lines := pen.Lines(text, width)
		if got := strings.Join(printed(lines), ""); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(text, " ", "") ||
			Stack(Start, lines...).W > width+1e-6 {
			t.Fatalf("at width %g: %q", width, printed(lines))
		}
	}
}

func TestPourStrandsNoLine(t *testing.T) {
	blocks := append([]Block{Space(1, 3*pen.LineHeight()), pen.Label("Heading").Kept()}, pen.Lines("a\nb\nc\nd\ne", 99)...)
	for lines, want := range map[float64][]int{5: {1, 4, 2}, 6: {4, 3}, 8: {5, 2}, 9: {7}} {
		var got []int
		for _, column := range Pour(blocks, func(int) float64 { return lines * pen.LineHeight() }) {
			got = append(got, len(column))
		}
		if !slices.Equal(got, want) {
			t.Errorf("in columns of %g lines: %v blocks, want %v", lines, got, want)
		}
	}
}
