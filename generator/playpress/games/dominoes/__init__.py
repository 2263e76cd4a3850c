"""Dominoes: one chain of questions and answers, from Start to Finish or in a ring."""
