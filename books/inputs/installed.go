package inputs

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"

	"binarybook/fonts"
	"binarybook/internal/problem"
)

// installed is the search for fonts on the user's computer. They are only ever advised:
// the same files must give the same book on any machine.
type installed struct {
	paths   []string // the likeliest first; nil until they are listed
	advised []string
	faces   []*fonts.Face // of those advised
	absent  map[rune]bool
}

// FontAdvice returns the line to add to the spec so that a text will print, or nil if no installed font would do.
func (in *Inputs) FontAdvice(text string) *problem.Problem {
	const mostSearches = 8
	found := &in.installed
	if in.Style.Fonts.Missing(text) == 0 {
		return nil
	}
	for {
		faces := in.faces
		faces.Fallback = slices.Concat(faces.Fallback, found.faces)
		missing := faces.Family().Missing(text)
		if missing == 0 {
			break
		}
		if found.absent[missing] || len(found.absent)+len(found.advised) >= mostSearches || !in.findFont(missing) {
			return nil
		}
	}
	return problem.Phrase("use-installed-font", "fonts", "{"+in.fontLine(found.advised)+"}")
}

// fontLine writes the spec's fonts as they stand between braces, with more fallbacks.
func (in *Inputs) fontLine(more []string) (line string) {
	quoted := func(path string) string {
		if relative, err := filepath.Rel(filepath.Dir(in.Spec.Path), path); err == nil && filepath.IsLocal(relative) {
			path = relative
		}
		return "'" + strings.ReplaceAll(filepath.ToSlash(path), "'", "''") + "'"
	}
	for _, role := range fontRoles {
		if path := in.Spec.Fonts[role]; path != "" {
			line += role + ": " + quoted(path) + ", "
		}
	}
	var fallbacks []string
	for _, path := range slices.Concat(in.Spec.FallbackFonts, more) {
		fallbacks = append(fallbacks, quoted(path))
	}
	return line + "fallback: [" + strings.Join(fallbacks, ", ") + "]"
}

func (in *Inputs) findFont(r rune) bool {
	found := &in.installed
	if found.paths == nil {
		found.paths, found.absent = []string{}, map[rune]bool{}
		for _, folder := range in.System.FontFolders() {
			in.listFonts(folder, 0)
		}
		slices.SortStableFunc(found.paths, func(a, b string) int { return cmp.Compare(oddness(a), oddness(b)) })
	}
	for _, path := range found.paths {
		if !in.fontHas(path, r) {
			continue
		}
		if face, err := in.readFont(path); err == nil && (fonts.Faces{Regular: face}).Family().Missing(string(r)) == 0 {
			found.advised = append(found.advised, path)
			found.faces = append(found.faces, face)
			return true
		}
	}
	found.absent[r] = true
	return false
}

func (in *Inputs) listFonts(folder string, depth int) {
	const deepest, mostFonts = 5, 5000
	entries, _ := in.System.List(folder) // most of the usual folders are not there
	for _, e := range entries {
		path := filepath.Join(folder, e.Name())
		switch {
		case len(in.installed.paths) == mostFonts:
		case e.IsDir() && depth < deepest:
			in.listFonts(path, depth+1)
		case slices.Contains([]string{".ttf", ".otf", ".ttc"}, strings.ToLower(filepath.Ext(path))):
			in.installed.paths = append(in.installed.paths, path)
		}
	}
}

// oddness ranks a font by its file's name: a regular sans serif goes best with the built-in faces.
func oddness(path string) (rank int) {
	name := strings.ToLower(filepath.Base(path))
	for word, weight := range map[string]int{
		"notosans": -3, "sans": -1, "regular": -1, "bold": 6, "italic": 6, "oblique": 6, "light": 6, "thin": 6, "mono": 6, "math": 6,
		"lastresort": 100, // it has a box for every character
	} {
		if strings.Contains(name, word) {
			rank += weight
		}
	}
	return rank
}

// fontHas reports whether a font has a character. It reads only a little of the file.
func (in *Inputs) fontHas(path string, r rune) bool {
	file, err := in.System.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it was only read
	if at, ok := file.(io.ReaderAt); ok {
		if collection, err := sfnt.ParseCollectionReaderAt(at); err == nil {
			if font, err := collection.Font(0); err == nil {
				index, _ := font.GlyphIndex(nil, r)
				return index != 0
			}
		}
	}
	return false
}
