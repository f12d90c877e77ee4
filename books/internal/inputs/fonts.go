package inputs

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"binarybook/books/internal/diag"
	"binarybook/fonts"
)

const mostFontMB = 64

var fontRoles = []string{"regular", "bold", "italic", "headings"}

func (in *Inputs) readFonts() (ok bool) {
	ok = true
	read := func(key, path string) *fonts.Face {
		if path == "" {
			return nil
		}
		face, err := in.readFont(path)
		if err != nil {
			in.FailInFile("style.font."+key, err)
			ok = false
		}
		return face
	}
	for i, into := range []**fonts.Face{&in.faces.Regular, &in.faces.Bold, &in.faces.Italic, &in.faces.Headings} {
		*into = read(fontRoles[i], in.Spec.Fonts[fontRoles[i]])
	}
	for i, path := range in.Spec.FallbackFonts {
		in.faces.Fallback = append(in.faces.Fallback, read("fallback."+strconv.Itoa(i), path))
	}
	in.Style.Fonts = in.faces.Family()
	return ok
}

// readFont reads a font file. After the name of a collection, # and some words pick one of its families.
func (in *Inputs) readFont(path string) (*fonts.Face, error) {
	words := ""
	if at := strings.LastIndexByte(path, '#'); at >= 0 && strings.EqualFold(filepath.Ext(path[:at]), ".ttc") {
		path, words = path[:at], path[at+1:]
	}
	data, err := in.Bytes(path, mostFontMB)
	if err != nil {
		return nil, err
	}
	face, err := fonts.ParseNamed(data, words)
	if bad, isFont := errors.AsType[*fonts.Error](err); isFont {
		return nil, diag.At(diag.Place{File: path}, bad.Problem, bad.Fix)
	}
	return face, err
}
