package newspaper

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/words"
)

// This file is the words of a panel, which may change from day to day.

var (
	dayPlaceholders = []string{"date", "number", "weekday"}
	dayPlaceholder  = regexp.MustCompile(`\{(?:date|number|weekday)\}`)
)

func (p *Plan) checkTexts() {
	n := p.newspaper
	texts := model.SectionTitles(n.Week)
	texts["title"], texts["link"] = n.Title, n.Link
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		for _, name := range words.Placeholders(dayPlaceholder.ReplaceAllString(texts[key], "")) {
			stray := problem.Warning("day-placeholder", "name", name, "known", dayPlaceholders)
			if key == "link" { // a title may mean its braces
				stray.Kind = problem.IsFault
			}
			p.faults.Add(stray.For(key))
		}
	}
	delete(texts, "link") // it is not printed as text
	texts["author"] = n.Author
	p.faults = append(p.faults, model.CheckText(n.Style, texts, dayPlaceholders...)...)
}

func fill(text, date string, number int, weekday string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return strings.NewReplacer("{date}", date, "{number}", strconv.Itoa(number), "{weekday}", weekday).Replace(text)
}

func (p *Plan) filled(text string, d Day) string {
	return fill(text, p.theme.Words.DayAndMonth(d.Date), d.Number, p.theme.Words.Weekday(d.Date))
}

func (p *Plan) linkOf(d Day) string {
	return fill(p.newspaper.Link, d.Date.Format(time.DateOnly), d.Number, url.PathEscape(strings.ToLower(p.theme.Words.Weekday(d.Date))))
}

func (p *Plan) titleOf(d Day) string {
	title := cmp.Or(d.Title, p.newspaper.Title)
	if strings.HasPrefix(title, "{weekday}") {
		return words.Capital(p.filled(title, d))
	}
	return p.filled(title, d)
}

// seriesTitle is the title without what changes from day to day.
func (p *Plan) seriesTitle() string {
	if !dayPlaceholder.MatchString(p.newspaper.Title) {
		return p.newspaper.Title
	}
	return strings.Trim(strings.Join(strings.Fields(dayPlaceholder.ReplaceAllString(p.newspaper.Title, "")), " "), " ,:·#-–")
}

func (p *Plan) captionOf(previous Day) string {
	key := "previous-numbered"
	if _, own := p.newspaper.Style.Text["previous"]; own {
		key = "previous"
	}
	caption, number := p.theme.Words.Dated(key, previous.Date, "number", previous.Number), strconv.Itoa(previous.Number)
	return strings.Replace(caption, " "+number, "\u00a0"+number, 1)
}

func (p *Plan) rulesOf(d Day) string {
	if p.newspaper.HideRules {
		return ""
	}
	// A locked day may have been made under an earlier spec, and its rules are the ones to print.
	syllabus := p.syllabus
	if d.Puzzle.Givens.Width() > 0 {
		syllabus = model.SyllabusOf(d.Puzzle.Distinct, model.Section{Own: []engine.Puzzle{d.Puzzle}})
	}
	return p.filled(p.theme.Words.BriefRules(syllabus), d)
}

// longestDays returns days whose texts take the most room: the longest date and weekday, under each title and level.
func (p *Plan) longestDays() (days []Day) {
	w, pen := p.theme.Words, p.theme.Small().Bold()
	var longest time.Time
	widest := -1.0
	for date := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC); date.Year() < 2034; date = date.AddDate(0, 0, 1) {
		if date.Day() != 1 && date.Day() != 28 && date.Day() != 30 {
			continue
		}
		width := pen.Width(w.DayAndMonth(date)) + pen.Width(w.Weekday(date))
		if width > widest {
			longest, widest = date, width
		}
	}
	for _, s := range p.newspaper.Week {
		d := Day{Date: longest, Number: p.theme.Widest(mostNumber), Title: s.Title, Puzzle: engine.Puzzle{Level: s.Level}}
		if !slices.Contains(days, d) {
			days = append(days, d)
		}
	}
	return days
}
