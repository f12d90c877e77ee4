package link

import "testing"

func TestAddressesAreEncodedOnce(t *testing.T) {
	for typed, want := range map[string]string{
		"https://example.com/rätsel":              "https://example.com/r%C3%A4tsel",
		"https://example.com/r%C3%A4tsel?a=1&b=+": "https://example.com/r%C3%A4tsel?a=1&b=+",
		"example.com/r%C3%A4tsel/ö?q=😀#é":         "https://example.com/r%C3%A4tsel/%C3%B6?q=%F0%9F%98%80#%C3%A9",
		"example.com/My Book.pdf":                 "https://example.com/My%20Book.pdf",
		"Bücher.example:8080/a:b":                 "https://xn--bcher-kva.example:8080/a:b",
		"http://zoë@faß.example?ß":                "http://zo%C3%AB@xn--fa-hia.example?%C3%9F",
		"https://例え.テスト/":                         "https://xn--r8jz45g.xn--zckzah/",
		"HTTPS://XN--BCHER-KVA.example/A":         "HTTPS://XN--BCHER-KVA.example/A",
		"mailto:zoë@example.com?subject=Book 2":   "mailto:zo%C3%AB@example.com?subject=Book%202",
		"tel:+15550100":                           "tel:+15550100",
	} {
		address, ok := Read(typed)
		got, err := Encode(address)
		again, _ := Encode(got)
		if !ok || err != nil || got != want || again != want {
			t.Errorf("%s gives %s and then %s (%v, %v)", typed, got, again, ok, err)
		}
	}
}

func TestOtherTextIsNoAddress(t *testing.T) {
	for _, typed := range []string{
		"shop", "see example.com", "Visit: example.com/a", "https://my shop.example/a", "https:// example.com", "example.com\u00a0now",
		"example.com/a or www.example.org", "example.com/a\nb", "https://\u0301a.example", "https://aש.example",
	} {
		if address, ok := Read(typed); ok {
			t.Errorf("%q is read as %s", typed, address)
		}
	}
}
