"""The words that teachers put at the top of a column, in many languages. Model-labelled."""

import re
import unicodedata
from enum import Enum, auto


class Heading(Enum):
    """What a column's name says about it."""

    FACE = auto()
    QUESTION = auto()
    ANSWER = auto()
    LANGUAGE = auto()
    FORM = auto()
    SOUND = auto()
    PICTURE = auto()
    FILE = auto()
    COUNT = auto()
    INDEX = auto()
    UNIT = auto()
    REMARK = auto()


# The headings of columns that are meant to print.
OF_FACES = (Heading.FACE, Heading.QUESTION, Heading.ANSWER, Heading.LANGUAGE)
_LANGUAGES = {
    "ar": "arabic arabisch arabe árabe arapça العربية عربي",
    "bg": "bulgarian български",
    "bn": "bengali bangla বাংলা",
    "ca": "catalan català",
    "cs": "czech tschechisch čeština česky",
    "cy": "welsh cymraeg",
    "da": "danish dänisch dansk",
    "de": """
        german deutsch allemand alemán alemão tedesco duits tysk tyska saksa niemiecki německy német
        almanca немецкий ドイツ語 德语 de
    """,
    "el": "greek griechisch grec griego greco ελληνικά",
    "en": """
        english englisch anglais inglés inglese engels engelsk engelska englanti angielski anglicky
        angol ingilizce ingilizcesi inggris английский англійська אנגלית الإنجليزية انگلیسی อังกฤษ
        英語 英文 英语 영어 en eng
    """,
    "eo": "esperanto",
    "es": """
        spanish spanisch espagnol español castellano spagnolo espanhol spaans spansk spanska
        hiszpański испанский es
    """,
    "et": "estonian eesti",
    "fa": "persian farsi فارسی",
    "fi": "finnish finnisch suomi",
    "fr": "french französisch français francés francese frans fransk franska французский fr",
    "ga": "irish gaeilge",
    "he": "hebrew עברית",
    "hi": "hindi हिन्दी हिंदी",
    "hr": "croatian hrvatski",
    "hu": "hungarian ungarisch magyar",
    "id": "indonesian indonesia",
    "is": "icelandic isländisch íslenska",
    "it": "italian italienisch italien italiano italiaans it",
    "ja": "japanese japanisch japonais japonés 日本語 ja jp",
    "ko": "korean hangul koreanisch coréen coreano 한국어 韓国語 ko",
    "la": "latin latein latino latijn",
    "lt": "lithuanian lietuvių",
    "lv": "latvian latviešu",
    "nl": "dutch niederländisch néerlandais nederlands nl",
    "no": "norwegian norwegisch norsk",
    "pl": "polish polnisch polski pl",
    "pt": "portuguese portugiesisch portugais português pt",
    "ro": "romanian română",
    "ru": "russian russisch russe ruso russo русский ru",
    "sk": "slovak slovenčina slovensky",
    "sr": "serbian srpski српски",
    "sv": "swedish schwedisch svenska ruotsi sv",
    "sw": "swahili kiswahili",
    "ta": "tamil தமிழ்",
    "th": "thai ไทย th",
    "tl": "tagalog filipino",
    "tr": "turkish türkisch türkçe türkçesi tr",
    "uk": "ukrainian ukrainisch українська",
    "ur": "urdu اردو",
    "uz": "uzbek",
    "vi": "vietnamese việt",
    "zh": "chinese chinesisch chinois mandarin 中文 汉语 中国語 zh",
}
_TRANSLATION = """
    translation übersetzung uebersetzung traduction traducción traduzione tradução
    vertaling tłumaczenie översättning oversettelse oversættelse käännös překlad preklad fordítás
    çeviri terjemahan перевод переклад μετάφραση תרגום الترجمة คำแปล 英訳 和訳 翻译 翻譯 번역
"""
_WORDS = {
    Heading.FACE: _TRANSLATION
    + """
        word term vocabulary vocab spelling definition def meaning name label
        text symbol emoji phrase expression singular infinitive verb noun adjective
        opposite synonym antonym problem sum fact result fraction percent decimal number
        digit kanji kana hiragana hanzi simplified traditional source target upper lower
        uppercase lowercase country capital column description concept idiom acronym
        abbreviation keyword headword lemma gloss side wort wörter begriff vokabel
        vokabeln bedeutung aufgabe ergebnis erklärung beschreibung mot terme
        vocabulaire nom calcul résultat palabra término vocabulario
        significado nombre definición parola parole nome termine
        definizione significato lato palavra termo definição woord
        betekenis słowo słówko znaczenie kelime anlam anlamı kata arti nghĩa
        abbr abkürzung akronym stichwort schlagwort fachbegriff abréviation acronyme sigle
        signification abreviatura acrónimo sigla descripción concepto abbreviazione acronimo
        descrizione descrição conceito afkorting begrip definitie omschrijving skrót definicja
        pojęcie zkratka kısaltma terim tanım сокращение аббревиатура описание понятие 略語 缩写
        hauptstadt hauptstädte capitale capitales hoofdstad stolica
        ord begrepp begrep begreb betydelse betydning
        förklaring forklaring sana slovo slovíčko význam szó jelentés
        слово слова значение название термин определение λέξη
        מילה מושג ביאור הגדרה פירוש كلمة الكلمة المعنى کلمه معنی शब्द अर्थ คำศัพท์ ความหมาย
        単語 語句 意味 名前 漢字 ことば
        单词 單字 單詞 词语 汉字 意思 释义 釋義 词义 詞義 含义 含義 解释 解釋
        名称 단어 어휘 뜻 의미 이름
    """,
    Heading.QUESTION: """
        question clue prompt front frage vorderseite recto pregunta frente anverso domanda fronte
        pergunta vraag pytanie soru вопрос 問題 问题
    """,
    Heading.ANSWER: """
        answer solution back antwort lösung rückseite réponse verso respuesta reverso risposta retro
        resposta antwoord odpowiedź cevap ответ 答え 答案
    """,
    Heading.LANGUAGE: " ".join(_LANGUAGES.values()),
    Heading.FORM: """
        plural participle past comparative superlative conjugation forms mehrzahl partizip
        präteritum perfekt pluriel
    """,
    Heading.SOUND: """
        reading pronunciation pinyin romaji furigana romanization romanisation transliteration
        transcription phonetic ipa jyutping zhuyin aussprache lautschrift prononciation
        pronunciación pronuncia uitspraak uttal wymowa výslovnost kiejtés okunuş okunuşu telaffuz
        telaffuzu fonetik pelafalan транскрипция произношение вимова تلفظ النطق คำอ่าน
        読み よみ 読み方 ふりがな 発音 拼音 音标 音標 发音 發音 读音 讀音 발음
    """,
    Heading.PICTURE: """
        picture image img photo icon bild bilder foto imagen immagine imagem afbeelding картинка
        画像 图片 그림
    """,
    Heading.FILE: """
        file filename path datei dateiname fichier archivo файл ファイル名 文件名 파일명
    """,
    Heading.COUNT: """
        vote count score points frequency freq weight length age difficulty probability
        anzahl punkte stimmen häufigkeit
    """,
    Heading.INDEX: "# no nr n° nº № id index row rank num stt 番号 序号 编号 編號 번호",
    Heading.UNIT: """
        tag category topic theme unit lesson chapter level week section session group deck grade
        kategorie lektion thema einheit kapitel woche catégorie leçon unité chapitre semaine
        module modul lekce lekcja lecke ünite lição unità unidade aula semana unitate jednostka
        hoofdstuk kapitola kapittel
        categoría unidad lección tema lezione capitolo тема урок 課 課数 课 单元 單元 단원
    """,
    Heading.REMARK: """
        note comment remark example sentence type pos gender audio sound hint explanation context
        usage mnemonic article speech notiz notizen bemerkung beispiel beispielsatz satz wortart
        artikel genus exemple remarque nota ejemplo esempio exemplo пример 備考 例文 品詞 例句 备注
        词性 詞性 예문 품사 ex exempel eksempel explication explicación spiegazione explicação
        uitleg voorbeeld przykład příklad példa örnek
    """,
}


