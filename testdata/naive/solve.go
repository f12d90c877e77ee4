package naive

import "slices"

// LookAt returns what one technique fills in one line.
func (g Grid) LookAt(technique string, column bool, index int) []Fill {
	return g.lookAt(technique, g.Lines(column), column, index)
}

func (g Grid) lookAt(technique string, lines []string, column bool, index int) (fills []Fill) {
	var parallel []string
	if g.Distinct {
		parallel = lines
	}
	after := Deduce(technique, lines[index], g.SignsOf(column, index), parallel)
	for i := range after {
		if after[i] == lines[index][i] {
			continue
		}
		if column {
			fills = append(fills, Fill{i, index, after[i]})
		} else {
			fills = append(fills, Fill{index, i, after[i]})
		}
	}
	return fills
}

// Look returns everything that some techniques find in the grid as it stands.
func (g Grid) Look(techniques ...string) (fills []Fill) {
	for _, technique := range techniques {
		if g.Signs == nil && (technique == "sign" || technique == "equal-pair") {
			continue
		}
		if technique == "what-if" {
			fills = append(fills, g.whatIf()...)
			continue
		}
		for _, column := range []bool{false, true} {
			lines := g.Lines(column)
			for i := range lines {
				fills = append(fills, g.lookAt(technique, lines, column, i)...)
			}
		}
	}
	return fills
}

func (g Grid) whatIf() (fills []Fill) {
	for r, row := range g.Rows {
		for c, cell := range row {
			for _, symbol := range []byte("01") {
				if cell != '.' {
					continue
				}
				trial := g.Clone()
				trial.Rows[r][c] = symbol
				if trial.Close(Below("medium")...); trial.Broken() {
					fills = append(fills, Fill{r, c, symbol ^ 1})
				}
			}
		}
	}
	return fills
}

// Apply writes fills into the grid.
func (g Grid) Apply(fills []Fill) {
	for _, f := range fills {
		g.Rows[f.Row][f.Col] = f.Symbol
	}
}

// Close applies techniques, the first that moves each time, until none does.
func (g Grid) Close(techniques ...string) {
	for i := 0; i < len(techniques); i++ {
		if fills := g.Look(techniques[i]); len(fills) > 0 {
			g.Apply(fills)
			i = -1
		}
	}
}

// Below lists the techniques of the levels under one.
func Below(level string) []string { return slices.Concat(Techniques[:slices.Index(Levels, level)]...) }

// Grade returns the level and stalls, or "" if no level finishes the grid.
func (g Grid) Grade() (level string, stalls int) {
	for i, level := range Levels {
		work := g.Clone()
		for stalls = 0; ; stalls++ {
			work.Close(Below(level)...)
			fills := work.Look(Techniques[i]...)
			if len(fills) == 0 {
				break
			}
			work.Apply(fills)
		}
		if work.Full() && !work.Broken() {
			return level, min(stalls, i*stalls)
		}
	}
	return "", 0
}

// Solutions lists up to limit solutions, by trying both symbols in the first empty cell.
func (g Grid) Solutions(limit int) (all []string) {
	g = g.Clone()
	if g.Close(Below("medium")...); g.Broken() {
		return nil
	}
	for _, row := range g.Rows {
		if c := slices.Index(row, '.'); c >= 0 {
			for _, row[c] = range []byte("01") {
				if len(all) < limit {
					all = append(all, g.Solutions(limit-len(all))...)
				}
			}
			return all
		}
	}
	return []string{g.String()}
}
