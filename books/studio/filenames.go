package studio

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"binarybook/books/spec"
)

// quoteFileName keeps a file's name at the start of a message from getting the capital letter that the page gives it.
func (p *remark) quoteFileName(tree any, lockName string) {
	names := []string{lockName, p.File}
	eachText(tree, "", func(key, text string) {
		if key == p.Key || strings.HasPrefix(key, p.Key+".") || path.Ext(text) != "" {
			names = append(names, text, path.Clean(text), path.Base(text))
		}
	})
	isFile := func(name string) bool {
		t := described(p.Key).Type
		return fileEnding.MatchString(name) || name != "" && (t.Shape == spec.Path || slices.Contains(t.Or, spec.Path))
	}
	for _, name := range names {
		if rest, found := strings.CutPrefix(p.Message, name); found && isFile(name) && strings.IndexAny(rest, ": ") == 0 {
			p.Message = strconv.Quote(name) + rest
			return
		}
	}
	p.Message = leadingFile.ReplaceAllString(p.Message, `"$1"$2`) // one that a page's text shows
}

var (
	fileEnding  = regexp.MustCompile(`\.\pL\w+$`)
	leadingFile = regexp.MustCompile(`^([^\s"“]+\.\pL\w+)([: ])`)
)
