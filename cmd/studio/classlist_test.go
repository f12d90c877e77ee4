//go:build !js

package main

import "strings"

func pointingAtColumns(s studioTab) {
	point := func(column, key string) {
		s.changing(func() {
			s.Run(`const menu = $(%s); menu.value = %s; menu.dispatchEvent(new Event("change"))`, ".class-list [name="+column+"]", key)
		})
	}
	says := func(names string) { s.Await(`$(".sheets-say")?.textContent.endsWith(%s)`, ": "+names) }
	s.start("classroom")
	s.Holds(`$(%s).hidden`, at("columns"))
	list := "Pavardė;Vardas;Pastabos;Būrys\nLopez;Ana;Dyslexia;Red\nOkafor;Ben;<b>Inhaler</b>;Blue\n"
	s.dropList("class.csv", list)
	s.Await(`$$(".class-list tbody tr").length === 3 && $(".class-list").textContent.includes("<b>Inhaler</b>") && !$(".sheets-say")`)
	s.Holds(`$(%s).textContent.includes("above each column")`, at("pupils")+" .problem")
	point("A", "name")
	point("B", "name")
	says("Vardas · Ana · Ben")
	point("A", "surname")
	s.fill("columns.first-row", "2", "first-row: 2")
	says("Ana Lopez · Ben Okafor")
	point("D", "group")
	s.Await(`$("#make-groups") !== null && $$(".class-list .used").length === 6`)
	_, archive := s.download("#download")
	s.sameAsCommand(unzipped(s.t, archive), s.name(), s.name()+".pdf")

	// Another list has other columns.
	s.dropList("other.csv", "Notes,Name\nAsthma,Cas\n")
	says("Cas")
	if strings.Contains(s.text(), "\ncolumns:") {
		s.t.Errorf("the columns have stayed: %s", s.text())
	}
}

func (s studioTab) dropList(name, text string) {
	s.t.Helper()
	s.drop(name, []byte(text))
	s.changing(func() { s.answer("The class list") })
}
