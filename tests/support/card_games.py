"""Any game of cards, made quickly from a list of pairs."""

from playpress.cards.options import CardRecipe
from playpress.games import GAMES, load_game

CARD_GAMES = [name for name in GAMES if issubclass(load_game(name).recipe, CardRecipe)]
# Only to keep tests quick: a game that has none of these options is built as it comes.
_QUICK = {"effort": "fast", "rulebook": False}
_ENGLISH = "ant bee cow dog eel fox goat hen jay lark mole newt owl pig rat seal toad wolf yak cat"
_FRENCH = (
    "fourmi abeille vache chien anguille renard chèvre poule geai alouette taupe triton hibou "
    "cochon souris phoque crapaud loup bœuf chat"
)
PAIRS = list(zip(_ENGLISH.split(), _FRENCH.split(), strict=True))


def quick(name, **options):
    """Those of the options, and of the quick ones, that the game has."""
    known = load_game(name).recipe.options()
    return {key: value for key, value in (_QUICK | options).items() if key in known}


def write_pairs(path, pairs):
    rows = [("English", "French"), *pairs]
    path.write_text("".join(",".join(row) + "\n" for row in rows), encoding="utf-8")
    return path
