"""Writes the workbooks in this folder. Needs openpyxl and LibreOffice; the tests need neither."""
import datetime
import shutil
import subprocess
import tempfile

from openpyxl import Workbook

# A name that is partly bold, which openpyxl 3.0 cannot write.
RICH = """<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="{0}office:1.0" xmlns:table="{0}table:1.0" xmlns:text="{0}text:1.0" xmlns:style="{0}style:1.0"
 xmlns:fo="{0}xsl-fo-compatible:1.0" office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:automatic-styles>
<style:style style:name="B" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>
</office:automatic-styles>
<office:body><office:spreadsheet><table:table table:name="5B">
<table:table-row><table:table-cell><text:p>Name</text:p></table:table-cell></table:table-row>
<table:table-row><table:table-cell><text:p>Zo<text:span text:style-name="B">ë</text:span> Mae</text:p></table:table-cell></table:table-row>
</table:table></office:spreadsheet></office:body></office:document>""".format("urn:oasis:names:tc:opendocument:xmlns:")

book = Workbook()
book.active.title = "About"
book.active["A1"] = "Exported from the school system"
left = book.create_sheet("Left")
left.sheet_state = "hidden"
for name in "Name", "Otto", "Pia":
    left.append([name])
tab = book.create_sheet("5B")
tab["B1"] = "Class 5B"
tab.merge_cells("B1:G1")
rows = {
    3: ["No", "Name", None, "Class", "Group", "Date of birth"],
    4: [1, "Ana", None, "5B", "Red", datetime.date(2015, 3, 1)],
    5: [2, "Zoë", None, "5B"],
    6: [3, "Cas", None, "5B", "Blue"],
    8: [4, '="B"&"en"', None, "5B", "Blue"],
    9: [5, "Dee", None, "5B", 2],
    11: [None, "Total", None, "=COUNT(B4:B9)"],
}
for line, cells in rows.items():
    for column, value in enumerate(cells, 2):
        tab.cell(line, column, value)
tab.merge_cells("F4:F5")
tab.row_dimensions[6].hidden = True
book.save("openpyxl.xlsx")

with tempfile.TemporaryDirectory() as folder:
    for ending in "xlsx", "xls", "ods":
        subprocess.run(["soffice", "--headless", "--convert-to", ending, "--outdir", folder, "openpyxl.xlsx"], check=True)
        shutil.copy(f"{folder}/openpyxl.{ending}", f"libreoffice.{ending}")
    with open(f"{folder}/libreoffice-rich.fods", "w", encoding="utf-8") as source:
        source.write(RICH)
    subprocess.run(["soffice", "--headless", "--convert-to", "xlsx", source.name], check=True)
