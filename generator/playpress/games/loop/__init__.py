"""The loop: "I have 56. Who has 6 × 9?", once around the class."""
