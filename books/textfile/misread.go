package textfile

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// tail is the bytes that continue a letter in UTF-8, as Windows-1252 shows them.
const tail = `[\x{a0}-\x{bf}€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]`

func anyOf(patterns ...string) *regexp.Regexp { return regexp.MustCompile(strings.Join(patterns, "|")) }

var (
	garbled = anyOf(
		`Ã[¡-ª¬-º¼-¿]|â€|ï¿½|ðŸ|È[™›]|\p{Ll}[Â-Å]`+tail, `[Â-Å]`+tail+`\p{Ll}`, `á[º»]`+tail, // JosÃ©
		`(?:[Â-ß]`+tail+`){2}`, `(?:[à-ï]`+tail+tail+`){2}`, // UTF-8 in other scripts
		`[£¥]\p{Ll}{3}|\pL[³¹]\p{Ll}|\p{Ll}¿\p{Ll}|\p{Ll}[ŽŸ]\p{Ll}|[À-ÿ]{5}`, // £ukasz, Ma³gorzata
	)
	unwestern = anyOf(
		`[þðýÞÐÝ]`, // Turkish ş, ğ and ı, and Romanian ţ; Icelandic looks the same
		`\p{Ll}{3}[³¹]|[¯¼¾]\p{Ll}{2}|\pL[º¾]\p{Ll}|œ[cln-tw]|Œ[lmnpw]|ñ[cs]\pL`, // Polish and Romanian
		`[aeo]ø[aeiou]|ø[áí]|ì\p{Ll}|È[aeiou]|(?:iæ|õ)(?:\PL|$)`,                 // Czech, Croatian and Hungarian
		`\p{Ll}[ŽŒŸŠˆ‰ƒ˜]|\pL[ŽŠŸ‚„†‡]\p{Ll}|ƒ\p{Ll}|^[^‚]*\p{Ll}‘(?:\s|$)`,      // the old Mac's and DOS's
		`[À-ÿ]{4}`, // Cyrillic, Greek, Hebrew and Arabic
	)
)

// Garbled reports whether text has plainly been read in the wrong encoding, now or before it was last saved.
func Garbled(text string) bool { return garbled.MatchString(text) }

// Guessed reports whether Decode takes a file for Windows-1252: it is not UTF-8, and has no mark of UTF-16.
func Guessed(data []byte) bool { return !utf8.Valid(data) && data[0] < 0xfe }

// Unwestern reports whether text from such a file shows that the guess cannot be trusted.
func Unwestern(text string) bool { return unwestern.MatchString(text) }