def _plain(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))


_HEADINGS = {_plain(word): kind for kind, words in _WORDS.items() for word in words.split()}
_STEMS = frozenset(word for word in _HEADINGS if len(word) > 4)
_SHORTEST_CUT, _LONGEST_ENDING = 4, 3
_TRANSLATIONS = frozenset(_plain(word).removesuffix("s") for word in _TRANSLATION.split())
_CODES = {_plain(word): code for code, words in _LANGUAGES.items() for word in words.split()}
_HAN_LANGUAGES = (
    ("zh-Hant", "traditional|cantonese|繁[體体]|正體|zh.(tw|hk|hant)"),
    ("zh", r"chin[eo]|cinese|mandarin|hanzi|simplif|中[文国]|汉|简体|китай|\bzh\b"),
    ("ja", r"jap[ao]n|giappon|kanji|日本|日[语語文]|япон|\b(ja|jp)\b"),
    ("ko", r"kore|core[ae]|hanja|\bko\b"),
)
_LONGEST = 40
_ASIDE = re.compile(r"\(.*\)|\d+$|\b(in|of|part|tieng|bahasa)\b|(?<= )[ab]$")


def heading_of(cell: str) -> Heading | None:
    """What kind of column name a cell is, such as "Words", "file_name" or "French (le/la)"."""
    if len(cell) > _LONGEST:
        return None
    kinds = _kinds(cell)
    known = [kind for kind in kinds if kind]
    # "File name" is a file, and "example sentence in French" a remark.
    return max(known, key=lambda kind: kind.value) if known and all(kinds) else None


