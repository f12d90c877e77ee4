package spec

import (
	"encoding/hex"
	"strings"

	"binarybook/internal/problem"

	"golang.org/x/image/colornames"
)

var colorNames = map[string]string{
	"black": "1a1a1a", "white": "ffffff", "grey": "595959", "gray": "595959", "red": "b3261e", "orange": "e8871e", "yellow": "f4c430",
	"green": "1e6b45", "teal": "0f6b73", "blue": "1d4e89", "navy": "14254d", "purple": "56307f", "pink": "f2a7bb", "brown": "6b4226",
}

// color reads one of our names, or else one of the web's, or hex digits.
func (r *reader) color(v value) (rgb [3]uint8, ok bool) {
	text, ok := r.scalar(v)
	if !ok {
		return rgb, false
	}
	digits := strings.TrimPrefix(text, "#")
	if named, ok := colorNames[normal(text)]; ok {
		digits = named
	} else if web, ok := colornames.Map[strings.ReplaceAll(normal(text), "-", "")]; ok {
		return [3]uint8{web.R, web.G, web.B}, true
	} else if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	decoded, err := hex.DecodeString(digits)
	if err != nil || len(decoded) != len(rgb) {
		r.fail(v, problem.Fault("not-a-colour", "text", text))
		return rgb, false
	}
	return [3]uint8(decoded), true
}
