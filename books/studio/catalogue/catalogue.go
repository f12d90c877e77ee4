// Package catalogue gathers what the studio's page knows before any spec is open: the keys, the wording, the examples and their pictures.
package catalogue

import (
	"context"

	"binarybook/books/spec"
	"binarybook/layout/words"
)

// Catalogue is what web/studio/catalogue.js reads.
type Catalogue struct {
	Keys        []key                        `json:"keys"`
	EditionKeys []key                        `json:"editionKeys"`
	Wording     map[string]string            `json:"wording"`
	Examples    []example                    `json:"examples"`
	Pictures    map[string]map[string]string `json:"pictures"`
}

// Gather builds every example to draw it, and so runs when the page is built.
func Gather(ctx context.Context) (Catalogue, error) {
	pictures, err := choicePictures(ctx)
	if err != nil {
		return Catalogue{}, err
	}
	drawn, err := examples(ctx)
	return Catalogue{keysOf(spec.TopKeys()), keysOf(spec.EditionKeys()), words.Table("en"), drawn, pictures}, err
}
