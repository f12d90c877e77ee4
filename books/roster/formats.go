package roster

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// builtInFormats lacks those that each computer shows by its own region, such as the short date.
var builtInFormats = map[string]string{
	"0": "General", "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "11": "0.00E+00", "12": "# ?/?",
	"13": "# ??/??", "15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy", "18": "h:mm AM/PM", "19": "h:mm:ss AM/PM", "20": "h:mm",
	"21": "h:mm:ss", "49": "@",
}

// numberFormat is cut into sections of tokens: for positive numbers, negative ones, zero and text.
type numberFormat struct {
	code     string
	sections [][]string
}

var (
	formatToken = regexp.MustCompile(`(?is)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|.`)
	// unseenToken is a colour, a filling, or the English language.
	unseenToken = regexp.MustCompile(`(?i)^(?:\*.|\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+|` +
		`\$-(?:[0-9a-f]?[0-9a-f]09|en-\w+))\])$`)
	general = parseFormat("General")
)

func parseFormat(code string) numberFormat {
	const longest = 255 // in Excel
	if len(code) > longest {
		return numberFormat{code, [][]string{{"["}}}
	}
	f := numberFormat{code, [][]string{nil}}
	for _, token := range formatToken.FindAllString(code, -1) {
		if last := len(f.sections) - 1; token == ";" {
			f.sections = append(f.sections, nil)
		} else if !unseenToken.MatchString(token) {
			f.sections[last] = append(f.sections[last], token)
		}
	}
	return f
}

// literal returns what a token shows, if that is the same for any value.
func literal(token string) (text string, ok bool) {
	switch token[0] {
	case '"':
		return strings.Trim(token, `"`), true
	case '\\':
		return token[1:], true
	case '_':
		return " ", true
	}
	return token, !strings.ContainsAny(strings.ToLower(token[:1]), "[0#?@abdeghmsy")
}

func (f numberFormat) text(value string) string {
	section := f.sections[len(f.sections)-1]
	if len(f.sections) < 4 && !slices.Contains(section, "@") {
		return value
	}
	var shown strings.Builder
	for _, token := range section {
		if text, ok := literal(token); ok {
			shown.WriteString(text)
		} else if token == "@" {
			shown.WriteString(value)
			value = "" // once is enough, and bounds the length
		}
	}
	return shown.String()
}

// number is not ok for fractions, exponents, conditions, and dates in another language than English.
func (f numberFormat) number(n float64, epoch time.Time) (text string, ok bool) {
	section, sign := f.sections[0], ""
	switch {
	case math.IsNaN(n), math.Abs(n) >= 1e15, slices.ContainsFunc(section, func(token string) bool { return token[0] == '[' }):
		return "", false
	case n < 0 && len(f.sections) > 1:
		section = f.sections[1]
	case n < 0:
		sign = "-"
	case n == 0 && len(f.sections) > 2:
		section = f.sections[2]
	}
	if slices.ContainsFunc(section, func(token string) bool { return dateLayouts[strings.ToLower(token)] != "" }) {
		text, ok = showDate(section, epoch.AddDate(0, 0, int(n)).Add(time.Duration(math.Round(math.Mod(n, 1)*86400))*time.Second))
		return text, ok && n >= 0
	}
	text, ok = showDigits(section, math.Abs(n))
	return sign + text, ok
}

var dateLayouts = map[string]string{
	"yy": "06", "yyyy": "2006", "m": "1", "mm": "01", "mmm": "Jan", "mmmm": "January", "d": "2", "dd": "02", "ddd": "Mon", "dddd": "Monday",
	"h": "15", "hh": "15", "s": "5", "ss": "05", "am/pm": "PM",
}

func showDate(section []string, when time.Time) (string, bool) {
	var shown strings.Builder
	lower := strings.Split(strings.ToLower(strings.Join(section, "\x00")), "\x00")
	afterHours := false
	for i, code := range lower {
		layout := dateLayouts[code]
		text, isLiteral := literal(section[i])
		beforeSeconds := i+2 < len(lower) && strings.HasPrefix(lower[i+2], "s")
		switch {
		case isLiteral:
			shown.WriteString(text)
			continue
		case layout == "":
			return "", false
		case code[0] == 'm' && len(code) <= 2 && (afterHours || beforeSeconds):
			layout = "04"[2-len(code):]
		case code[0] == 'h' && slices.Contains(lower, "am/pm"):
			layout = "03"
		}
		text = when.Format(layout)
		if code == "h" {
			text = strings.TrimPrefix(text, "0")
		}
		shown.WriteString(text)
		afterHours = code[0] == 'h'
	}
	return shown.String(), true
}

func isPlace(token string) bool { return token == "0" || token == "#" || token == "?" }

var lastThousand = regexp.MustCompile(`(\d)(\d{3})(,|$)`)

func showDigits(section []string, n float64) (string, bool) {
	if slices.Contains(section, "%") {
		n *= 100
	}
	point := slices.Index(section, ".")
	if point < 0 {
		point = len(section)
	}
	decimals := count(section[point:], isPlace)
	scale := math.Pow10(decimals)
	digits, fraction, _ := strings.Cut(strconv.FormatFloat(math.Round(n*scale)/scale, 'f', decimals, 64), ".")
	digits, fraction = strings.TrimLeft(digits, "0"), strings.TrimRight(fraction, "0")
	shown := make([]string, len(section))
	// The digits fill their places from the point outwards, and the first place takes all that are left.
	for i, token := range slices.Backward(section[:point]) {
		if isPlace(token) {
			cut := max(0, len(digits)-1)
			if i == slices.IndexFunc(section, isPlace) {
				cut = 0
			}
			digits, shown[i] = digits[:cut], digits[cut:]
		}
	}
	grouped := false
	for i, token := range section {
		text, isLiteral := literal(token)
		switch {
		case isPlace(token):
			if i > point && fraction != "" {
				shown[i], fraction = fraction[:1], fraction[1:]
			}
			if shown[i] == "" && token == "0" {
				shown[i] = "0"
			}
		case token == "," && i > 0 && isPlace(section[i-1]):
			grouped = true
			if i+1 == len(section) || !isPlace(section[i+1]) { // it counts in thousands
				return "", false
			}
		case token == "@", strings.EqualFold(token, "general"):
			shown[i] = plainNumber(n)
		case !isLiteral, token == "/":
			return "", false
		case i == point:
			shown[i] = "."
			if count(section, isPlace) > 0 {
				shown[i] = digits + "."
			}
		default:
			shown[i] = text
		}
	}
	before := strings.Join(shown[:point], "")
	for grouped && lastThousand.MatchString(before) {
		before = lastThousand.ReplaceAllString(before, "$1,$2$3")
	}
	return before + strings.Join(shown[point:], ""), true
}

// plainNumber leaves out what a sum's rounding adds, as in 0.30000000000000004.
func plainNumber(n float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 15, 64), 64) // it was just written
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
