"""The words that teachers put at the top of a column, in many languages. Model-labelled."""

import re
import unicodedata
from enum import Enum, auto


class Heading(Enum):
    """What a column's name says about it."""

    FACE = auto()
    LANGUAGE = auto()
    PICTURE = auto()
    FILE = auto()
    INDEX = auto()
    REMARK = auto()


_WORDS = {
    Heading.FACE: """
        word term vocabulary vocab spelling definition meaning translation front back question
        answer name label text symbol emoji phrase expression singular plural infinitive verb noun
        adjective opposite synonym antonym problem sum fact result solution fraction percent
        decimal number digit reading pronunciation pinyin romaji kanji kana hiragana hanzi
        simplified traditional source target upper lower uppercase lowercase country capital column
        wort wörter begriff vokabel vokabeln bedeutung übersetzung frage antwort aufgabe ergebnis
        lösung vorderseite rückseite mot terme vocabulaire traduction réponse nom recto verso
        calcul résultat palabra término vocabulario significado traducción pregunta respuesta nombre
        parola parole traduzione domanda risposta nome palavra tradução pergunta resposta woord
        vertaling słowo słówko tłumaczenie ord kelime anlam kata arti слово слова перевод значение
        вопрос ответ название λέξη מילה תרגום كلمة الكلمة المعنى الترجمة کلمه معنی शब्द अर्थ คำศัพท์
        単語 意味 名前 読み 漢字 ことば 单词 词语 汉字 拼音 意思 释义 名称 단어 뜻 의미 이름
    """,
    Heading.LANGUAGE: """
        english french german spanish italian portuguese dutch polish czech swedish danish
        norwegian finnish hungarian romanian russian ukrainian greek latin welsh irish turkish
        hebrew arabic persian farsi hindi urdu thai vietnamese indonesian chinese mandarin japanese
        korean deutsch englisch französisch spanisch italienisch latein russisch türkisch français
        anglais allemand espagnol italien español inglés francés alemán castellano italiano inglese
        francese tedesco spagnolo português espanhol nederlands engels frans duits polski angielski
        svenska engelska dansk norsk suomi čeština magyar türkçe ingilizce indonesia inggris русский
        английский немецкий українська ελληνικά עברית אנגלית العربية عربي الإنجليزية فارسی انگلیسی
        हिन्दी हिंदी ไทย 日本語 英語 中文 英文 英语 汉语 한국어 영어
        en eng fr de es it pt nl pl ru ja zh
    """,
    Heading.PICTURE: """
        picture image img photo icon bild bilder foto imagen immagine imagem afbeelding картинка
        画像 图片 그림
    """,
    Heading.FILE: """
        file filename path datei dateiname fichier archivo файл ファイル名 文件名 파일명
    """,
    Heading.INDEX: "# no nr n° nº № id index row rank num 番号 序号 번호",
    Heading.REMARK: """
        note comment remark example sentence tag category topic theme unit lesson chapter level
        week type pos gender audio sound notiz notizen bemerkung beispiel beispielsatz kategorie
        lektion thema wortart exemple remarque catégorie leçon nota ejemplo categoría esempio
        exemplo пример тема 備考 例文 例句 备注 예문
    """,
}


def _plain(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))


_HEADINGS = {_plain(word): kind for kind, words in _WORDS.items() for word in words.split()}
_HAN_LANGUAGES = (
    ("zh-Hant", "traditional|cantonese|繁[體体]|正體|zh.(tw|hk|hant)"),
    ("zh", r"chin[eo]|cinese|mandarin|hanzi|simplif|中[文国]|汉|简体|китай|\bzh\b"),
    ("ja", r"jap[ao]n|giappon|kanji|日本|日[语語文]|япон|\b(ja|jp)\b"),
    ("ko", r"kore|core[ae]|hanja|\bko\b"),
)
_LONGEST = 40
_ASIDE = re.compile(r"\(.*\)|\d+$|\bin\b")


def heading_of(cell: str) -> Heading | None:
    """What kind of column name a cell is, such as "Words", "file_name" or "French (le/la)"."""
    if len(cell) > _LONGEST:
        return None
    words = re.findall(r"[^\s_./:*-]+", _ASIDE.sub("", _plain(cell)))
    kinds = [_HEADINGS.get(word) or _HEADINGS.get(word.removesuffix("s")) for word in words]
    known = [kind for kind in kinds if kind]
    # "File name" is a file, and "example sentence in French" a remark.
    return max(known, key=lambda kind: kind.value) if known and all(kinds) else None


def han_language_of(name: str) -> str:
    """The language of a column's Chinese characters, if its name tells."""
    return next((lang for lang, words in _HAN_LANGUAGES if re.search(words, _plain(name))), "")
