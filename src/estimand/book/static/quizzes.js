import { setMarkup } from "./typeset.js";

const reasonFor = (input) => `<p>${input.closest("label").nextElementSibling.innerHTML}</p>`;

for (const quiz of document.querySelectorAll(".quiz")) {
  quiz.addEventListener("submit", (event) => {
    event.preventDefault();
    const status = quiz.querySelector("[role=status]");
    const chosen = quiz.querySelector("input:checked"), right = quiz.querySelector("[data-right]");
    if (!chosen) return setMarkup(status, "<p>Choose an option first.</p>");
    let reply = reasonFor(chosen);
    status.className = chosen === right ? "right" : "mistake";
    // A prediction is made once, so a miss is followed by what really happens.
    if (quiz.classList.contains("predict")) {
      for (const input of quiz.querySelectorAll("input")) input.disabled = input !== chosen;
      right.closest("label").classList.add("revealed");
      if (chosen !== right) reply += reasonFor(right).replace(/<b>.*?<\/b>/, "<b>What happens:</b>");
      quiz.querySelector("button").textContent = "Committed. Now try it below.";
    }
    setMarkup(status, reply);
  });
}
