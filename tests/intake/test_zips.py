import io
import struct
import zipfile
import zlib

import pytest

from playpress.intake.zips import member_paths
from support.zips import zipped

NAMES = [
    ("cp850", "Bär Löwe Möwe Fußball"),
    ("cp437", "piñata café"),
    ("cp850", "Éléphant zèbre château"),
    ("cp850", "avião maçã leão"),
    ("cp850", "løve æble blåbær"),
    ("cp852", "żółw koń wąż jabłko"),
    ("cp852", "kočka kůň žába medvěd"),
    ("cp852", "tűz szőlő kígyó"),
    ("cp857", "kuş balık ağaç İnek"),
    ("cp775", "šuo katė ąžuolas"),
    ("cp866", "Кошка собака ёж рыба"),
    ("cp737", "γάτα σκύλος ψάρι"),
    ("cp862", "חתול כלב דג סוס"),
    ("cp720", "قطة كلب سمكة"),
    ("cp874", "แมว หมา ปลา ช้าง"),
    ("cp932", "ねこ 犬 ソファ 表"),
    ("cp936", "猫 狗 熊猫 兔子"),
    ("cp949", "고양이 개 물고기"),
    ("cp950", "貓 狗 熊貓 兔子"),
]


def as_explorer_zips(names):
    """With these bytes as names, and no word on their encoding."""
    stand_ins = {bytes([65 + at]) * len(name): name for at, name in enumerate(names)}
    content = zipped({stand_in.decode(): b"" for stand_in in stand_ins})
    for stand_in, name in stand_ins.items():
        content = content.replace(stand_in, name)
    return content


@pytest.mark.parametrize(("page", "words"), NAMES)
def test_names_are_read_in_the_code_page_that_they_were_zipped_in(page, words):
    names = [f"pics/{word}.png" for word in words.split()]
    archive = zipfile.ZipFile(io.BytesIO(as_explorer_zips([n.encode(page) for n in names])))
    assert member_paths(archive.infolist()) == [name.split("/") for name in names]


def test_a_second_name_in_utf8_is_taken():
    member, name = zipfile.ZipInfo("_.png"), "ŵ.png".encode()
    member.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"_.png")) + name
    assert member_paths([member]) == [["ŵ.png"]]
