// Rewrites numerals as people type them, with commas, spaces and mixed fractions, for the grammar.
import { FormulaError } from "./formula.js";

function withPoint(digits, hasPower) {
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits) && !hasPower) {
    const readings = `${digits.replace(",", "")} or ${digits.replace(",", ".")}`;
    throw new FormulaError(`This is ambiguous: the comma could make it ${readings}. Type the one you mean.`);
  }
  if (/^\d*,\d+$/.test(digits)) return digits.replace(",", ".");
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(digits)) return digits.replaceAll(",", "");
  if (/^[1-9]\d{0,2}( \d{3})+\.\d+$/.test(digits)) return digits.replaceAll(" ", "");
  const grouped = /^[1-9]\d{0,2}([. ]\d{3})+(,\d+)?$/.test(digits) && !/^\d+\.\d+$/.test(digits);
  return grouped ? digits.replace(/[. ]/g, "").replace(",", ".") : digits;
}

const SCIENTIFIC = /^([+-]?) ?([\d., ]*\d[.]?) ?(?:e|[x*] ?10 ?\^) ?\(?([+-]?\d+)\)?$/i;

function mixed(whole, units, above, below) {
  const thousands = above.length === 3 && (above[0] === "0" || Number(above) >= Number(below));
  return thousands ? whole : `(${units}+${above}/${below})`;
}

/** `text` has been through `plainText`, and has lost any closing percent sign. */
export function withPlainNumerals(text) {
  // In a lone number, or one over another, a power of ten belongs to its number.
  const terms = text.split("/").map((term) => term.trim());
  const isLone = (term) => /^[+-]? ?[\d., ]+$/.test(term) || (SCIENTIFIC.test(term) && /\(/.test(term) === /\)/.test(term));
  if (terms.length <= 2 && terms.every(isLone)) {
    text = terms.map((term) =>
      term.replace(SCIENTIFIC, (_, sign, digits, power) => `${sign}${withPoint(digits.trim(), true)}e${power}`)
    ).join("/");
  }
  text = text.replace(/(^|[^\d.,^/e])(\d+) (\d+) ?\/ ?(\d+)(?![\d.,^e])/g, (all, before, ...parts) => {
    return before + mixed(all.slice(before.length), ...parts);
  }).replace(/(?<found>[\d)]) ?[xX] ?(?=[\d(.])/g, "$<found>*");
  // Between a function's brackets, a comma parts its arguments.
  if (/[A-Za-z] ?\(.*,/.test(text)) return text;
  return text.replace(/[.,]?\d(?:[\d.,]| (?=\d))*/g, (digits, at) => withPoint(digits, /e/i.test(text[at + digits.length] ?? "")));
}
