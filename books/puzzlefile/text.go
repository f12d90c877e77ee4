package puzzlefile

import (
	"fmt"
	"strings"

	"binarybook/engine"
)

// GridText writes a grid a row a line. One that is not square has its size above it, and signs stand below it.
func GridText(g engine.Grid) string {
	text := strings.NewReplacer("/", "\n", "+", "\n+").Replace(g.String()) + "\n"
	if w := g.Width(); w != g.Height() {
		return fmt.Sprintf("%dx%d\n%s", w, g.Height(), text)
	}
	return text
}
