package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"binarybook/books"
	"binarybook/books/files"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/words"
)

var explainCommand = &command{
	name: "explain", arguments: "[FILE...] [options]",
	summary: "solve puzzles step by step, in plain words or on slides",
	examples: `  binarybook explain my-puzzle.txt
  binarybook generate --size 6 | binarybook explain
  binarybook explain my-puzzle.txt -o steps.pdf --language nl --symbols sun-moon
  binarybook explain my-puzzle.txt -o lesson.pdf --ask`,
	setUp: func(flags *pflag.FlagSet) func([]string) error {
		reading := puzzleFlags(flags)
		symbols := widenSymbols(flags.Lookup("symbols"))
		languages := strings.Join(model.Languages(), ", ")
		language := flags.String("language", "", "the `CODE` of the steps' language: "+languages+" (default: en)")
		output := flags.StringP("output", "o", "", "write slides, at most 3000, to a .pdf `FILE`, or to numbered .svg or .png files")
		ask := flags.Bool("ask", false, "before each step, add a slide that shows where to look and asks")
		return func(names []string) error {
			code := cmp.Or(strings.ToLower(*language), "en")
			if !slices.Contains(model.Languages(), code) {
				return problem.Misuse("unknown-language-flag", "language", *language, "choices", languages)
			}
			if err := (engine.ReadOptions{Symbols: reading.Symbols}).Check(); err != nil {
				return problem.Misuse("bad-symbols-flag", "cause", err, "pairs", pairNames)
			}
			if *output == "" || *output == "-" {
				if *ask {
					return problem.Misuse("ask-without-slides")
				}
				usual := "digits"
				if reading.asJSON { // it shows no grid, and programs have always been told of discs
					usual = "discs"
				}
				return reading.run(names, newExplainer(code, cmp.Or(symbols.pair, usual)).explain)
			}
			return saveSlides(reading, names, styleOf(code, symbols.pair), *output, *ask)
		}
	},
}

// saveSlides writes nothing unless every puzzle is sound.
func saveSlides(reading *puzzleRun, names []string, style model.Style, path string, ask bool) error {
	if reading.asJSON {
		return problem.Misuse("slides-as-json")
	}
	style.Theme = "modern"
	slides := books.Slides{Style: style, Ask: ask, Inputs: slices.Concat(names, []string{"/dev/stdin"}), Progress: status.count}
	err := reading.run(names, func(f *finding) (string, bool) {
		slides.Puzzles = append(slides.Puzzles, f.graded)
		return "", false
	})
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	status.begin("drawing")
	return report(slides.Save(ctx, files.Disk, path))
}

type stepJSON struct {
	Technique string     `json:"technique"`
	Line      string     `json:"line"`
	Fills     []fillJSON `json:"fills"`
	Signs     []string   `json:"signs,omitempty"`
	Text      string     `json:"text"`
}

type fillJSON struct {
	Cell   string `json:"cell"`
	Row    int    `json:"row"`    // from 1
	Column int    `json:"column"` // from 1
	Symbol string `json:"symbol"`
}

// explainer words steps for the terminal.
type explainer struct {
	say     *words.Words
	symbols *strings.Replacer // turn a grid's 1 and 0 into what the words call them
	legend  string            // for drawings, which a terminal cannot show
}

func newExplainer(language, pair string) explainer {
	style := styleOf(language, pair)
	e := explainer{say: model.WordsOf(style)}
	if pair == "discs" {
		style.One, style.Zero = "●", "○"
	} else if style.One == "" {
		one, _ := e.say.Name(engine.One)
		zero, _ := e.say.Name(engine.Zero)
		e.legend = fmt.Sprintf("1 = %s, 0 = %s\n", one, zero)
	}
	e.symbols = strings.NewReplacer("1", cmp.Or(style.One, "1"), "0", cmp.Or(style.Zero, "0"))
	return e
}

func (e explainer) explain(f *finding) (text string, saidFault bool) {
	f.Steps = []stepJSON{}
	if !f.graded.Sound() {
		return "", false
	}
	say := e.say
	var out strings.Builder
	fmt.Fprintf(&out, "%s%s\n%s\n%s\n", f.gap(), f.verdict(), e.legend, e.labelled(f.graded.Givens))
	for step := range engine.Steps(f.graded.Givens, f.Distinct) {
		told := stepJSON{Technique: step.Technique.String(), Line: plainSpaces(say.Line(step.Line)), Text: plainSpaces(say.Step(step))}
		for _, fill := range step.Fills {
			told.Fills = append(told.Fills, fillJSON{words.Cell(fill.Cell), fill.Row + 1, fill.Col + 1, string(fill.Symbol)})
		}
		for _, sign := range step.Signs {
			told.Signs = append(told.Signs, sign.String())
		}
		f.Steps = append(f.Steps, told)
		fmt.Fprintf(&out, "%d. %s [%s]\n", len(f.Steps), told.Text, told.Technique)
	}
	if f.graded.Level == engine.Beyond {
		out.WriteString(say.Say("slide-stuck") + " " + say.Say("slide-search") + "\n")
	}
	return out.String() + "\n" + e.labelled(f.graded.Solution.WithSigns(f.graded.Givens.Signs()...)), false
}

// plainSpaces takes out the no-break spaces, which are for the typesetter and would surprise a program.
func plainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

// labelled draws a grid with its column letters and row numbers. Signs stand between the cells, which move apart for them.
func (e explainer) labelled(g engine.Grid) string {
	width := 1 + len(words.Column(g.Width()-1))
	if g.HasSigns() {
		width = 4
	}
	right, below := map[engine.Cell]string{}, map[engine.Cell]string{}
	for _, sign := range g.Signs() {
		mark := "×"
		if sign.Alike {
			mark = "="
		}
		if sign.Down {
			below[sign.Cell] = mark
		} else {
			right[sign.Cell] = mark + " "
		}
	}
	line := func(label string, textAt func(col int) string) string {
		text := fmt.Sprintf("%3s ", label)
		for col := range g.Width() {
			text += fmt.Sprintf("%*s", width, textAt(col))
		}
		return strings.TrimRight(text, " ") + "\n"
	}
	out := line("", words.Column)
	for row := range g.Height() {
		if row > 0 && g.HasSigns() {
			out += line("", func(col int) string { return below[engine.Cell{Row: row - 1, Col: col}] })
		}
		out += line(strconv.Itoa(row+1), func(col int) string {
			return right[engine.Cell{Row: row, Col: col - 1}] + e.symbols.Replace(string(g.At(engine.Cell{Row: row, Col: col})))
		})
	}
	return out
}
