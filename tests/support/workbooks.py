"""Small xlsx and ods files whose number cells have formats."""

import zipfile
from xml.sax.saxutils import escape, quoteattr

from support.zips import zipped

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
LINKS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'


def xlsx(**sheets):
    """From sheets by name: lists of rows, or dicts of cells by address.

    A cell is a text, a number, or a number with its format code.
    """
    codes = []

    def cell(reference, value):
        if value in ("#REF!", "#N/A", "#DIV/0!", "#NAME?"):
            return f'<c r="{reference}" t="e"><f>A0</f><v>{value}</v></c>'
        if isinstance(value, str):
            return f'<c r="{reference}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        if not isinstance(value, tuple):
            return f'<c r="{reference}"><v>{value}</v></c>'
        codes.append(value[1])
        return f'<c r="{reference}" s="{len(codes)}"><v>{value[0]}</v></c>'

    def sheet_data(rows):
        if isinstance(rows, dict):
            return "".join(f"<row>{cell(*item)}</row>" for item in rows.items())
        return "".join(
            f'<row r="{line}">'
            + "".join(cell(f"{_column(index)}{line}", value) for index, value in enumerate(row))
            + "</row>"
            for line, row in enumerate(rows, 1)
        )

    parts, entries, links = {}, "", ""
    for at, (name, rows) in enumerate(sheets.items(), 1):
        data = sheet_data(rows)
        target = f"worksheets/sheet{at}.xml"
        parts[f"xl/{target}"] = f"<worksheet {MAIN}><sheetData>{data}</sheetData></worksheet>"
        entries += f'<sheet name="{name}" sheetId="{at}" r:id="r{at}"/>'
        links += f'<Relationship Id="r{at}" Type="{OFFICE}/worksheet" Target="{target}"/>'
    formats = "".join(
        f'<numFmt numFmtId="{at}" formatCode={quoteattr(code)}/>'
        for at, code in enumerate(codes, 164)
    )
    styles = "".join(f'<xf numFmtId="{at}"/>' for at in (0, *range(164, 164 + len(codes))))
    book = f'<Relationship Id="r" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"{LINKS}{book}</Relationships>"
    parts["xl/_rels/workbook.xml.rels"] = f"{LINKS}{links}</Relationships>"
    parts["xl/workbook.xml"] = (
        f'<workbook {MAIN} xmlns:r="{OFFICE}"><sheets>{entries}</sheets></workbook>'
    )
    parts["xl/styles.xml"] = (
        f"<styleSheet {MAIN}><numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"
    )
    return zipped(parts)


def ods(rows, repeated=1):
    """One sheet under two empty rows, with each row that many times.

    A cell is a text, or a number with the text it shows.
    """

    def cell(value):
        number, text = (None, value) if isinstance(value, str) else value
        kind = '"string"' if number is None else f'"float" office:value="{number}"'
        return (
            f"<table:table-cell office:value-type={kind}>"
            f"<text:p>{escape(text)}</text:p></table:table-cell>"
        )

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    data = '<table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>'
    start = f'<table:table-row table:number-rows-repeated="{repeated}">'
    data += "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Words">{data}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        },
        zipfile.ZIP_STORED,  # OpenDocument leaves its mimetype unpacked.
    )


def _column(index):
    return (_column(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
