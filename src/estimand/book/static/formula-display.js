// Typesets a formula's tree as MathML, so that a student sees how it was read.

function element(tag, ...children) {
  const node = document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
  node.append(...children);
  return node;
}

const row = (...children) => element("mrow", ...children), mo = (sign) => element("mo", sign);
const fenced = (open, close, ...inside) => row(mo(open), ...inside, mo(close));

function withAttribute(node, name, value) {
  node.setAttribute(name, value);
  return node;
}

const thinSpace = () => withAttribute(element("mspace"), "width", "0.15em");
const upright = (name) => row(withAttribute(element("mi", name), "mathvariant", "normal"));
const FUNCTION_NAMES = { Gamma: "Γ", lgamma: "log Γ", Beta: "B", atan: "arctan", log10: "log₁₀" };

export function toMathML(whole, notation) {
  const letters = new Map(Object.entries(notation.symbols).map(([letter, name]) => [name, letter]));

  function name(text) {
    const [, stem, bar, index] = /^(.+?)(bar)?(\d*)$/.exec(text), letter = element("mi", letters.get(stem) ?? stem);
    const barred = bar ? withAttribute(element("mover", letter, mo("¯")), "accent", "true") : letter;
    return index ? element("msub", barred, element("mn", index)) : barred;
  }

  // A fraction bar, a root or a raised place groups its contents without brackets.
  const unbracketed = (tree) => show(tree[0] === "brackets" ? tree[1] : tree);
  const asBase = (tree) => tree[0] === "bare" || tree[0] === "exp" ? fenced("(", ")", show(tree)) : show(tree);
  const asFactor = (tree) => tree[0] === "negative" ? fenced("(", ")", show(tree)) : show(tree);

  function show([kind, a, b]) {
    switch (kind) {
      case "number": {
        const [digits, power] = a.split(/e\+?/i), number = element("mn", digits);
        if (!power) return number;
        return fenced("(", ")", number, mo("×"), element("msup", element("mn", "10"), element("mn", power.replace("-", "−"))));
      }
      case "name":
        return name(a);
      case "+":
      case "-":
      case "*":
        return row(show(a), mo({ "+": "+", "-": "−", "*": "⋅" }[kind]), asFactor(b));
      case "times":
        return row(show(a), /^(\^,)?number/.test(b) ? mo("⋅") : thinSpace(), show(b));
      case "/":
        return element("mfrac", unbracketed(a), unbracketed(b));
      case "^":
        return element("msup", asBase(a), unbracketed(b));
      case "negative":
        return row(mo("−"), asFactor(a));
      case "brackets":
        return fenced("(", ")", show(a));
      case "bare":
        return show(a);
      case "factorial":
        return row(["name", "number", "brackets"].includes(a[0]) ? show(a) : fenced("(", ")", show(a)), mo("!"));
      case "sqrt":
        return element("msqrt", withAttribute(element("mspace"), "height", "0.72em"), unbracketed(a));
      case "exp":
        return element("msup", element("mi", "e"), unbracketed(a));
      case "abs":
        return fenced("|", "|", show(a));
      case "choose":
        return fenced("(", ")", withAttribute(element("mfrac", unbracketed(a), unbracketed(b)), "linethickness", "0"));
    }
    return row(upright(FUNCTION_NAMES[kind] ?? kind), fenced("(", ")", show(a), ...(b ? [mo(","), show(b)] : [])));
  }

  return withAttribute(element("math", show(whole)), "displaystyle", "true");
}
