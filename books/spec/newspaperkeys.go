package spec

import (
	"slices"
	"time"
)

var newspaperKeys = []Key{
	{
		Name: "width", Label: "Panel width", Kinds: forNewspaper, Default: "85mm",
		Type: length(25, 600, func(r *reader, points float64) { r.Newspaper.Width = points }),
		Help: "The room across your page's column or slot, as in `85mm`.",
		More: "Cells under 4 mm get a warning.",
	},
	{
		Name: "height", Label: "Panel height", Kinds: forNewspaper, Otherwise: "as needed",
		Type: length(25, 1200, func(r *reader, points float64) { r.Newspaper.Height = points }),
		Help: "Set it if the slot on your page is fixed, as in `120mm`.",
		More: "Without it, a size that differs from the last run's gets a warning.",
	},
	{
		Name: "show", Label: "Also in the panel", Kinds: forNewspaper, Default: "[rules, solution]",
		Type: words([]string{"rules", "solution"}, func(r *reader) *[]string { return &r.Newspaper.Show }).labelled(showLabels),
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
		Name: "from", Label: "First day", Kinds: forNewspaper,
		Type: date(func(r *reader, day time.Time) { r.Newspaper.From = day }),
		Help: "The date of the first panel to make this time.",
		More: "Write it as in `2027-01-04`; `03/04/2027` is refused. `--from` overrides it.",
	},
	{
		Name: "to", Label: "Last day", Kinds: forNewspaper,
		Type: date(func(r *reader, day time.Time) { r.Newspaper.To = day }),
		Help: "Panels are made up to and including this date.",
		More: "`--to` overrides it.",
	},
	{
		Name: "skip", Label: "Holidays", Kinds: forNewspaper,
		Type: list(0, MostDays, Type{Shape: Dates, read: (*reader).holiday}),
		Help: "Days with no puzzle: `2027-01-06`, `2027-07-12 to 2027-08-20`, `every 12-25` or `every 12-24 to 01-02`.",
	},
	{
		Name: "first-number", Label: "First puzzle number", Kinds: forNewspaper, Default: "1",
		Type: number(1, 900_000, func(r *reader) *int { return &r.Newspaper.FirstNumber }),
		Help: "Lets you carry on from a series already in print; later runs count on by themselves.",
	},
	{
		Name: "week", Label: "Days of the week", Kinds: forNewspaper,
		Otherwise: "every day, from an easy Monday to a hard weekend",
		Type:      Type{Shape: Week, Keys: dayKeys, read: (*reader).week}.labelled(dayLabels),
		Help:      "The days on which you publish, each with its own [size and level](spec.md#sections).",
		More:      "Days left out do not appear. A day's `title` replaces the panel's. The default sizes suit the width.",
	},
	{
		Name: "formats", Label: "File formats", Kinds: forNewspaper, Default: "[pdf]",
		Type: words([]string{"pdf", "svg", "png", "html"},
			func(r *reader) *[]string { return &r.Newspaper.Formats }).labelled(formatLabels),
		Help: "PDF suits most page layout programs; PNG and SVG suit a website.",
		More: "`html` is a [page to play on](web.md).",
	},
	{
		Name: "files", Label: "Artwork for each day", Kinds: forNewspaper, Default: "[panel, puzzle, solution]",
		Type: words([]string{"panel", "puzzle", "solution"},
			func(r *reader) *[]string { return &r.Newspaper.Files }).labelled(artworkLabels),
		Help: "The finished panel, or the bare grids to lay out yourself.",
	},
	{
		Name: "filename", Label: "File names", Kinds: forNewspaper, Default: `"{date}"`,
		Type: Type{Shape: Text, Most: mostFilename, read: (*reader).filename},
		Help: "`{date}`, `{yyyy}`, `{mm}`, `{dd}`, `{number}` and `{weekday}` are filled in for each day, as in `binary-{date}`.",
	},
}

var dayKeys = append(slices.Clone(recipeKeys), Key{
	Name: "title", Label: "Title that day", Otherwise: "the usual title",
	Type: text(mostTitle, func(r *reader) *string { return &r.section.Title }),
	Help: "Replaces the usual title, as in \"Weekend challenge\".",
})
