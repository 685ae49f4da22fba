"""Reads typed mathematics into a tree. book/static/formula.js follows the same rules."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn

from ._notation import NOTATION

# ("number", digits), ("name", name), or an operation or function followed by its operands.
Tree = tuple[Any, ...]


class FormulaError(ValueError):
    pass


class _Token(NamedTuple):
    """`kind` is number, name, function or end, or else the sign itself."""

    kind: str
    text: str
    at: int


def parse(typed: str, variables: Sequence[str]) -> Tree:
    """
    >>> parse("-2x^2", ["x"])
    ('times', ('negative', ('number', '2')), ('^', ('name', 'x'), ('number', '2')))
    """
    if len(typed) > NOTATION["longest"]:
        raise FormulaError(NOTATION["problems"]["long"])
    text = _plain(typed)
    for sign, problem in NOTATION["giveaways"].items():
        if sign in text:
            raise FormulaError(NOTATION["problems"][problem])
    return _Parser(text, variables).whole()


def _plain(typed: str) -> str:
    text = re.sub(NOTATION["superscripts"], r"^(\g<0>)", typed)
    text = re.sub(NOTATION["fractions"], lambda m: f"({m[1] + '+' if m[1] else ''}{m[2]})", text)
    text = unicodedata.normalize("NFKC", text)
    for pattern, replacement in NOTATION["spellings"]:
        text = re.sub(pattern, replacement, text)
    return text.strip()


class _Parser:
    def __init__(self, text: str, variables: Sequence[str]) -> None:
        self.text, self.variables = text, variables
        self.kinds = dict.fromkeys(NOTATION["functions"], "function")
        self.kinds |= dict.fromkeys([*NOTATION["constants"], *variables], "name")
        self.tokens = [
            token
            for found in re.finditer(NOTATION["token"], text)
            for token in self._tokens_of(found[1], found.start(1))
        ]
        self.tokens.append(_Token("end", "", len(text)))
        self.place = self.depth = 0
        self.between_bars = False

    def _tokens_of(self, piece: str, at: int) -> list[_Token]:
        if re.match(r"\.?[0-9]", piece):
            return [_Token("number", piece, at)]
        word = NOTATION["symbols"].get(piece, piece)
        if not re.match("[A-Za-z]", word):
            return [_Token(piece, piece, at)]
        # A run of letters is a product, split from the left into the longest names that fit.
        splits: dict[int, list[str]] = {len(word): []}
        for start in reversed(range(len(word))):
            fitting = [
                n for n in self.kinds if word.startswith(n, start) and start + len(n) in splits
            ]
            if fitting and (word == piece or word in fitting):
                name = max(fitting, key=len)
                splits[start] = [name, *splits[start + len(name)]]
        if 0 not in splits:
            known = self.problem("variables", ", ".join(self.variables))
            raise FormulaError(f"{self.problem('unknown', piece)} {known}")
        starts = [at + len("".join(splits[0][:k])) for k in range(len(splits[0]))]
        return [_Token(self.kinds[n], n, start) for n, start in zip(splits[0], starts, strict=True)]

    def problem(self, name: str, detail: str = "") -> str:
        return str(NOTATION["problems"][name].format(detail))

    def fail(self, name: str, detail: str = "") -> NoReturn:
        pointed = f"{self.text[: self.next.at]}▸{self.text[self.next.at :]}"
        raise FormulaError(f"{self.problem(name, detail)} {self.problem('place', pointed)}")

    def reject_next(self) -> NoReturn:
        names = {"end": "unfinished", ",": "comma"}
        self.fail(names.get(self.next.kind, "unexpected"), self.next.text)

    @property
    def next(self) -> _Token:
        return self.tokens[self.place]

    def take(self, *kinds: str) -> _Token | None:
        if self.next.kind not in kinds:
            return None
        self.place += 1
        return self.tokens[self.place - 1]

    def close(self, sign: str) -> None:
        if not self.take(sign):
            self.fail("unclosed", sign) if self.next.kind == "end" else self.reject_next()

    def whole(self) -> Tree:
        tree = self.expression()
        return tree if self.next.kind == "end" else self.reject_next()

    @property
    def at_choose(self) -> bool:
        return self.next.text == "choose" and self.tokens[self.place + 1].kind != "("

    def expression(self) -> Tree:
        tree = self.sum()
        if self.at_choose:
            self.place += 1
            return ("choose", tree, self.sum())
        return tree

    def sum(self) -> Tree:
        tree = self.product()
        while sign := self.take("+", "-"):
            tree = (sign.kind, tree, self.product())
        return tree

    def product(self) -> Tree:
        tree = last = self.signed()
        while True:
            if self.next.kind == "/" and self.tokens[self.place + 1].kind == "number":
                self.require_whole_power(last)
            if sign := self.take("*", "/"):
                tree = (sign.kind, tree, last := self.signed())
            elif self.at_factor:
                self.require_clear(tree[0] == "/", last)
                tree = ("times", tree, last := self.signed())
            else:
                return tree

    @property
    def at_factor(self) -> bool:
        bar = self.next.kind == "|" and not self.between_bars
        return bar or (self.next.kind in ("number", "name", "function", "(") and not self.at_choose)

    def require_whole_power(self, last: Tree) -> None:
        """x^2/2 is half a square, but p^1/2 and e^-x/2 are more likely to mean a halved power."""
        while last[0] == "negative":
            last = last[1]
        if last[0] == "^" and (last[2][0] == "negative" or last[2] == ("number", "1")):
            self.fail("exponent")

    def require_clear(self, after_divisor: bool, last: Tree) -> None:
        """Refuses a product with no sign wherever people read it in two ways."""
        spaced = self.text[self.next.at - 1] == " "
        while last[0] == "negative":
            last = last[1]
        if self.next.kind == "number" and (last[0] == "number" or not spaced):
            self.reject_next()
        if after_divisor:
            self.fail("divisor")
        if last[0] == "bare":
            self.fail("argument")
        if last[0] == "^" and last[2][0] != "brackets":
            joined = not spaced and self.next.kind != "(" and last[2][0] != "number"
            signed = last[2][0] == "negative" and not (spaced and last[2][1][0] == "number")
            if joined or signed or last[1] == ("name", "e"):
                self.fail("exponent")

    def signed(self) -> Tree:
        self.depth += 1
        if self.depth > NOTATION["deepest"]:
            self.fail("deep")
        if sign := self.take("+", "-"):
            tree = ("negative", self.signed()) if sign.kind == "-" else self.signed()
        else:
            tree = self.atom()
            while self.take("!"):
                tree = ("factorial", tree)
            if self.take("^"):
                tree = ("^", tree, self.signed())
        self.depth -= 1
        return tree

    def atom(self) -> Tree:
        if token := self.take("number", "name"):
            return (token.kind, token.text)
        if token := self.take("function"):
            return self.call(token)
        if token := self.take("(", "|"):
            [inside] = self.enclosed(")" if token.kind == "(" else "|", 1)
            return ("brackets" if token.kind == "(" else "abs", inside)
        self.reject_next()

    def enclosed(self, closing: str, most: int) -> list[Tree]:
        outer, self.between_bars = self.between_bars, closing == "|"
        trees = [self.expression()]
        while len(trees) < most and self.take(","):
            trees.append(self.expression())
        self.close(closing)
        self.between_bars = outer
        return trees

    def call(self, token: _Token) -> Tree:
        meaning, count = NOTATION["functions"][token.text]
        if self.take("("):
            if len(arguments := self.enclosed(")", 9)) == count:
                return (meaning, *arguments)
            self.place -= 1
        elif count == 1 and self.next.kind in ("number", "name", "function", "|"):
            return ("bare", (meaning, self.signed()))
        self.fail("count" if count == 1 else "count 2", token.text)
