"""Small xlsx and ods files whose number cells have formats."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
LINKS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'


def _zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def xlsx(sheets):
    """From rows by sheet name. A cell is a text, a number, or a number with its format code."""
    codes = []

    def cell(reference, value):
        if isinstance(value, str):
            return f'<c r="{reference}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        if not isinstance(value, tuple):
            return f'<c r="{reference}"><v>{value}</v></c>'
        codes.append(value[1])
        return f'<c r="{reference}" s="{len(codes)}"><v>{value[0]}</v></c>'

    parts, entries, links = {}, "", ""
    for at, (name, rows) in enumerate(sheets.items(), 1):
        data = "".join(
            f'<row r="{line}">'
            + "".join(cell(f"{chr(65 + index)}{line}", value) for index, value in enumerate(row))
            + "</row>"
            for line, row in enumerate(rows, 1)
        )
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
    return _zipped(parts)


def ods(rows):
    """One sheet under two empty rows. A cell is a text, or a number with the text it shows."""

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
    data += "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Words">{data}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
