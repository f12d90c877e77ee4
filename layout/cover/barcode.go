package cover

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/boombuler/barcode/ean"

	"binarybook/fonts"
	"binarybook/internal/problem"
	"binarybook/layout/flow"
	"binarybook/layout/page"
)

// drawBarcode keeps a white area for the printer's barcode, and draws the ISBN's own there if that is asked for.
func (c *canvas) drawBarcode() {
	box := c.Jacket.Barcode
	if c.Printer.OnDemand || c.Barcode {
		c.fill(box, page.White)
	}
	if !c.Barcode {
		return
	}
	digits, bars, err := ean13(c.ISBN)
	if err != nil {
		c.faults.Add(problem.Fault("barcode-without-isbn").For("cover"))
		return
	}
	const clearBefore, clearAfter, between, clearAfterPrice = 11, 7, 9, 5 // modules
	const digitW, guardsDrop = 7, 5                                       // modules
	const nominal, withPrice = 0.33 * page.MM, 0.9                        // a module's standard width, and its scale beside a price
	const pad = 4                                                         // points above and below
	module, modules := nominal, clearBefore+len(bars)+clearAfter
	price := fmt.Sprintf("5%04d", c.Cents) // 5 stands for US dollars
	if c.Cents > 0 {
		module, modules = withPrice*module, clearBefore+len(bars)+between+len(addOn(price))+clearAfterPrice
	}
	pen := flow.Pen{Fonts: c.Fonts, Setting: fonts.Setting{Size: 8.5}}
	left := box.X + (box.W-float64(modules)*module)/2 + clearBefore*module
	top, foot := box.Y+pad+pen.LineHeight(), box.Bottom()-pad-pen.LineHeight()
	label := func(text string, from, width int, y float64) {
		pen.Label(text).Centered(float64(width)*module).Draw(&c.Page, left+float64(from)*module, y)
	}
	c.drawBars(bars, left, module, top, func(at int) float64 {
		if at < 3 || at >= 45 && at < 50 || at >= 92 { // the guards reach down between the digits
			return foot + guardsDrop*module
		}
		return foot
	})
	label(digits[:1], -digitW-1, digitW, foot)
	for i, digit := range digits[1:] {
		label(string(digit), 3+digitW*i+5*(i/6), digitW, foot)
	}
	if c.Cents > 0 {
		from := len(bars) + between
		c.drawBars(addOn(price), left+float64(from)*module, module, top+pen.LineHeight(), func(int) float64 { return foot + guardsDrop*module })
		for i, digit := range price {
			label(string(digit), from+4+9*i, digitW, top)
		}
	}
	pen.Size = leastType
	label(c.theme.Words.Say("isbn", "isbn", c.ISBN), 0, len(bars), box.Y+5)
}

// drawBars draws a black bar for each run of ones.
func (c *canvas) drawBars(bars string, left, module, top float64, foot func(at int) float64) {
	for at := 0; at < len(bars); at++ {
		if width := len(bars[at:]) - len(strings.TrimLeft(bars[at:], "1")); width > 0 {
			c.fill(page.Box{X: left + float64(at)*module, Y: top, W: float64(width) * module, H: foot(at) - top}, page.Ink{})
			at += width
		}
	}
}

// ean13 returns an ISBN's 13 digits, also for an old one of 10, and a one or a zero for each module.
func ean13(isbn string) (digits, bars string, err error) {
	digits = strings.Join(strings.FieldsFunc(isbn, func(r rune) bool { return !unicode.IsDigit(r) && r != 'x' && r != 'X' }), "")
	if len(digits) == 10 {
		digits = "978" + digits[:9]
	} else if len(digits) != 13 {
		return "", "", fmt.Errorf("it has %d digits", len(digits))
	}
	code, err := ean.Encode(digits)
	if err != nil {
		return "", "", err
	}
	for x := range code.Bounds().Dx() {
		if red, _, _, _ := code.At(x, 0).RGBA(); red == 0 {
			bars += "1"
		} else {
			bars += "0"
		}
	}
	return code.Content(), bars, nil
}

// addOn returns the modules of the five-digit code, which the library lacks. Its check lies in which digits are written in mirror form.
func addOn(digits string) string {
	plainForms := strings.Fields("0001101 0011001 0010011 0111101 0100011 0110001 0101111 0111011 0110111 0001011")
	mirrorForms := strings.Fields("0100111 0110011 0011011 0100001 0011101 0111001 0000101 0010001 0001001 0010111")
	mirrored := strings.Fields("11000 10100 10010 10001 01100 00110 00011 01010 01001 00101")
	sum := 0
	for i, digit := range digits {
		sum += int(digit-'0') * (3 + 6*(i%2))
	}
	var forms []string
	for i, digit := range digits {
		if mirrored[sum%10][i] == '1' {
			forms = append(forms, mirrorForms[digit-'0'])
		} else {
			forms = append(forms, plainForms[digit-'0'])
		}
	}
	return "1011" + strings.Join(forms, "01")
}
