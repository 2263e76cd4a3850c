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


_LANGUAGES = {
    "ar": "arabic العربية عربي",
    "cs": "czech čeština",
    "cy": "welsh",
    "da": "danish dansk",
    "de": "german deutsch allemand alemán tedesco duits немецкий de",
    "el": "greek ελληνικά",
    "en": """
        english englisch anglais inglés inglese engels angielski engelska ingilizce inggris
        английский אנגלית الإنجليزية انگلیسی 英語 英文 英语 영어 en eng
    """,
    "es": "spanish spanisch espagnol español castellano spagnolo espanhol es",
    "fa": "persian farsi فارسی",
    "fi": "finnish suomi",
    "fr": "french französisch français francés francese frans fr",
    "ga": "irish",
    "he": "hebrew עברית",
    "hi": "hindi हिन्दी हिंदी",
    "hu": "hungarian magyar",
    "id": "indonesian indonesia",
    "it": "italian italienisch italien italiano it",
    "ja": "japanese 日本語 ja",
    "ko": "korean 한국어",
    "la": "latin latein",
    "nl": "dutch nederlands nl",
    "no": "norwegian norsk",
    "pl": "polish polski pl",
    "pt": "portuguese português pt",
    "ro": "romanian",
    "ru": "russian russisch русский ru",
    "sv": "swedish svenska",
    "th": "thai ไทย",
    "tr": "turkish türkisch türkçe",
    "uk": "ukrainian українська",
    "ur": "urdu",
    "vi": "vietnamese",
    "zh": "chinese mandarin 中文 汉语 zh",
}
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
    Heading.LANGUAGE: " ".join(_LANGUAGES.values()),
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
_CODES = {_plain(word): code for code, words in _LANGUAGES.items() for word in words.split()}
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
    kinds = [_HEADINGS.get(word) or _HEADINGS.get(word.removesuffix("s")) for word in _words(cell)]
    known = [kind for kind in kinds if kind]
    # "File name" is a file, and "example sentence in French" a remark.
    return max(known, key=lambda kind: kind.value) if known and all(kinds) else None


def language_of(name: str) -> str:
    """The code of the language that a column's name tells, or nothing."""
    of_characters = [lang for lang, words in _HAN_LANGUAGES if re.search(words, _plain(name))]
    if of_characters or not heading_of(name):
        return next(iter(of_characters), "")
    return next((_CODES[word] for word in _words(name) if word in _CODES), "")


def _words(name: str) -> list[str]:
    return re.findall(r"[^\s_./:*-]+", _ASIDE.sub("", _plain(name)))
