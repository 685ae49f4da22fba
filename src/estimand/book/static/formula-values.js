// Works out a formula's tree. Anything undefined or too large is NaN, as in Python.

// Stirling's series, once x has been raised to where it is exact to the last digit.
function logGamma(x) {
  if (!(x > 0)) return NaN;
  let product = 1;
  for (; x < 20; x++) product *= x;
  const series = [1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12].reduce((sum, term) => sum / x ** 2 + term) / x;
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + series - Math.log(product);
}

const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  times: (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": Math.pow,
  negative: (a) => -a,
  brackets: (a) => a,
  bare: (a) => a,
  factorial: (x) => whole(Math.exp(logGamma(x + 1)), x),
  Gamma: (x) => whole(Math.exp(logGamma(x)), x),
  lgamma: (x) => x === 1 || x === 2 ? 0 : logGamma(x),
  Beta: (a, b) => Math.exp(logGamma(a) + logGamma(b) - logGamma(a + b)),
  choose: (n, k) =>
    n >= 0 && !(k >= 0 && k <= n) ? 0 : whole(Math.exp(logGamma(n + 1) - logGamma(k + 1) - logGamma(n - k + 1)), n, k),
};

const whole = (result, ...inputs) => inputs.every(Number.isInteger) ? Math.round(result) : result;

/** `values` is a Map from each variable's name. */
export function evaluate([kind, ...operands], values) {
  if (kind === "name") return values.get(operands[0]) ?? Math[operands[0].toUpperCase()];
  const inputs = kind === "number" ? [] : operands.map((each) => evaluate(each, values));
  if (inputs.some(Number.isNaN)) return NaN;
  const result = kind === "number" ? Number(operands[0]) : (OPERATIONS[kind] ?? Math[kind])(...inputs);
  return Number.isFinite(result) ? result : NaN;
}
