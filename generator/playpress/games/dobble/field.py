"""Finite fields, as tables. An element's digits in base p are a polynomial's coefficients."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.int32]


class Field(NamedTuple):
    """`sums[a, b]` is a + b, and `products[a, b]` is a × b."""

    sums: Table
    products: Table


def prime_power(number: int) -> tuple[int, int] | None:
    """The prime and the exponent that give the number, if there are such."""
    if number < 2:
        return None
    prime = next((p for p in range(2, math.isqrt(number) + 1) if number % p == 0), number)
    exponent = round(math.log(number, prime))
    return (prime, exponent) if prime**exponent == number else None


def finite_field(size: int) -> Field:
    """The field with `size` elements, which must be a prime power."""
    factors = prime_power(size)
    if factors is None:
        raise ValueError(f"No field has {size} elements.")
    prime, degree = factors
    weights = prime ** np.arange(degree)
    digits = np.arange(size)[:, None] // weights % prime
    sums = (digits[:, None] + digits[None, :]) % prime @ weights
    # Try each value for x^degree, until the powers of x run through all nonzero elements.
    shifted = np.pad(digits[:, :-1], ((0, 0), (1, 0)))
    candidates = ((shifted + digits[:, -1:] * rest) % prime @ weights for rest in digits)
    orbits = (_orbit_of_one(times_x.tolist()) for times_x in candidates)
    powers = np.array(next(orbit for orbit in orbits if sorted(orbit) == list(range(1, size))))
    exponents = np.arange(size - 1)
    products = np.zeros((size, size), np.int32)
    products[np.ix_(powers, powers)] = powers[np.add.outer(exponents, exponents) % (size - 1)]
    return Field(sums.astype(np.int32), products)


def _orbit_of_one(times_x: list[int]) -> list[int]:
    orbit = [times_x[1]]
    while len(orbit) < len(times_x) - 1:
        orbit.append(times_x[orbit[-1]])
    return orbit[-1:] + orbit[:-1]
