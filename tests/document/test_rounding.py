"""Numbers as readers see them."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from reportgen.document.numbers import amount, digits_to_tell, exactly, p_value, roughly, score, show, signed


def read(shown):
    return Fraction(shown.removesuffix("%").replace(",", "").replace("−", "-")) / (100 if "%" in shown else 1)


@pytest.mark.parametrize(
    ("value", "unit", "shown"),
    [
        ("1/16", "percent", "6.3%"),
        ("1/8", "decimal", "0.13"),
        ("-1/8", "decimal", "−0.13"),
        ("0.285", "decimal", "0.29"),
        ("0", "percent", "0.0%"),
        ("1", "percent", "100.0%"),
        ("0.0004", "percent", "0.04%"),
        ("0.9995", "percent", "99.95%"),
        ("0.99996", "percent", "99.996%"),
        ("0.996", "decimal", "0.996"),
        ("-0.001", "decimal", "−0.001"),
        ("-0.999", "decimal", "−0.999"),
        ("1e-15", "percent", "0.0000000000001%"),
        ("1234.5", "decimal", "1,234.50"),
        ("1089", "count", "1,089"),
    ],
)
def test_rounding_by_hand(value, unit, shown):
    assert show(Fraction(value), unit) == shown


@given(st.integers(5, 9994))
def test_percentages_round_half_up(basis_points):
    expected = (Decimal(basis_points) / 100).quantize(Decimal("0.1"), ROUND_HALF_UP)
    assert show(Fraction(basis_points, 10_000), "percent") == f"{expected}%"


@given(st.integers(1, 10**15), st.integers(1, 10**15), st.sampled_from(["percent", "decimal"]))
def test_only_zero_and_one_look_like_zero_and_one(hits, misses, unit):
    assert 0 < read(show(Fraction(hits, hits + misses), unit)) < 1


@pytest.mark.parametrize(
    ("value", "bound", "shown"),
    [
        ("18999/20000", "0.95", "94.995%"),
        ("0.95001", "0.95", "95.001%"),
        ("0.95", "0.95", "95.0%"),
        ("0.8", "0.99995", "80.0%"),
        ("0.00016", "0.00018", "0.016%"),
        ("0.999951", "0.99995", "99.9951%"),
    ],
)
def test_a_verdict_shows_the_digits_that_it_needs(value, bound, shown):
    assert show(Fraction(value), "percent", digits_to_tell([Fraction(value)], Fraction(bound), "percent")) == shown


@given(st.integers(0, 10**6), st.integers(-6000, 6000), st.integers(0, 3))
@example(949_500, -4000, 1)
def test_a_shown_value_stays_on_its_side_of_the_bound_with_any_further_digits(millionths, offset, more):
    bound = Fraction(millionths, 10**6)
    value = bound + Fraction(offset, 10**8)
    shown = read(show(value, "percent", digits_to_tell([value], bound, "percent") + more))
    assert (shown > bound, shown < bound) == (value > bound, value < bound)


@pytest.mark.parametrize(
    ("p", "risk", "shown"),
    [
        (0.424, "0.05", "= 0.424"),
        (1.0, "0.05", "= 1.000"),
        (0.04996, "0.05", "= 0.04996"),
        (0.0004, "0.05", "< 0.001"),
        (0.0, "0.001", "< 0.001"),
        (0.0004, "0.0001", "= 0.0004"),
        (1e-40, "0.0001", "< 0.0001"),
    ],
)
def test_p_values(p, risk, shown):
    assert p_value(p, Fraction(risk)) == shown


def test_differences_carry_their_sign():
    assert [signed(Fraction(top, 16), "percent") for top in (1, 0, -1)] == ["+6.3", "0.0", "−6.3"]


def test_typed_numbers_keep_their_digits():
    assert [exactly(Fraction(text), "percent") for text in ("0.95", "0.00001", "1")] == ["95%", "0.001%", "100%"]
    assert [score(value) for value in (0.1 + 0.2, -3.0, 1e-7)] == ["0.30000000000000004", "−3", "0.0000001"]


def test_amounts_and_sizes():
    amounts = {"256": "256", "2.56": "2.56", "1000.001": "1,000", "0.0012345": "0.00123", "10.5": "10.5"}
    assert {value: amount(Fraction(value)) for value in amounts} == amounts
    assert [roughly(size) for size in (7, 99, 100, 101, 12_001)] == [7, 99, 100, 110, 13_000]
