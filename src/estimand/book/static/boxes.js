// The boxes of one part of an exercise: what they hold, and how each was read.
import { FormulaError } from "./formula.js";
import { toMathML } from "./formula-display.js";
import { readBox } from "./reading.js";

const controlsOf = (fieldset) => [...fieldset.querySelectorAll("select, input")];

export function entriesOf(part, fieldset) {
  return controlsOf(fieldset).filter((each) => part.kind !== "choice" || each.checked).map(({ value }) => value);
}

function showReading(part, input, notation) {
  const line = document.getElementById(input.getAttribute("aria-describedby"));
  if (line.typed === input.value) return;
  line.typed = input.value;
  line.replaceChildren();
  line.classList.remove("unread");
  if (/^\s*([+−-]?\d*\.?\d*)\s*$/.test(input.value)) return;
  try {
    const { tree, number, percent } = readBox(part, input.value, notation);
    line.append("Read as ", toMathML(tree, notation), percent ? "%" : "");
    if (part.kind !== "formula" && !(percent && part.percent) && (percent || tree[0] !== "number")) {
      line.append(` = ${String(Number(number.toPrecision(10))).replace("-", "−")}`);
    }
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    line.classList.add("unread");
    line.append(error.message);
  }
}

export function showEntries(part, fieldset, entries, { notation, parameters }) {
  controlsOf(fieldset).forEach((control, at) => {
    if (part.kind === "choice") control.checked = entries.includes(control.value);
    else if (control.value !== (entries[at] ?? "")) control.value = entries[at] ?? "";
  });
  fieldset.querySelectorAll("input[type=text]").forEach((input, at) => {
    showReading(part, input, notation);
    if (part.kind !== "distribution") return;
    const names = parameters[fieldset.querySelector("select").value] ?? ["First parameter", "Second parameter"];
    input.previousElementSibling.textContent = names[at];
  });
}
