package layout

import "binarybook/layout/internal/worksheet"

// Worksheet describes one pupil's sheet: its Style and Paper; its Title, Subtitle, Author and Set;
// its Sections; and the techniques to Practise, whose tips are printed.
type Worksheet = worksheet.Worksheet

// Sheet is the Code and the Puzzles of one Pupil, or of one unnamed Version.
type Sheet = worksheet.Sheet

// WorksheetPlan is a sheet with its pages settled. It has their Width and Height, the count of Pages,
// each section's Cells, and the PageOf each puzzle.
//
//	p.Fill(sheets)        // the class's sheets, and the key; each answer is checked first
//	p.WriteWeb(w, sheets) // one page to play them on, without the pupils' names
type WorksheetPlan = worksheet.Plan

// PlanWorksheet settles a sheet. The plan is nil if any fault is more than a warning.
func PlanWorksheet(w Worksheet) (*WorksheetPlan, []Fault) { return worksheet.NewPlan(w) }

// Class is Sheets in the order in which they are handed out, and the Plans of their groups, one for each sheet.
//
//	c.Fill()      // the sheets and the key
//	c.PagesOf()   // where each puzzle of each sheet is printed
//	c.WriteWeb(w) // one page to play them on
type Class = worksheet.Class

// EarlierSheet is a Sheet of some Set that is not printed again.
type EarlierSheet = worksheet.EarlierSheet
