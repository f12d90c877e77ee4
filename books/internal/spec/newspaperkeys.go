package spec

import (
	"slices"
	"time"
)

var newspaperKeys = []Key{
	{
		Name: "width", Label: "Panel width", Kinds: forNewspaper, Default: "85mm",
		Type: length(25, 600, func(r *reader, points float64) { r.Newspaper.Width = points }),
		Help: "The exact width of the panel.",
		More: "Cells under 4 mm get a warning.",
	},
	{
		Name: "height", Label: "Panel height", Kinds: forNewspaper, Otherwise: "as high as it comes",
		Type: length(25, 1200, func(r *reader, points float64) { r.Newspaper.Height = points }),
		Help: "The exact height of the panel.",
		More: "Without it, a size that differs from the last run's gets a warning.",
	},
	{
		Name: "show", Label: "Also in the panel", Kinds: forNewspaper, Default: "[rules, solution]",
		Type: words([]string{"rules", "solution"}, func(r *reader) *[]string { return &r.Newspaper.Show }).labelled(showLabels),
		Help: "What the panel holds beside the puzzle; `[]` for neither.",
	},
	{
		Name: "link", Label: "Web address", Kinds: forNewspaper,
		Type: Type{Shape: Text, Most: mostLink, read: func(r *reader, v value) { r.Newspaper.Link = r.link(v) }},
		Help: "A web address, printed as a QR code.",
		More: "It may hold `{date}`, `{number}` and `{weekday}`.",
	},
	{
		Name: "from", Label: "First day", Kinds: forNewspaper,
		Type: date(func(r *reader, day time.Time) { r.Newspaper.From = day }),
		Help: "The first day of the run, as year-month-day.",
		More: "`--from` overrides it. `03/04/2027` is refused as ambiguous.",
	},
	{
		Name: "to", Label: "Last day", Kinds: forNewspaper,
		Type: date(func(r *reader, day time.Time) { r.Newspaper.To = day }),
		Help: "The last day of the run, as year-month-day.",
		More: "`--to` overrides it.",
	},
	{
		Name: "skip", Label: "Holidays", Kinds: forNewspaper,
		Type: list(0, MostDays, Type{Shape: Dates, read: (*reader).holiday}),
		Help: "Holidays, on which no puzzle appears: `2027-01-06`, `2027-07-12 to 2027-08-20`, `every 12-25` or `every 12-24 to 01-02`.",
	},
	{
		Name: "first-number", Label: "First puzzle number", Kinds: forNewspaper, Default: "1",
		Type: number(1, 900_000, func(r *reader) *int { return &r.Newspaper.FirstNumber }),
		Help: "The number of the very first puzzle; later runs count on from the lock.",
	},
	{
		Name: "week", Label: "Days of the week", Kinds: forNewspaper,
		Otherwise: "every day, from an easy Monday to a hard weekend, in sizes that suit the width",
		Type:      Type{Shape: Week, Keys: dayKeys, read: (*reader).week}.labelled(dayLabels),
		Help:      "The puzzle of each publishing day, in the words of a [section](spec.md#sections).",
		More:      "Days left out do not appear. A day's `title` replaces the panel's.",
	},
	{
		Name: "formats", Label: "File formats", Kinds: forNewspaper, Default: "[pdf]",
		Type: words([]string{"pdf", "svg", "png", "html"},
			func(r *reader) *[]string { return &r.Newspaper.Formats }).labelled(formatLabels),
		Help: "The formats of each day's files; `html` is a [page to play on](web.md).",
	},
	{
		Name: "files", Label: "Artwork for each day", Kinds: forNewspaper, Default: "[panel, puzzle, solution]",
		Type: words([]string{"panel", "puzzle", "solution"},
			func(r *reader) *[]string { return &r.Newspaper.Files }).labelled(artworkLabels),
		Help: "The artwork to write for each day.",
	},
	{
		Name: "filename", Label: "File names", Kinds: forNewspaper, Default: `"{date}"`,
		Type: Type{Shape: Text, Most: mostFilename, read: (*reader).filename},
		Help: "The name of a day's files, with `{yyyy}`, `{mm}`, `{dd}`, `{date}`, `{number}` or `{weekday}`.",
	},
}

var dayKeys = append(slices.Clone(recipeKeys), Key{
	Name: "title", Label: "Title that day", Otherwise: "the spec's",
	Type: text(mostTitle, func(r *reader) *string { return &r.section.Title }),
	Help: "The panel's title on that day.",
})
