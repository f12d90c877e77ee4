package need

// Fonts that Debian's packages install. Pass them to File.
const (
	NotoFolder     = "/usr/share/fonts/truetype/noto/"
	ArabicFont     = NotoFolder + "NotoNaskhArabic-Regular.ttf"
	HebrewFont     = NotoFolder + "NotoSansHebrew-Regular.ttf"
	DevanagariFont = NotoFolder + "NotoSansDevanagari-Regular.ttf"
	ThaiFont       = NotoFolder + "NotoSansThai-Regular.ttf"
	CJKFonts       = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
	PostScriptFont = "/usr/share/fonts/opentype/urw-base35/C059-Roman.otf"
	VariableFont   = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf"
)
