// Reads typed mathematics into a tree, by the rules of practice/answers/_formula_parser.py.

export class FormulaError extends Error {}

export const problem = (notation, name, detail = "") => notation.problems[name].replace("{}", () => detail);

export function plainText(typed, notation) {
  if ([...typed].length > notation.longest) throw new FormulaError(problem(notation, "long"));
  let text = typed.replace(new RegExp(notation.superscripts, "gu"), "^($&)")
    .replace(new RegExp(notation.fractions, "gu"), (_, whole, part) => `(${whole ? `${whole}+` : ""}${part})`)
    .normalize("NFKC");
  for (const [pattern, replacement] of notation.spellings) {
    text = text.replace(new RegExp(pattern, "gu"), replacement.replace("\\1", "$1"));
  }
  return text.trim();
}

function tokensOf(text, variables, notation) {
  const kinds = new Map(Object.keys(notation.functions).map((name) => [name, "function"]));
  for (const name of [...notation.constants, ...variables]) kinds.set(name, "name");
  const tokens = [...text.matchAll(new RegExp(notation.token, "gu"))].flatMap((found) => {
    const piece = found[1], word = Object.hasOwn(notation.symbols, piece) ? notation.symbols[piece] : piece;
    let at = found.index + found[0].length - piece.length;
    if (/^\.?[0-9]/.test(piece)) return [{ kind: "number", text: piece, at }];
    if (!/^[A-Za-z]/.test(word)) return [{ kind: piece, text: piece, at }];
    // A run of letters is a product, split from the left into the longest names that fit.
    const splits = new Map([[word.length, []]]);
    for (let start = word.length - 1; start >= 0; start--) {
      const fitting = [...kinds.keys()].filter((name) => word.startsWith(name, start) && splits.has(start + name.length));
      if (!fitting.length || (word !== piece && !fitting.includes(word))) continue;
      const name = fitting.reduce((a, b) => b.length > a.length ? b : a);
      splits.set(start, [name, ...splits.get(start + name.length)]);
    }
    if (!splits.has(0)) {
      const known = problem(notation, variables.length ? "variables" : "no variables", variables.join(", "));
      throw new FormulaError(`${problem(notation, "unknown", piece)} ${known}`);
    }
    return splits.get(0).map((name) => ({ kind: kinds.get(name), text: name, at: (at += name.length) - name.length }));
  });
  return [...tokens, { kind: "end", text: "", at: text.length }];
}

/** `text` has been through `plainText`. */
export function parse(text, variables, notation) {
  const giveaway = Object.keys(notation.giveaways).find((sign) => text.includes(sign));
  if (giveaway) throw new FormulaError(problem(notation, notation.giveaways[giveaway]));
  const tokens = tokensOf(text, variables, notation);
  let place = 0, depth = 0, betweenBars = false;
  const next = () => tokens[place];
  const take = (...kinds) => kinds.includes(next().kind) ? tokens[place++] : null;
  const atChoose = () => next().text === "choose" && tokens[place + 1].kind !== "(";
  const atFactor = () =>
    (next().kind === "|" && !betweenBars) || (["number", "name", "function", "("].includes(next().kind) && !atChoose());

  function fail(name, detail) {
    const pointed = `${text.slice(0, next().at)}▸${text.slice(next().at)}`;
    throw new FormulaError(`${problem(notation, name, detail)} ${problem(notation, "place", pointed)}`);
  }

  const rejectNext = () => fail({ end: "unfinished", ",": "comma" }[next().kind] ?? "unexpected", next().text);

  function expression() {
    const tree = sum();
    if (!atChoose()) return tree;
    place++;
    return ["choose", tree, sum()];
  }

  function sum() {
    let tree = product(), sign;
    while ((sign = take("+", "-"))) tree = [sign.kind, tree, product()];
    return tree;
  }

  function product() {
    let last = signed(), tree = last;
    for (;;) {
      if (next().kind === "/" && tokens[place + 1].kind === "number") requireWholePower(last);
      const sign = take("*", "/");
      if (!sign && !atFactor()) return tree;
      if (!sign) requireClear(tree[0] === "/", last);
      tree = [sign?.kind ?? "times", tree, last = signed()];
    }
  }

  function requireWholePower(last) {
    while (last[0] === "negative") last = last[1];
    if (last[0] === "^" && (last[2][0] === "negative" || String(last[2]) === "number,1")) fail("exponent");
  }

  function requireClear(afterDivisor, last) {
    const spaced = text[next().at - 1] === " ";
    while (last[0] === "negative") last = last[1];
    if (next().kind === "number" && (last[0] === "number" || !spaced)) rejectNext();
    if (afterDivisor) fail("divisor");
    if (last[0] === "bare") fail("argument");
    if (last[0] !== "^" || last[2][0] === "brackets") return;
    const joined = !spaced && next().kind !== "(" && last[2][0] !== "number";
    const isSigned = last[2][0] === "negative" && !(spaced && last[2][1][0] === "number");
    if (joined || isSigned || String(last[1]) === "name,e") fail("exponent");
  }

  function signed() {
    if (++depth > notation.deepest) fail("deep");
    const sign = take("+", "-");
    let tree = sign ? signed() : atom();
    if (sign?.kind === "-") tree = ["negative", tree];
    while (!sign && take("!")) tree = ["factorial", tree];
    if (!sign && take("^")) tree = ["^", tree, signed()];
    depth--;
    return tree;
  }

  function atom() {
    const token = take("number", "name", "function", "(", "|") ?? rejectNext();
    if (token.kind === "function") return call(token);
    if (token.kind === "(") return ["brackets", ...enclosed(")", 1)];
    return token.kind === "|" ? ["abs", ...enclosed("|", 1)] : [token.kind, token.text];
  }

  function enclosed(closing, most) {
    const outer = betweenBars;
    betweenBars = closing === "|";
    const trees = [expression()];
    while (trees.length < most && take(",")) trees.push(expression());
    if (!take(closing)) next().kind === "end" ? fail("unclosed", closing) : rejectNext();
    betweenBars = outer;
    return trees;
  }

  function call(token) {
    const [meaning, count] = notation.functions[token.text];
    if (take("(")) {
      const given = enclosed(")", 9);
      if (given.length === count) return [meaning, ...given];
      place--;
    } else if (count === 1 && ["number", "name", "function", "|"].includes(next().kind)) {
      return ["bare", [meaning, signed()]];
    }
    fail(count === 1 ? "count" : "count 2", token.text);
  }

  const tree = expression();
  return next().kind === "end" ? tree : rejectNext();
}
