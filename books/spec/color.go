package spec

import (
	"encoding/hex"
	"fmt"
	"strings"

	"golang.org/x/image/colornames"

	"binarybook/books/diag"
)

var colorNames = map[string]string{
	"black": "1a1a1a", "white": "ffffff", "grey": "595959", "gray": "595959", "red": "b3261e", "orange": "e8871e", "yellow": "f4c430",
	"green": "1e6b45", "teal": "0f6b73", "blue": "1d4e89", "navy": "14254d", "purple": "56307f", "pink": "f2a7bb", "brown": "6b4226",
}

// color reads one of our names, or else one of the web's, or hex digits.
func (r *reader) color(v value, set func(r *reader, rgb [3]uint8)) {
	text, ok := r.scalar(v)
	digits := strings.TrimPrefix(text, "#")
	if named, ok := colorNames[normal(text)]; ok {
		digits = named
	} else if web, ok := colornames.Map[strings.ReplaceAll(normal(text), "-", "")]; ok {
		digits = hex.EncodeToString([]byte{web.R, web.G, web.B})
	} else if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		set(r, [3]uint8(rgb))
	} else if ok {
		r.fail(v, fmt.Sprintf("%q is not a colour", diag.Clip(text)),
			`write six hex digits in quotes, as in "#1d4e89", or a plain name such as green`)
	}
}
