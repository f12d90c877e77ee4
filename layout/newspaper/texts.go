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

	"binarybook/internal/problem"
	"binarybook/layout/model"
	"binarybook/layout/words"
)

// This file is the words of a panel, which may change from day to day.

var (
	dayPlaceholders = []string{"date", "number", "weekday"}
	dayPlaceholder  = regexp.MustCompile(`\{(?:date|number|weekday)\}`)
)

func (p *Plan) checkTexts(week []model.Section) {
	n := p.newspaper
	texts := model.SectionTitles(week)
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
	title := cmp.Or(d.title, p.newspaper.Title)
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
	} else if previous.isPage() {
		key = "previous-page"
	}
	caption, number := p.theme.Words.Dated(key, previous.Date, "number", previous.Number), strconv.Itoa(previous.Number)
	return strings.Replace(caption, " "+number, "\u00a0"+number, 1)
}

// partTitle falls back on what the part is: for a prize, or of some level.
func (p *Plan) partTitle(d Day, index int) string {
	switch part, say := d.Parts[index], p.theme.Words.Say; {
	case part.title != "":
		return p.filled(part.title, d)
	case part.Prize:
		return p.filled(say("prize-title"), d)
	case p.theme.Captions.HideLevel:
		return ""
	default:
		return p.filled(say(part.Puzzle.Level.String()), d)
	}
}

// answerLabel stands over a solution: its letter, and a prize's total.
func (p *Plan) answerLabel(d Day, index int) string {
	part := d.Parts[index]
	if !part.Prize {
		return d.Letter(index)
	}
	total := cmp.Or(part.Puzzle.Total(), p.theme.Widest(255)) // a stand-in has none
	return strings.TrimSpace(d.Letter(index) + "\u2002" + p.filled(p.theme.Words.Say("prize-was", "total", total), d))
}

// Totals tells the editor what the readers should send in for the day's prizes. It is empty without any.
func (p Panel) Totals() string {
	var totals []string
	for i, part := range p.Parts {
		if part.Prize {
			total := p.form.theme.Words.Say("prize-total", "total", part.Puzzle.Total())
			totals = append(totals, strings.TrimSpace(p.Letter(i)+" "+p.form.filled(total, p.Day)))
		}
	}
	return words.Facts(totals...)
}

// rulesOf ends with when the solutions come, if that is not the next day.
// A locked day may have been made under an earlier spec, and its rules are the ones to print.
func (p *Plan) rulesOf(d Day) (rules string) {
	w := p.theme.Words
	if !p.newspaper.HideRules {
		rules = w.BriefRules(model.SyllabusOf(d.Parts[0].Puzzle.Distinct, d.section()))
	}
	if d.Held && !p.newspaper.HideSolution {
		when := w.Dated("next-week", d.Date, "n", len(d.Parts))
		if !d.PutOff.IsZero() {
			when = w.Dated("later-week", d.PutOff, "n", len(d.Parts))
		}
		rules += "\n" + when
	}
	return p.filled(strings.TrimSpace(rules), d)
}
