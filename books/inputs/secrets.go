package inputs

import (
	"slices"

	"binarybook/books/spec"
	"binarybook/engine"
	"binarybook/internal/problem"
	"binarybook/layout/parts"
)

// CheckSecrets returns the secrets of a book or a sheet, or reports why its sections cannot spell them.
func (in *Inputs) CheckSecrets(overall spec.Secret, sections []*spec.Section) []spec.Secret {
	if len(in.Sections) < len(in.Spec.Sections) { // with a section at fault, the puzzles cannot be counted
		return nil
	}
	secrets := spec.SecretsOf(overall, sections)
	for _, secret := range secrets {
		if fault := in.faultOfSecret(secret, sections); fault != nil {
			if placed := fault.At(in.Spec.Place(secret.Key)); !slices.ContainsFunc(in.Problems, placed.Same) { // groups and sets share it
				in.Report(placed)
			}
			return nil
		}
	}
	return secrets
}

func (in *Inputs) faultOfSecret(secret spec.Secret, sections []*spec.Section) *problem.Problem {
	holders := spec.Spots(sections)
	for _, section := range sections {
		if section.Secret.Texts != nil && !slices.ContainsFunc(sections, func(s *spec.Section) bool { return s.Secret.Key == secret.Key }) {
			return problem.Fault("secret-twice")
		}
	}
	if longest := secret.Longest(); secret.First+longest.Len() > len(holders) {
		return problem.Fault("secret-too-long", "text", longest.Text, "letters", longest.Len(), "count", len(holders))
	}
	for _, choice := range secret.Choices() {
		for i, total := range choice.Totals() {
			at := secret.First + i
			section, r := holders[at].Section, holders[at].Section.Recipe
			if own := in.stock.Own[section]; own == nil && r.Width*r.Height-r.MinGivens < engine.LetterMarks {
				return problem.Fault("secret-with-too-many-givens", "number", at+1)
			} else if own != nil && !own[holders[at].Position-1].CanMark(engine.LetterMarks, total) {
				return problem.Fault("own-puzzle-cannot-spell", "number", at+1, "file", section.From, "letter", parts.Letter(total))
			}
		}
	}
	return nil
}
