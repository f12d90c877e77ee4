package spec

import (
	"cmp"
	"slices"
	"time"

	"binarybook/internal/problem"
)

// Newspaper is the keys that only a newspaper has.
type Newspaper struct {
	Width, Height float64 // Height is 0 for as high as it comes
	Show          []string
	Link          string
	From, To      time.Time
	Skip          []Holiday
	FirstNumber   int
	Formats       []string
	Files         []string
	Filename      Filename
}

var newspaperKeys = []Key{
	{
		Name: "width", Label: "Panel width", Kinds: forNewspaper, Default: "85mm",
		Type: length(25, 600, func(r *reader, points float64) { r.Newspaper.Width = points }),
		Help: "The room across your page's column or slot, as in `85mm`.",
		More: "Cells under 5 mm get a warning.",
	},
	{
		Name: "height", Label: "Panel height", Kinds: forNewspaper, Otherwise: "as needed",
		Type: length(25, 1200, func(r *reader, points float64) { r.Newspaper.Height = points }),
		Help: "Set it if the slot on your page is fixed, as in `120mm`.",
		More: "Without it, a size that differs from the last run's gets a warning.",
	},
	{
		Name: "show", Label: "Also in the panel", Kinds: forNewspaper, Default: "[rules, solution]",
		Type: words([]string{"rules", "solution"}, func(r *reader, names []string) { r.Newspaper.Show = names }).labelled(labels{
			"rules": "The rules", "solution": "The previous solution",
		}),
		Help: "What is printed with the day's puzzle; leave both out for the smallest panel.",
		More: "`[]` is neither.",
	},
	{
		Name: "link", Label: "Web address", Kinds: forNewspaper,
		Type: Type{Shape: Text, Most: mostLink, read: func(r *reader, v value) { r.Newspaper.Link = r.link(v) }},
		Help: "Printed in the panel as a QR code, for readers to scan.",
		More: "It may hold `{date}`, `{number}` and `{weekday}`.",
	},
	{
		Name: "from", Label: "First day", Kinds: forNewspaper, ChoosesPuzzles: true,
		Type: date(func(r *reader, day time.Time) { r.Newspaper.From = day }),
		Help: "The date of the first panel to make this time.",
		More: "Write it as in `2027-01-04`; `03/04/2027` is refused. `--from` overrides it.",
	},
	{
		Name: "to", Label: "Last day", Kinds: forNewspaper, ChoosesPuzzles: true,
		Type: date(func(r *reader, day time.Time) { r.Newspaper.To = day }),
		Help: "Panels are made up to and including this date.",
		More: "`--to` overrides it.",
	},
	{
		Name: "skip", Label: "Holidays", Kinds: forNewspaper, ChoosesPuzzles: true,
		Type: list(0, MostDays, Type{Shape: Dates, read: single(parseHoliday, (*reader).skip)}),
		Help: "Days with no puzzle: `2027-01-06`, `2027-07-12 to 2027-08-20`, `every 12-25` or `every 12-24 to 01-02`.",
	},
	{
		Name: "first-number", Label: "First puzzle number", Kinds: forNewspaper, Default: "1", ChoosesPuzzles: true,
		Type: number(1, 900_000, func(r *reader, n int) { r.Newspaper.FirstNumber = n }),
		Help: "Lets you carry on from a series already in print; later runs count on by themselves.",
	},
	{
		Name: "week", Label: "Days of the week", Kinds: forNewspaper,
		Otherwise: "every day, from an easy Monday to a hard weekend",
		Type: Type{Shape: Week, Choices: dayNames, Keys: dayKeys, read: (*reader).week}.labelled(labels{
			"mon": "Monday", "tue": "Tuesday", "wed": "Wednesday", "thu": "Thursday", "fri": "Friday", "sat": "Saturday", "sun": "Sunday",
		}),
		Help: "The days on which you publish, each with its own [size and level](spec.md#sections), or [several puzzles](weekend.md).",
		More: "Days left out do not appear. A day's `title` replaces the panel's. The default sizes suit the width.",
	},
	{
		Name: "formats", Label: "File formats", Kinds: forNewspaper, Default: "[pdf]",
		Type: words([]string{"pdf", "svg", "png", "html"},
			func(r *reader, names []string) { r.Newspaper.Formats = names }).labelled(labels{
			"pdf": "PDF", "svg": "SVG", "png": "PNG", "html": "Web page to play on",
		}),
		Help: "PDF suits most page layout programs; PNG and SVG suit a website.",
		More: "`html` is a [page to play on](web.md).",
	},
	{
		Name: "files", Label: "Artwork for each day", Kinds: forNewspaper, Default: "[panel, puzzle, solution]",
		Type: words([]string{"panel", "puzzle", "solution"},
			func(r *reader, names []string) { r.Newspaper.Files = names }).labelled(labels{
			"panel": "The whole panel", "puzzle": "The puzzle alone", "solution": "The solution alone",
		}),
		Help: "The finished panel, or the bare grids to lay out yourself.",
	},
	{
		Name: "filename", Label: "File names", Kinds: forNewspaper, Default: `"{date}"`,
		Type: Type{Shape: Text, Most: mostFilename, read: (*reader).filename},
		Help: "`{date}`, `{yyyy}`, `{mm}`, `{dd}`, `{number}` and `{weekday}` are filled in for each day, as in `binary-{date}`.",
	},
}

func (r *reader) skip(h Holiday) { r.Newspaper.Skip = append(r.Newspaper.Skip, h) }

func (r *reader) finishNewspaper() {
	for _, day := range r.Sections {
		r.finishDay(day)
	}
	if !r.Has("week") {
		r.Sections = r.usualWeek()
	}
	fromMonday := func(s *Section) time.Weekday { return (s.Day.Weekday + 6) % 7 }
	slices.SortFunc(r.Sections, func(a, b *Section) int { return cmp.Compare(fromMonday(a), fromMonday(b)) })
	if len(r.Newspaper.Formats) == 0 {
		r.failAt("formats", problem.Fault("no-formats-chosen"))
	}
	if len(r.Newspaper.Files) == 0 {
		r.failAt("files", problem.Fault("no-artwork-chosen"))
	}
}
