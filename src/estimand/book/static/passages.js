// A search result opens at the passage that best matches the search, and not at the top of its page.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
const stem = (word) => word.replace(/(?<stem>.{4})(ations?|ions?|ing|ed|es|ly|[esy])$/, "$<stem>");

function bestPassage(query) {
  const phrase = plain(query), stems = phrase.split(" ").filter((word) => word.length > 1).map(stem);
  const count = (text) => stems.filter((each) => ` ${text}`.includes(` ${each}`)).length;
  let best = null, most = 0;
  for (const block of document.querySelectorAll("article :is(h1, h2, h3, h4, p, li, dt, pre):not(.page-tools, :has(p, .option))")) {
    const text = plain(block.textContent), found = count(text);
    const defines = [...block.querySelectorAll("strong")].some((term) => count(plain(term.textContent)) === stems.length);
    const score = found && 10 * found + 3 * text.includes(phrase) + 4 * defines + 2 * block.matches("h2, h3, h4") - 5 * block.matches("pre");
    if (score > most) [best, most] = [block, score];
  }
  return best?.matches(".admonition-title") ? best.parentElement : best;
}

function goTo(passage) {
  for (let fold = passage; (fold = fold.parentElement.closest("details"));) fold.open = true;
  passage.classList.add("found");
  passage.tabIndex = -1;
  passage.focus({ preventScroll: true });
  passage.scrollIntoView({ block: "center", behavior: "instant" });
}

const asked = new URLSearchParams(location.search), results = document.querySelector("#search-results");
// Sphinx would also mark every match on the page, even a letter inside a formula.
localStorage.removeItem("sphinx_highlight_terms");
if (results) {
  // So that Cramer finds Cramér.
  for (const terms of [Search._index?.terms ?? {}, Search._index?.titleterms ?? {}]) {
    for (const [term, pages] of Object.entries(terms)) if (plain(term) !== term) terms[plain(term)] ??= pages;
  }
  new MutationObserver(() => {
    for (const link of results.querySelectorAll("li > a")) if (!link.hash) link.search = new URLSearchParams({ find: asked.get("q") });
  }).observe(results, { childList: true, subtree: true });
} else if (asked.get("find") && !location.hash) {
  const passage = bestPassage(asked.get("find"));
  // Coming back, or reloading, returns to where the reader had got to.
  if (passage && performance.getEntriesByType("navigation")[0].type === "navigate") document.fonts.ready.then(() => goTo(passage));
}
