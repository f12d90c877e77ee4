// Package layout decides where everything goes on a page, and writes pages to files.
//
// Each kind of publication is planned from its description alone, before any puzzle exists:
// see [PlanBook], [PlanWorksheet] and [PlanNewspaper]. The plan is then filled with puzzles to give a [Document].
// Lengths are in points. The package exports only what package books and the command need.
package layout
