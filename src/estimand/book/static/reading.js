// Turns what was typed for one part into a value, or into the reason that it cannot be judged.
import { FormulaError, parse, plainText, problem } from "./formula.js";
import { evaluate } from "./formula-values.js";
import { withPlainNumerals } from "./numbers.js";

/** One box: its tree, and for a number its value. Throws a FormulaError. */
export function readBox(part, typed, notation) {
  const text = plainText(typed, notation);
  if (part.kind === "formula") return { tree: parse(text, part.arguments, notation) };
  const percent = text.endsWith("%");
  const tree = parse(withPlainNumerals(text.replace(/ ?%$/, "")), [], notation), bare = evaluate(tree, new Map());
  if (Number.isNaN(bare)) throw new FormulaError("This has no value. Look for a division by 0, or the log or root of a negative.");
  return { tree, bare, percent, number: percent && !part.percent ? bare / 100 : bare };
}

function withoutConstants(part, groups, outputs) {
  for (const group of part.up_to ? groups : []) {
    const values = group.map((at) => outputs[at][0]);
    const shift = Math.max(...values), scale = Math.max(...values.map(Math.abs)) || 1;
    group.forEach((at, i) => outputs[at] = [part.up_to === "constant" ? values[i] - shift : values[i] / scale]);
  }
  return outputs.flat();
}

function valuesOfFormulas(part, { calls, groups }, trees, notation) {
  const outputs = calls.map((call) => {
    const point = new Map(part.arguments.map((name, at) => [name, call[at]]));
    const values = trees.map((tree) => evaluate(tree, point));
    const where = [...point].map(([name, value]) => `${name} = ${value}`).join(", ");
    if (values.some(Number.isNaN)) throw new FormulaError(problem(notation, "no value", where));
    return values;
  });
  return withoutConstants(part, groups, outputs);
}

/** `entries` holds a choice's letters, or else each box's text, after a distribution's family. */
export function readPart(part, key, entries, notation) {
  const missing = (text = "No answer yet.") => ({ status: "missing", text });
  if (!entries.some((entry) => entry.trim())) return missing();
  if (part.kind === "choice") return { label: entries.join("") };
  const [label, ...typed] = part.kind === "distribution" ? entries : ["", ...entries];
  if (part.kind === "distribution" && !label) return missing("Choose a family too.");
  if (!typed.every((text) => text.trim())) return missing("Fill in every box of this part.");
  let box = typed[0];
  try {
    const readings = typed.map((text) => readBox(part, box = text, notation));
    if (part.kind !== "formula") {
      return { label, numbers: readings.map(({ number }) => number), bare: readings.map(({ bare }) => bare) };
    }
    box = typed.join("; ");
    return { label, numbers: valuesOfFormulas(part, key, readings.map(({ tree }) => tree), notation) };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return { status: "unreadable", text: `“${box.trim()}” cannot be judged. ${error.message}` };
  }
}
