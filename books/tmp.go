package books

import (
	"context"

	"binarybook/books/internal/spec"
)

func (s *Spec) planWorksheet([]*spec.Section) {}
func (s *Spec) planNewspaper(context.Context) {}
