package books

import (
	"errors"
	"maps"
	"slices"

	"binarybook/books/internal/diag"
	"binarybook/books/internal/textfile"
	"binarybook/fonts"
)

const mostFontMB = 64

func (s *Spec) readFonts() (ok bool) {
	faces := map[string]*fonts.Face{}
	for _, style := range slices.Sorted(maps.Keys(s.spec.Fonts)) {
		key, path := "style.font."+style, s.spec.Fonts[style]
		if path == "" {
			continue
		}
		s.inputs = append(s.inputs, path)
		data, err := textfile.Bytes(path, mostFontMB)
		if err == nil {
			faces[style], err = fonts.Parse(data)
		}
		if bad, isFont := errors.AsType[*fonts.Error](err); isFont {
			err = diag.At(diag.Place{File: path}, bad.Fix, "%s", bad.Problem)
		}
		if err != nil {
			s.failInFile(key, err)
			delete(faces, style)
		}
	}
	s.spec.Book.Style.Fonts = fonts.NewFamily(faces["regular"], faces["bold"], faces["italic"])
	return len(faces) == len(s.spec.Fonts)
}
