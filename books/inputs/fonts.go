package inputs

import (
	"path/filepath"
	"strconv"
	"strings"

	"binarybook/books/cache"
	"binarybook/books/spec"
	"binarybook/books/textfile"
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
	in.Style.Fonts = in.familyOf(in.faces)
	return ok
}

// familyOf keeps a family, for the sake of the lines that it has shaped.
func (in *Inputs) familyOf(faces fonts.Faces) *fonts.Family {
	var key [4 + spec.MostFallbacks]*fonts.Face
	copy(key[:], append([]*fonts.Face{faces.Regular, faces.Bold, faces.Italic, faces.Headings}, faces.Fallback...))
	const size = 16 * textfile.MB
	family, _ := cache.Get(in.Cache, key, func() (*fonts.Family, int, error) { return faces.Family(), size, nil })
	return family
}

// splitFontPath takes off the # and the words that pick one of a collection's families.
func splitFontPath(path string) (file, words string) {
	if at := strings.LastIndexByte(path, '#'); at >= 0 && strings.EqualFold(filepath.Ext(path[:at]), ".ttc") {
		return path[:at], path[at+1:]
	}
	return path, ""
}

func (in *Inputs) readFont(path string) (*fonts.Face, error) {
	file, words := splitFontPath(path)
	parse := func(data []byte) (*fonts.Face, error) { return fonts.ParseNamed(data, words) }
	return parsed(in, cache.File{Path: file, As: "font " + words}, mostFontMB, parse)
}
