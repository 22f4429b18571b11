"""Exact arithmetic, bounded by simpleeval."""

import ast
import math
import operator
import re
from decimal import Context as Precision
from fractions import Fraction

import simpleeval

from weather_agent.errors import ToolError
from weather_agent.support.text import tidy
from weather_agent.turn import Result, read_only

MAX_BITS = 10_000  # about 3,000 digits
_SPELLINGS = {r"\^": "**", r"×|(?<=[\d)]) ?x ?(?=[\d(])": "*", "÷": "/", "−": "-", r"=[^=]*$": ""}
_SPELLINGS |= {r"([\d.]+)%(?! ?[\d(])": r"(\1/100)"}


@read_only
def calculate(expression: str) -> Result:
    source = re.sub("[²³]", lambda m: "**" + tidy(m[0]), expression)
    source = tidy(source)
    for spelling, meaning in _SPELLINGS.items():
        source = re.sub(spelling, meaning, source)
    if not re.search("round|log", source):  # there a comma separates arguments
        source = re.sub(r"(?<=\d),(?=\d{3}\b)", "", source)
    try:
        value = _evaluator().eval(source)
        if not isinstance(value, Fraction | int | float):
            raise TypeError("the result is not a real number")
        result = _written(value)
    except ZeroDivisionError:
        raise ToolError(f"cannot work out {expression}: division by zero") from None
    except (simpleeval.InvalidExpression, SyntaxError, ArithmeticError, TypeError, ValueError) as error:
        raise ToolError(f"cannot work out {expression}: {error}") from None
    return Result({"expression": expression, "result": result[2:]}, f"{expression} {result}")


def _evaluator() -> simpleeval.SimpleEval:
    operators = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Pow: _power}
    operators |= {ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod}
    functions = {"sqrt": _root, "abs": abs, "round": _round}
    functions |= {name: getattr(math, name) for name in ("sin", "cos", "tan", "log", "log10", "exp")}
    unary = {ast.USub: operator.neg, ast.UAdd: operator.pos}
    evaluator = simpleeval.SimpleEval(operators | unary, functions, {"pi": math.pi, "e": math.e})
    # Fractions make 0.1 + 0.2 exactly 0.3, and leave no strings or attributes to play with.
    evaluator.nodes[ast.Constant] = lambda node: _number(ast.get_source_segment(evaluator.expr.strip(), node))
    for unwanted in (ast.Attribute, ast.Subscript, ast.JoinedStr, ast.Assign, ast.AugAssign):
        del evaluator.nodes[unwanted]
    return evaluator


def _number(written: str | None) -> Fraction:
    if not re.fullmatch(r"[\d.]+(?:[eE][-+]?\d{1,3})?", written or ""):
        raise ValueError(f"{written} is not a number")
    return Fraction(written or "")


def _bits(value: Fraction | float) -> int:
    return max(abs(part) for part in value.as_integer_ratio()).bit_length()


def _power(base: Fraction, exponent: Fraction) -> Fraction | float:
    # simpleeval bounds each operand, but not their product, the size of the result.
    if (_bits(base) - 1) * abs(exponent) > MAX_BITS:
        raise OverflowError("the result is too large")
    power: Fraction | float = (
        simpleeval.safe_power(base, exponent) if exponent != 1 and abs(base) < 4e6 else base**exponent
    )
    return power


def _round(value: Fraction | float, digits: Fraction | int = 0) -> Fraction:
    """Halves go away from zero, as at school."""
    step = Fraction(10) ** -int(max(-3000, min(digits, 3000)))
    return math.floor(abs(Fraction(value)) / step + Fraction(1, 2)) * step * (-1 if value < 0 else 1)


def _root(value: Fraction | float) -> Fraction | float:
    exact = Fraction(*map(math.isqrt, value.as_integer_ratio()))
    return exact if exact * exact == value else math.sqrt(value)


def _written(value: Fraction | float) -> str:
    if _bits(value) > MAX_BITS:
        raise OverflowError("the result is too large")
    top, bottom = value.as_integer_ratio()
    rounded = f"{Precision(prec=12).divide(top, bottom).normalize():f}"
    if isinstance(value, float):
        return f"≈ {rounded}"
    if pow(10, bottom.bit_length(), bottom):  # the decimal never ends
        return f"= {value} ≈ {rounded}"
    return f"= {Precision(prec=MAX_BITS).divide(top, bottom):f}"
