package spec

// What a form calls the choices that are not plain words already.
var (
	kindLabels     = map[string]string{"worksheet": "Worksheets", "newspaper": "Newspaper panels"}
	languageLabels = map[string]string{"de": "German", "en": "English", "es": "Spanish", "fr": "French", "nl": "Dutch"}
	symbolLabels   = map[string]string{
		"discs": "Discs and rings", "digits": "1 and 0", "xo": "X and O", "sun-moon": "Sun and moon", "star-heart": "Star and heart",
		"flower-butterfly": "Flower and butterfly", "fish-shell": "Fish and shell", "leaf-acorn": "Leaf and acorn",
		"pumpkin-ghost": "Pumpkin and ghost", "snowflake-tree": "Snowflake and tree",
	}
	formLabels      = map[string]string{"grid": "A row on each line", "line": "A puzzle on each line"}
	symmetryLabels  = map[string]string{"rotate": "Half a turn", "mirror": "Left and right"}
	techniqueLabels = map[string]string{
		"sign": "Signs", "pair": "Pairs", "gap": "Gaps", "equal-pair": "Equal pairs", "count": "Counting", "last-one": "Last one of a kind",
		"two-left": "Two left", "twin": "No two lines alike", "twin-deep": "Distant twins", "what-if": "What if?",
	}
	partLabels = map[string]string{
		"title": "Title page", "copyright": "Copyright page", "example": "Worked example", "blank": "Blank page",
		"belongs-to": "“This book belongs to”", "notes": "Page for notes", "tracker": "Progress tracker",
	}
	alignmentLabels = map[string]string{"center": "Centre"}
	designLabels    = map[string]string{"picture": "Your picture alone, with no title"}

	printerLabels = map[string]string{
		"home": "At home or at work", "booklet": "At home, as a folded booklet", "kdp": "Amazon KDP", "ingram": "IngramSpark",
	}
	inkLabels  = map[string]string{"color": "Colour", "premium-color": "Premium colour"}
	flipLabels = map[string]string{
		"short": "Flip on the short edge", "long": "Flip on the long edge",
		"manual": "By hand: fronts, then backs", "manual-reversed": "By hand: backs in reverse order",
	}
	paperLabels = map[string]string{
		"half-letter": "Half Letter", "letter": "US Letter, 8.5 × 11 in", "legal": "US Legal",
		"6x9in": "6 × 9 in", "7x10in": "7 × 10 in", "8x10in": "8 × 10 in", "170x240mm": "170 × 240 mm",
	}
	formatLabels = map[string]string{"pdf": "PDF", "svg": "SVG", "png": "PNG", "html": "Web page to play on", "x-1a": "PDF/X-1a"}

	showLabels    = map[string]string{"rules": "The rules", "solution": "The previous solution"}
	artworkLabels = map[string]string{"panel": "The whole panel", "puzzle": "The puzzle alone", "solution": "The solution alone"}
	dayLabels     = map[string]string{
		"mon": "Monday", "tue": "Tuesday", "wed": "Wednesday", "thu": "Thursday", "fri": "Friday", "sat": "Saturday", "sun": "Sunday",
	}
)
