"""Writes made-up workbooks of each kind. "#N/A" is an error value; a range is top, left, bottom, right."""

import struct
import zipfile

import xlsxwriter
import xlwt

_ERROR_CODES = {"#N/A": 42, "#DIV/0!": 7}
_BINARY_TYPES = (
    '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
    '<Default Extension="bin" ContentType="application/vnd.ms-excel.sheet.binary.macroEnabled.main"/></Types>'
)
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _filled(rows, more):
    places = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row) if value is not None}
    return dict(sorted((places | dict(more)).items()))


def _zip(name, members):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return name


def rewrite_member(name, member, old, new):
    with zipfile.ZipFile(name) as archive:
        members = {own: archive.read(own) for own in archive.namelist()}
    assert old.encode() in members[member]
    _zip(name, members | {member: members[member].replace(old.encode(), new.encode())})


def xlsx(rows, merged=(), more=()):
    with xlsxwriter.Workbook("p.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for cell_range in merged:
            sheet.merge_range(*cell_range, None)
        for place, value in _filled(rows, more).items():
            sheet.write_formula(*place, "=NA()", None, value) if value in _ERROR_CODES else sheet.write(*place, value)
    return "p.xlsx"


def xls(rows, merged=(), more=()):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Results", cell_overwrite_ok=True)
    for top, left, bottom, right in merged:
        sheet.merge(top, bottom, left, right)
    for (row, column), value in _filled(rows, more).items():
        if value in _ERROR_CODES:
            sheet.row(row).set_cell_error(column, _ERROR_CODES[value])
        else:
            sheet.write(row, column, value)
    workbook.save("p.xls")
    return "p.xls"


def ods(rows, merged=(), more=()):
    spans = {(top, left): (bottom - top + 1, right - left + 1) for top, left, bottom, right in merged}
    filled, body, next_row = _filled(rows, more), "", 0
    for row in dict.fromkeys(row for row, _ in filled):
        if row > next_row:
            body += (
                f'<table:table-row table:number-rows-repeated="{row - next_row}"><table:table-cell/></table:table-row>'
            )
        body, next_column, next_row = body + "<table:table-row>", 0, row + 1
        for column, value in ((place[1], value) for place, value in filled.items() if place[0] == row):
            if column > next_column:
                body += f'<table:table-cell table:number-columns-repeated="{column - next_column}"/>'
            kind = (
                'office:value-type="string"'
                if isinstance(value, str)
                else f'office:value-type="float" office:value="{value}"'
            )
            if value in _ERROR_CODES:
                kind += ' office:string-value="" calcext:value-type="error"'
            down, across = spans.get((row, column), (1, 1))
            kind += f' table:number-rows-spanned="{down}" table:number-columns-spanned="{across}"'
            body, next_column = (
                f"{body}<table:table-cell {kind}><text:p>{value}</text:p></table:table-cell>",
                column + 1,
            )
        body += "</table:table-row>"
    prefix = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{prefix}:{name}:1.0"' for name in ("office", "table", "text", "calcext"))
    table = f'<office:body><office:spreadsheet><table:table table:name="Results">{body}</table:table>'
    table += "</office:spreadsheet></office:body>"
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{prefix}:manifest:1.0"/>',
        "content.xml": f"<office:document-content {spaces}>{table}</office:document-content>",
    }
    return _zip("p.ods", members)


def _record(kind, content=b""):
    def number(value):
        return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)

    return number(kind) + number(len(content)) + content


def _text(text):
    return struct.pack("<I", len(text)) + text.encode("utf-16-le")


def xlsb(rows, merged=(), more=()):
    """The fewest records that make a workbook."""
    sheet, current = _record(129) + _record(148, bytes(16)) + _record(145), None
    for (row, column), value in _filled(rows, more).items():
        if row != current:
            sheet, current = sheet + _record(0, struct.pack("<I", row) + bytes(13)), row
        start = struct.pack("<II", column, 0)
        if value in _ERROR_CODES:
            sheet += _record(3, start + bytes([_ERROR_CODES[value]]))
        else:
            sheet += (
                _record(6, start + _text(value))
                if isinstance(value, str)
                else _record(5, start + struct.pack("<d", value))
            )
    merges = b"".join(_record(176, struct.pack("<4I", top, bottom, left, right)) for top, left, bottom, right in merged)
    sheet += _record(146) + _record(177, struct.pack("<I", len(merged))) + merges + _record(178) + _record(130)
    entry = _record(156, struct.pack("<II", 0, 1) + _text("rId1") + _text("Results"))

    def link(kind, target):
        package = "http://schemas.openxmlformats.org/package/2006/relationships"
        relation = f'<Relationship Id="rId1" Type="{_LINKS}/{kind}" Target="{target}"/>'
        return f'<Relationships xmlns="{package}">{relation}</Relationships>'

    members = {
        "[Content_Types].xml": _BINARY_TYPES,
        "_rels/.rels": link("officeDocument", "xl/workbook.bin"),
        "xl/workbook.bin": _record(131) + _record(143) + entry + _record(144) + _record(132),
        "xl/_rels/workbook.bin.rels": link("worksheet", "worksheets/sheet1.bin"),
        "xl/worksheets/sheet1.bin": sheet,
    }
    return _zip("p.xlsb", members)


WRITERS = {"xlsx": xlsx, "xls": xls, "xlsb": xlsb, "ods": ods}
