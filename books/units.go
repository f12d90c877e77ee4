package books

import "fmt"

const pointsPerInch, pointsPerMM = 72, 72 / 25.4

func millimetres(points float64) string { return fmt.Sprintf("%.1f mm", points/pointsPerMM) }

func bothUnits(w, h float64) string {
	return fmt.Sprintf("%.1f × %s (%.3f × %.3f in)", w/pointsPerMM, millimetres(h), w/pointsPerInch, h/pointsPerInch)
}
