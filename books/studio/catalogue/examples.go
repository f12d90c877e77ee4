package catalogue

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"binarybook/books"
)

type example struct {
	Name    string            `json:"name"`
	Kind    string            `json:"kind"`
	Title   string            `json:"title"`
	About   string            `json:"about"`
	Texts   map[string]string `json:"texts"`   // by language
	Picture string            `json:"picture"` // with bars for its words, so that it suits every language

	sheets []sheet // from the bottom up
}

// sheet is one page in an example's picture.
type sheet struct {
	shot
	pose
}

const pictureWidth, pictureHeight = 480, 360

// fan is a page that stands before two others.
func fan(left, right, middle shot) []sheet {
	return []sheet{{left, pose{122, 186, 252, -7}}, {right, pose{358, 186, 252, 7}}, {middle, pose{240, 178, 304, 0}}}
}

// pair is a page that lies over the edge of another.
func pair(over, under shot) []sheet {
	return []sheet{{under, pose{338, 182, 282, 5}}, {over, pose{148, 178, 304, -3}}}
}

// spread is two facing pages.
func spread(left, right shot) []sheet {
	return []sheet{{left, pose{133, 179, 304, 0}}, {right, pose{347, 179, 304, 0}}}
}

// gallery is the examples, in the order in which a newcomer should meet them.
var gallery = []example{
	{
		Name: "classic", Title: "A book to print at home", About: "For anyone with a printer: 72 puzzles, easy to hard.",
		sheets: pair(page(1), pageOf(2)),
	},
	{
		Name: "classroom", Title: "Worksheets for a class", About: "For teachers: a different sheet each, and one answer key.",
		sheets: pair(page(1), beside("key")),
	},
	{
		Name: "lessons", Title: "Six first lessons", About: "For a class that has never seen the puzzle, with keys and notes.",
		sheets: pair(sheetOf(1), sheetOf(4)),
	},
	{
		Name: "paperback", Title: "A paperback to sell", About: "For self-publishers: pages and cover for Amazon KDP.",
		sheets: fan(pageOf(1), pageOf(100), beside("front")),
	},
	{
		Name: "children", Title: "A book for children", About: "For ages 6 to 9: suns and moons, in colour.",
		sheets: pair(beside("front"), pageOf(1)),
	},
	{
		Name: "daily", Title: "A daily newspaper puzzle", About: "For editors: a panel a day, cut to fit your slot.",
		sheets: fan(panel("2027-01-05"), panel("2027-01-09"), panel("2027-01-06")),
	},
	{
		Name: "weekend", Title: "A weekend puzzle page", About: "For editors: daily panels, and a Saturday page with a prize.",
		sheets: []sheet{{panel("2027-01-16"), pose{262, 160, 256, 2}}, {panel("2027-01-13"), pose{100, 238, 184, -5}}},
	},
	{
		Name: "shop", Title: "A download to sell", About: "For sellers of printables: A4 and Letter, with the answers apart.",
		sheets: fan(pageOf(1), beside("answers"), page(1)),
	},
	{
		Name: "large-print", Title: "A large-print book", About: "For readers with weak eyes: big cells and clear type.",
		sheets: pair(pageOf(17), pageOf(2)),
	},
	{
		Name: "booklet", Title: "A pocket booklet", About: "For a trip or a gift: print, fold and staple.",
		sheets: spread(pageOf(1), pageOf(19)),
	},
	{
		Name: "signs", Title: "Puzzles with signs", About: "For solvers who want a twist: = and × between cells.",
		sheets: pair(beside("front"), pageOf(7)),
	},
	{
		Name: "course", Title: "A course in solving", About: "For learners: one technique at a time, with hints.",
		sheets: fan(page(1), pageOf(9), page(7)),
	},
}

var (
	seedValue = regexp.MustCompile(`(?m)^seed: \S+ *`)
	// terminalTalk is the remarks about commands and the files that they write.
	terminalTalk = regexp.MustCompile(`(?m)^# (Build it with|That writes|and a lock|Next month|Keep \w+\.lock).*\n| Build (it|them) with: .*`)
)

func textOf(e example) string {
	text, _ := books.ExampleFiles.ReadFile(e.Name + ".yaml") // an empty one does not build
	return terminalTalk.ReplaceAllString(strings.ReplaceAll(string(text), "\r\n", "\n"), "")
}

func examples(ctx context.Context) (all []example, err error) {
	for _, e := range gallery {
		m, err := makePages(ctx, strings.Replace(textOf(e), "printer: booklet", "printer: home", 1)) // for pages, not folded sheets
		if err != nil {
			return nil, fmt.Errorf("%s: %w", e.Name, err)
		}
		var errs [2]error
		e.Kind, m.wordless = m.spec.Kind, true
		e.Picture, errs[0] = compose(m, e.sheets)
		e.Texts, errs[1] = textsOf(e)
		if err := errors.Join(errs[:]...); err != nil {
			return nil, fmt.Errorf("%s: %w", e.Name, err)
		}
		all = append(all, e)
	}
	return all, nil
}

func compose(m made, sheets []sheet) (string, error) {
	canvas := filled(pictureWidth, pictureHeight, ground)
	for _, s := range sheets {
		picture, err := m.draw(s.shot, int(fine*s.height))
		if err != nil {
			return "", err
		}
		if m.spec.Newspaper != nil {
			picture = withMargin(picture)
		}
		lay(canvas, picture, s.pose)
	}
	return dataURI(canvas, pictureWidth, pictureHeight)
}
