// The build has typeset the maths. This marks what is too wide, and fetches MathJax only for a
// page with TeX that the build could not convert.

const MATHJAX = new URL("mathjax/tex-chtml-full.js", document.currentScript.src);
const WIDE = "div.math, .math-wrapper, .table-wrapper, pre, form table, .html-output, .reading";
const NOT_MATHS = "pre, code, script, style, noscript, textarea, .explorer, .as-typed, .reading, mjx-container";

// A box that scrolls must be reachable by keyboard, and must look as if it scrolls.
function markOverflow(box) {
  const hidden = box.scrollWidth - box.clientWidth;
  if (hidden > 1) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
  box.classList.toggle("more-left", box.scrollLeft > 1);
  box.classList.toggle("more-right", hidden - box.scrollLeft > 1);
}

const resizing = new ResizeObserver((entries) => entries.forEach(({ target }) => markOverflow(target)));

function holdsTeX(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (/\\[([]|\$\$|\\begin\{/.test(data) && !parentElement.closest(NOT_MATHS)) return true;
  }
  return false;
}

let mathJax = null;

function loadMathJax() {
  return mathJax ??= new Promise((ready) => {
    globalThis.MathJax = {
      options: {
        enableMenu: false, // its menu would fetch speech rules from another host
        ignoreHtmlClass: "highlight|explorer|as-typed|reading",
        processHtmlClass: "math",
      },
      chtml: { matchFontHeight: false, scale: 1.06 },
      startup: { pageReady: ready },
    };
    document.head.append(Object.assign(document.createElement("script"), { src: MATHJAX }));
  });
}

async function finish(root) {
  if (holdsTeX(root)) await loadMathJax().then(() => MathJax.typesetPromise([root]));
  for (const box of root.querySelectorAll(WIDE)) resizing.observe(box);
}

addEventListener("scroll", ({ target }) => target.matches?.(WIDE) && markOverflow(target), true);
addEventListener("input", ({ target }) => target.closest("fieldset")?.querySelectorAll(".reading").forEach(markOverflow));
addEventListener("estimand:markup", ({ target }) => finish(target));
finish(document.body).then(async () => {
  await document.fonts.ready;
  document.querySelectorAll(WIDE).forEach(markOverflow);
  document.documentElement.dataset.maths = "ready";
});
