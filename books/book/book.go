// Package book plans and builds a book.
package book

import (
	"cmp"
	"context"
	"io"
	"math"
	"time"

	"binarybook/books/inputs"
	"binarybook/books/output"
	"binarybook/books/spec"
	"binarybook/books/units"
	layout "binarybook/layout/book"
	"binarybook/layout/model"
)

// Plan is a book with its pages settled. Those of a book with hints are a draft until [Plan.Settle].
type Plan struct {
	in       *inputs.Inputs
	spec     *spec.Spec
	sections []*spec.Section
	secrets  []model.Secret
	book     layout.Book
	plan     *layout.Plan
}

// New plans a book, and reports its faults to in. The plan is of use only if there are none.
func New(ctx context.Context, in *inputs.Inputs) *Plan {
	if len(in.Sections) == 0 {
		return nil
	}
	s, b := in.Spec, in.Spec.Book
	cover := b.Cover
	if cover != nil {
		cover = new(*cover)
		cover.Picture = in.CoverPicture
	}
	book := layout.Book{
		Style: in.Style, Paper: s.Paper, Title: s.Title, Subtitle: s.Subtitle, Author: s.Author, Distinct: s.Distinct,
		Copyright: b.Copyright, ISBN: b.ISBN, Introduction: b.Introduction, Cover: cover, BriefRules: b.BriefRules,
		Volume: b.Volume, Logo: in.Logo, Pages: in.Pages,
		Front: b.Front, Sections: in.LayoutSections(in.Sections), Back: b.Back, AnswersPerPage: b.AnswersPerPage,
		AnswersApart: b.AnswersApart,
	}
	var secrets []model.Secret
	for _, secret := range in.CheckSecrets(s.Secret, in.Sections) {
		secrets = append(secrets, secret.Longest())
		book.Secret = s.Secret.Longest()
	}
	plan, faults := layout.NewPlan(book)
	if plan == nil || !hasHints(s) { // a draft's warnings come again when it is settled, with the true figures
		in.TakeFaults(faults, in.Sections)
	}
	in.TryScarce(ctx, in.Sections)
	return &Plan{in: in, spec: s, sections: in.Sections, secrets: secrets, book: book, plan: plan}
}

// Draw returns the book's pages, its cover and its records.
func (k *Plan) Draw(chosen Choice) (output.Contents, error) {
	puzzles, art := chosen.puzzles, k.gallery(chosen)
	document, err := k.plan.Fill(puzzles, art, chosen.exercises...)
	if err != nil {
		return output.Contents{}, err
	}
	item := output.Item{
		Documents: []output.Document{{Pages: document}},
		Web:       func(w io.Writer) error { return k.plan.WriteWeb(w, puzzles) },
	}
	if k.spec.Book.Cover != nil {
		sheet, front := k.plan.Covers(art)
		if k.spec.Paper.OnDemand() { // any other book has it as its first page
			item.Documents = append(item.Documents, output.Document{Suffix: "cover", Pages: sheet, OnlyPDF: true})
		}
		item.Documents = append(item.Documents, shopPicture("front", front, max(k.plan.Width, k.plan.Height)))
	}
	answers := cmp.Or(k.plan.Answers, k.plan)
	if k.plan.Answers != nil {
		item.Documents = append(item.Documents, output.Document{Suffix: "answers", Pages: k.plan.AnswerPages(puzzles, chosen.exercises...)})
	}
	if k.spec.Book.Listing {
		item.Documents = append(item.Documents, shopPicture("listing", k.plan.Listing(puzzles, art, chosen.exercises...), layout.ListingSide))
	}
	for i, p := range puzzles {
		r := output.NewRecord(p)
		r.Number, r.Page, r.AnswerPage = i+1, k.plan.Places[i].Page, answers.Places[i].AnswerPage
		if date := k.plan.Places[i].Date; !date.IsZero() {
			r.Date = date.Format(time.DateOnly)
		}
		if hasHints(k.spec) {
			r.Hints = hintRecords(chosen.hints[i])
		}
		item.Records = append(item.Records, r)
	}
	for i, e := range chosen.exercises {
		r := output.NewExerciseRecord(e)
		r.Page, r.AnswerPage = k.plan.ExercisePlaces[i].Page, answers.ExercisePlaces[i].AnswerPage
		item.Exercises = append(item.Exercises, r)
	}
	return output.Contents{Puzzles: len(puzzles), Pages: k.plan.Pages, Main: item}, nil
}

func shopPicture(suffix string, picture *model.Document, longerSide float64) output.Document {
	const pixels = 2000 // as shops ask
	return output.Document{Suffix: suffix, Pages: picture, OnlyPDF: true, PictureDPI: int(math.Ceil(pixels * units.Inch / longerSide))}
}

// Export returns the book's puzzles as bare pictures, in printed order.
func (k *Plan) Export(chosen Choice) (all []output.Exported, err error) {
	puzzles := chosen.puzzles
	bare, err := k.plan.Bare(puzzles)
	for i, b := range bare {
		all = append(all, output.Exported{
			Givens: puzzles[i].Givens, Total: puzzles[i].Total(), Section: b.Section, Level: b.Level, Puzzle: b.Puzzle, Answer: b.Answer,
		})
	}
	return all, err
}
