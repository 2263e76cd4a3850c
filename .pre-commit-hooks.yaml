- id: playpress-check
  name: playpress check
  description: Validate Dobble decks and saved games.
  entry: playpress check
  language: python
  # Saved games, and decks in a folder called decks. Set `files` to match your own.
  files: (?i)(^|/)((deck|drebo|bingo|jigsaw|dominoes|loop|memory|flashcards)\.json|decks/.*\.(json|jsonl|ndjson|csv|tsv|txt|dat|raw|xlsx|xlsm|xlsb|xls|ods))$
  # As in a folder that is checked whole, these are no decks.
  exclude: (?i)(^|/)(\.|~\$|__|node_modules/|(readme|licen[sc]e|requirements|credits?|symbols|[^/]*piped-list)\.\w+$)
  require_serial: true