def is_like_a_heading(cell: str) -> bool:
    """A usual name with another ending, such as "kelimeler", or cut short, such as "defi"."""
    word = _plain(cell)
    if not word.isalpha() or len(word) < _SHORTEST_CUT:
        return False
    has_stem = any(word[:-n] in _STEMS for n in range(1, _LONGEST_ENDING + 1))
    return has_stem or any(stem.startswith(word) for stem in _STEMS)


def hint_of(name: str) -> Heading | None:
    """What a name that is known to head a column says, by any of its words: "hsk_level"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST])
    return max(filter(None, _kinds(spaced)), key=lambda kind: kind.value, default=None)


def _kinds(name: str) -> list[Heading | None]:
    return [_HEADINGS.get(word) or _HEADINGS.get(word.removesuffix("s")) for word in _words(name)]


def language_of(name: str) -> str:
    """The code of the language that a column's name tells, or nothing."""
    of_characters = [lang for lang, words in _HAN_LANGUAGES if re.search(words, _plain(name))]
    if of_characters or not heading_of(name):
        return next(iter(of_characters), "")
    return next((_CODES[word] for word in _words(name) if word in _CODES), "")


def languages_in(name: str) -> set[str]:
    """The codes of those that any word of a column's name tells."""
    return {_CODES[word] for word in _words(name) if word in _CODES}


def names_a_translation(name: str) -> bool:
    """Such as "Dutch", "Translation" and "Dutch translation"."""
    hint = hint_of(name)
    is_called_so = any(word.removesuffix("s") in _TRANSLATIONS for word in _words(name))
    return hint is Heading.LANGUAGE or (hint is Heading.FACE and is_called_so)


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\s_./:*-]+", _ASIDE.sub("", _plain(name)))
    # Turkish "eş" is not the code of Spanish.
    return [word for word in words if len(word) != 2 or not word.isascii() or word in name.lower()]
