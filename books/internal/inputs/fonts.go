package inputs

import (
	"errors"
	"maps"
	"slices"

	"binarybook/books/internal/diag"
	"binarybook/fonts"
)

const mostFontMB = 64

func (in *Inputs) readFonts() (ok bool) {
	faces := map[string]*fonts.Face{}
	for _, style := range slices.Sorted(maps.Keys(in.Spec.Fonts)) {
		key, path := "style.font."+style, in.Spec.Fonts[style]
		if path == "" {
			continue
		}
		data, err := in.Bytes(path, mostFontMB)
		if err == nil {
			faces[style], err = fonts.Parse(data)
		}
		if bad, isFont := errors.AsType[*fonts.Error](err); isFont {
			err = diag.At(diag.Place{File: path}, bad.Problem, bad.Fix)
		}
		if err != nil {
			in.FailInFile(key, err)
			delete(faces, style)
		}
	}
	in.Style.Fonts = fonts.NewFamily(faces["regular"], faces["bold"], faces["italic"])
	return len(faces) == len(in.Spec.Fonts)
}
