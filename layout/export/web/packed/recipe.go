package packed

import "binarybook/engine"

// Recipe returns that of a board in the endless game. Signs take the place of rule 3.
func Recipe(size int, level engine.Level, signs bool) engine.Recipe {
	r := engine.Recipe{Width: size, Height: size, Level: level, Distinct: !signs}
	if signs {
		r.Signs = engine.AnySigns
	}
	return r
}
