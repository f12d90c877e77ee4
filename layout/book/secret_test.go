package book

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"binarybook/engine"
	"binarybook/layout/model"
	"binarybook/layout/page"
	"binarybook/layout/pagetest"
	"binarybook/layout/theme"
	"binarybook/layout/words"
)

func wordsOn(sheet page.Page) string {
	var texts []string
	for _, item := range sheet.Items {
		if text, ok := item.(page.Text); ok {
			texts = append(texts, text.Text)
		}
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func TestASecretIsCollectedOnItsPageAndToldOnlyInTheAnswers(t *testing.T) {
	secret := model.Secret{Text: "WOW, EXTRAORDINARILY ZANY!", First: 2}
	sections := []model.Section{
		{Width: 6, Height: 6, Level: engine.Beginner, Count: 2},
		{Width: 6, Height: 6, Level: engine.Easy, Count: secret.Len(), Signs: true, Secret: secret},
	}
	puzzles := pagetest.PuzzlesFor(t, sections)
	for i, total := range secret.Totals() {
		puzzles[secret.First+i], _ = puzzles[secret.First+i].Marked(engine.LetterMarks, total)
	}
	for i := range 4 * len(theme.Names()) {
		round := i / len(theme.Names())
		b := Book{Distinct: true, Front: []string{"contents"}, Sections: slices.Clone(sections), Back: []string{"answers"}}
		b.Style = model.Style{Theme: theme.Names()[i%len(theme.Names())], Language: words.Languages()[(i+round)%len(words.Languages())]}
		b.Paper = model.Paper{Width: 6 * inch, Height: 9 * inch, Color: i%2 == 0}
		if round > 1 {
			b.Paper.Width, b.Paper.Height, b.AnswersPerPage = 210*mm, 297*mm, 2
			b.Style.LargePrint = round == 3
		}
		if round == 2 && b.Style.Theme != "clear" {
			b.Sections[1].PerPage = 6
		}
		if round == 1 {
			b.Secret, b.Sections[1].Secret = secret, model.Secret{}
		}
		plan, faults := NewPlan(b)
		if plan == nil {
			t.Errorf("%+v: %v", b.Style, faults)
			continue
		}
		d, err := plan.Fill(puzzles, plan.Gallery("", nil))
		if err != nil {
			t.Fatal(err)
		}
		var texts []string
		for sheet := range model.PagesOf(d) {
			texts = append(texts, wordsOn(sheet))
			if fault := pagetest.Untidy(sheet, model.Live(b.Paper, plan.Margins, len(texts))); fault != "" {
				t.Errorf("%s, round %d, page %d: %.400s", b.Style.Theme, round, len(texts), fault)
				break
			}
		}
		if len(texts) < plan.Pages {
			continue
		}
		say, collecting := plan.theme.Words.Say, plan.Places[len(puzzles)-1].Page+1
		holds := func(number int, want string) {
			if !strings.Contains(texts[number-1], strings.Join(strings.Fields(want), " ")) {
				t.Errorf("%s, round %d: page %d lacks %q: %s", b.Style.Theme, round, number, want, texts[number-1])
			}
		}
		holds(1, fmt.Sprint(say("secret-title"), " ", collecting))
		holds(collecting, say("secret-collect"))
		holds(plan.Places[2].Page, plan.theme.Secrets.Task())
		holds(plan.Places[2].Page, fmt.Sprint(collecting))
		holds(plan.Places[2].AnswerPage, "23 = W")
		told := slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, "ZANY") })
		if told+1 < plan.Places[len(puzzles)-1].AnswerPage {
			t.Errorf("%s, round %d: the secret is on page %d", b.Style.Theme, round, told+1)
		}
	}
}
