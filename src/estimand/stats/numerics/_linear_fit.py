"""Least squares by QR decomposition, to nearly full precision however the columns are scaled."""

import math
from collections.abc import Sequence
from typing import NamedTuple, NoReturn

import numpy as np
from scipy.linalg import lapack

from .checks import Floats

_EPSILON = float(np.finfo(float).eps)
_ROWS_AT_ONCE = 4096  # a block that stays in the processor's cache
_WORST_CANCELLATION = 1e3


class LinearFit(NamedTuple):
    """`root @ root.T` is the inverse of XᵀX."""

    coefficients: Floats
    root: Floats
    residuals: Floats


def fit_linear(columns: Floats, names: Sequence[str], intercept: bool) -> LinearFit:
    """`columns` has a row for each name, the first all ones for an intercept, and then y."""
    size = len(names)
    centres = np.zeros(size + 1)
    if intercept:
        centres[1:] = columns[1:].sum(axis=1) / columns.shape[1]
    centred = columns - centres[:, None]
    triangle = _triangle(centred)
    sizes = np.hypot.reduce(triangle, axis=0)
    uncentred = np.hypot(sizes, centres * math.sqrt(columns.shape[1]))
    blur = _EPSILON * (4 * uncentred + 16 * sizes)  # the rounding in each column
    root, coefficients = _solve(triangle)
    if not (triangle.diagonal()[:-1].all() and (blur[:-1] @ abs(root)).max() < 1):
        _refuse_collinear(triangle, names, centres, blur)
    residuals = centred[-1] - coefficients @ centred[:-1]
    lost = max((sizes[:-1] @ abs(root)).max(), sizes[-1] / (abs(triangle[-1, -1]) or 1e-300))
    root[0] -= centres[:-1] @ root
    coefficients[0] += centres[-1] - centres[:-1] @ coefficients
    if lost < _WORST_CANCELLATION:
        return LinearFit(coefficients, root, residuals)
    # Digits were lost. So turn the columns, at twice the precision, into nearly perpendicular
    # ones, and fit those to what the first answer left over.
    turning = np.block([[root, -coefficients[:, None]], [np.zeros(size), 1]])
    turned = _careful_product(turning.T, columns)
    second_root, correction = _solve(_triangle(turned))
    residuals = turned[-1] - correction @ turned[:-1]
    return LinearFit(coefficients + root @ correction, root @ second_root, residuals)


def _triangle(columns: Floats) -> Floats:
    """The R of QR, found for each block of rows and then for the blocks together."""
    size, length = columns.shape
    if length > max(_ROWS_AT_ONCE, 4 * size):
        block = max(_ROWS_AT_ONCE, 4 * size)
        parts = [_triangle(columns[:, at : at + block]).T for at in range(0, length, block)]
        return _triangle(np.concatenate(parts, axis=1))
    triangle = np.zeros((size, size))
    triangle[:length] = lapack.dgeqrf(columns.T)[0][:size]
    for row in range(1, size):  # LAPACK leaves its working below the diagonal
        triangle[row, :row] = 0
    return triangle


def _solve(triangle: Floats) -> tuple[Floats, Floats]:
    root = lapack.dtrtri(triangle[:-1, :-1])[0]
    return root, root @ triangle[:-1, -1]


def _refuse_collinear(
    triangle: Floats, names: Sequence[str], centres: Floats, blur: Floats
) -> NoReturn:
    """Names the first column that the ones before it give, to within the rounding of them all."""
    upper, diagonal = triangle[:-1, :-1], triangle.diagonal()[:-1]
    # Column j of this holds the multiples of earlier columns that come nearest to column j.
    with np.errstate(all="ignore"):
        recipes = lapack.dtrtri(upper / (diagonal + (diagonal == 0))[:, None], unitdiag=1)[0]
        np.fill_diagonal(recipes, 1)
        at = int(np.argmax(abs(diagonal) <= 1.01 * blur[:-1] @ abs(recipes)))
    recipe = recipes[:, at]
    recipe[0] -= centres[:-1] @ recipe
    shares = abs(recipe) * blur[:-1]
    used = [str(names[i]) for i in range(at) if shares[i] > 1e-9 * shares[at]]
    how = f"is a combination of {' and '.join(used)}" if used else "never varies"
    raise ValueError(
        f"The columns are collinear: {names[at]} {how}, so their effects cannot be told apart. "
        f"Leave out {names[at]}."
    )


def _careful_product(matrix: Floats, columns: Floats) -> Floats:
    """matrix @ columns, with the error of each product (Dekker) and each sum (Knuth) added back."""
    result = np.empty_like(columns)
    matrix_high, matrix_low = _halves(matrix.T[:, :, None])
    for at in range(0, columns.shape[1], _ROWS_AT_ONCE):
        block = columns[:, at : at + _ROWS_AT_ONCE]
        total, error = np.zeros_like(block), np.zeros_like(block)
        for j, (high, low) in enumerate(zip(*_halves(block), strict=True)):
            # The matrix is triangular, so only the rows from j on take any of column j.
            a_high, a_low, so_far = matrix_high[j, j:], matrix_low[j, j:], total[j:]
            product = (a_high + a_low) * block[j]
            lost = a_high * high - product + a_high * low + a_low * high + a_low * low
            added = so_far + product
            taken = added - so_far
            error[j:] += lost + ((so_far - (added - taken)) + (product - taken))
            total[j:] = added
        result[:, at : at + _ROWS_AT_ONCE] = total + error
    return result


def _halves(values: Floats) -> tuple[Floats, Floats]:
    """Two floats of 26 bits each, whose products are therefore exact."""
    scaled = values * (2**27 + 1)
    high = scaled - (scaled - values)
    return high, values - high
