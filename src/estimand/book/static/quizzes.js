import { setMarkup } from "./markup.js";
import { change, follow, read } from "./saved.js";

const reasonFor = (input) => `<p>${input.closest("label").nextElementSibling.innerHTML}</p>`;

function activate(quiz) {
  const id = quiz.dataset.quiz, inputs = [...quiz.querySelectorAll("input")], right = quiz.querySelector("[data-right]");
  const status = quiz.querySelector("[role=status]"), button = quiz.querySelector("button"), invitation = button.textContent;
  // A prediction is made once, so a miss is followed by what really happens.
  const isFinal = (record) => quiz.classList.contains("predict") && record.checked;

  function show() {
    const record = read("quiz", id), chosen = inputs.find(({ value }) => value === record.choice);
    const final = Boolean(chosen) && isFinal(record);
    for (const input of inputs) Object.assign(input, { checked: input === chosen, disabled: final && input !== chosen });
    right.closest("label").classList.toggle("revealed", final);
    button.textContent = final ? "Committed. Now try it below." : invitation;
    const outcome = final && chosen !== right ? reasonFor(right).replace(/<b>.*?<\/b>/, "<b>What happens:</b>") : "";
    status.className = chosen === right ? "right" : "mistake";
    setMarkup(status, chosen && record.checked ? reasonFor(chosen) + outcome : "");
  }

  function save(checked) {
    const chosen = inputs.find((input) => input.checked);
    if (!chosen) return setMarkup(status, "<p>Choose an option first.</p>");
    change("quiz", id, (record) => isFinal(record) || Object.assign(record, { choice: chosen.value, checked, right: chosen === right }));
    show();
  }

  quiz.addEventListener("input", () => save(false));
  quiz.addEventListener("submit", (event) => {
    event.preventDefault();
    save(true);
  });
  follow(show);
}

document.querySelectorAll("[data-quiz]").forEach(activate);
