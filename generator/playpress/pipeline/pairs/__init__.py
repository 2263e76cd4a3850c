"""What the games of questions and answers share. docs/pairs.md describes them."""
