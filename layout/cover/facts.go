package cover

import (
	"unicode/utf8"

	"binarybook/layout/model"
)

// This file is what a cover says of its book. Each fact is empty if it is left out.

func (w *Wrap) total() (puzzles int) {
	for _, s := range w.Sections {
		puzzles += s.Count
	}
	return puzzles
}

func (w *Wrap) count() string {
	if w.HideCount {
		return ""
	}
	return w.theme.Words.Say("puzzle-count", "n", w.total())
}

func (w *Wrap) levels() string {
	if w.HideLevel {
		return ""
	}
	return w.theme.Words.LevelRange(w.Syllabus.Levels)
}

func (w *Wrap) volume() string { return model.VolumeLabel(w.theme.Words, w.Volume) }

// badgeAndVolume returns the words of the badge, and the volume if the badge does not show it.
func (w *Wrap) badgeAndVolume() (badge, volume string) {
	const longest = 14
	switch {
	case w.NoBadge, w.Badge == "" && utf8.RuneCountInString(w.volume()) > longest:
		return "", w.volume()
	case w.Badge != "":
		return w.Badge, w.volume()
	}
	return w.volume(), ""
}
