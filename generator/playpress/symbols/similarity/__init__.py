"""Finds faces that players would take for each other.

copies       the user's pictures that are the same, or nearly so
turned_art   pictures that are alike once one is turned or mirrored: twins
turned_text  words and numbers that read as something else when turned
on_cards     the twins among one game's faces, and the warnings about them
"""
