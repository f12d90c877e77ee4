// Package units words lengths for a person.
package units

import "fmt"

// Inch and MM are in points.
const Inch, MM = 72, 72 / 25.4

// Millimetres words a length in points.
func Millimetres(points float64) string { return fmt.Sprintf("%.1f mm", points/MM) }

// Both words a size in millimetres and in inches.
func Both(w, h float64) string {
	return fmt.Sprintf("%.1f × %s (%.3f × %.3f in)", w/MM, Millimetres(h), w/Inch, h/Inch)
}
