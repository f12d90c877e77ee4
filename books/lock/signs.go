package lock

import (
	"fmt"
	"hash/crc32"
	"strings"

	"binarybook/engine"
	"binarybook/internal/problem"
)

// signsName is how a recipe's name ends.
func signsName(signs int) string {
	switch signs {
	case 0:
		return ""
	case engine.AnySigns:
		return " signs"
	}
	return fmt.Sprintf(" signs=%d", signs)
}

// checksum is empty for a puzzle without signs. Grading alone would miss a sign that was added or lost without changing the level.
func checksum(givens engine.Grid) string {
	if !givens.HasSigns() {
		return ""
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(givens.String())))
}

// checkSigns reports signs that are not those that the line was written with.
func (r puzzleLine) checkSigns(givens engine.Grid) error {
	count := len(givens.Signs())
	asMade := !strings.Contains(r.Recipe, signsName(engine.AnySigns))
	if count > 0 {
		asMade = strings.HasSuffix(r.Recipe, signsName(engine.AnySigns)) || strings.HasSuffix(r.Recipe, signsName(count))
	}
	switch {
	case !asMade && !r.Own:
		return problem.Phrase("lock-signs-unlike-recipe", "count", count, "recipe", r.Recipe)
	case r.Checksum != checksum(givens):
		return problem.Phrase("lock-signs-changed")
	}
	return nil
}
