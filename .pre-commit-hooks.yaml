- id: playpress-check
  name: playpress check
  description: Validate Dobble decks and DREBO games.
  entry: playpress check
  language: python
  # Saved games, and decks in a folder called decks. Set `files` to match your own.
  files: (?i)(^|/)((deck|drebo)\.json|decks/.*\.(json|csv|tsv|txt|xlsx|ods))$
  require_serial: true
